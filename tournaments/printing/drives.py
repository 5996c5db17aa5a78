"""Paper for a drive: tally cards, table signs, score slips, and results for the notice board."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, Table

from games.refusal import Refusal
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.movements import how_to_move
from tournaments.calc.drives.places import Person, partners_in
from tournaments.models import Group, Night, Visit
from tournaments.printing.grid import PLAYER, Column, Row, blanks, grid
from tournaments.printing.lettering import para
from tournaments.printing.page import (
    GAP,
    MARGIN,
    Printout,
    folded_pages,
    heading,
    height_of,
    paint_lines,
    paper_size,
)
from tournaments.printing.seating import UNDATED
from tournaments.printing.standings import add_standings, list_awards
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.payout import Payout

SLIP_LABEL = 90  # points, for the table and game at the left of a slip
BLANKS_ACROSS = 3


def blank_tally_cards(group: Group, drive: Drive, people: int = 1) -> bytes:
    """Whole pages, enough for so many people."""
    page = Printout(group, f"{drive.name} tally cards", UNDATED, columns=2)

    def card() -> list[Flowable]:
        rows = [[number] for number in drive.numbers]
        return [
            para("Name:", 20, bold=True),
            _tally(page.width, drive, [Column("Game", True)], rows),
        ]

    tall = sum(part.wrap(page.width, page.height)[1] for part in card()) + GAP
    to_a_page = 2 * max(int(page.height // tall), 1)
    for _ in range(ceil(people / to_a_page) * to_a_page):
        _cut_out(page, card())
    return page.pdf()


def tally_cards(group: Group, night: Night, *, only_changed: bool = False) -> bytes:
    room = DriveRoom(night)
    if not (room.drive.by_chart and night.started_at):
        return blank_tally_cards(group, room.drive, max(len(room.here), 1))
    everyone = [visit for visit in room.by_name if any(visit.card)]
    if not (visits := room.to_print_again() if only_changed else everyone):
        raise Refusal("No tally card needs printing again.")
    page = Printout(group, f"{room.drive.name} tally cards", night)
    partners = [partners_in(seating) for seating in room.seatings.values()]
    company = Column("Partner" if room.drive.partners else "Against", text=True)
    for visit in visits:
        rows = [_game(room, visit, n, partners[n - 1].get(visit.pk)) for n in room.drive.numbers]
        columns = [*map(Column, ("Game", "Table", "Seat")), company]
        _cut_out(page, [heading(str(visit.player)), _tally(page.width, room.drive, columns, rows)])
    return page.pdf()


def _game(room: DriveRoom, visit: Visit, number: int, partner: Person | None) -> Row:
    place = visit.card[number - 1]
    if place is None or place.bye:
        return [number, "", "", "Sit out" if place else "Not playing"]
    here = [p for p, at in room.seatings[number].items() if at.table == place.table]
    company = [partner] if partner and room.drive.partners else [p for p in here if p != visit.pk]
    return [number, place.table, place.seat, room.who(company)]


def _tally(width: float, drive: Drive, columns: list[Column], rows: Sequence[Row]) -> Flowable:
    boxes = [Column("Score", least=80)]
    boxes += [Column(_short_count(drive), least=50)] if drive.count_name else []
    empty = [""] * len(boxes)
    total = [*("Total" if column.text else "" for column in columns), *empty]
    padding = 2 if drive.games <= 20 else 1  # so that a card fits a page
    return grid(width, columns + boxes, [[*row, *empty] for row in rows], total, padding)


def _short_count(drive: Drive) -> str:
    """The count's name where it fits a narrow box, in the usual font."""
    name = drive.count_name
    return name if name.isascii() and len(name) < 9 else "Count"


def _cut_out(page: Printout, piece: list[Flowable]) -> None:
    line = HRFlowable("100%", color="black", dash=(1, 4), spaceBefore=GAP / 2, spaceAfter=0)
    page.add(KeepTogether([*piece, line]), gap=GAP / 2)


def table_signs(group: Group, drive: Drive, tables: int) -> bytes:
    signs = [partial(_paint_sign, group, drive, n, tables) for n in range(1, tables + 1)]
    return folded_pages(group, "Table signs", signs)


def _paint_sign(group: Group, drive: Drive, table: int, tables: int, canvas: Canvas) -> None:
    width, height = paper_size(group)
    across = width - 2 * MARGIN
    lines = [para(f"Table {table}", 96, True, "center")]
    lines += [para(each, 26, True, "center") for each in how_to_move(drive.movement, table, tables)]
    if drive.partners:
        lines.append(para("Seats 1 and 3 play against seats 2 and 4.", 20, align="center"))
    top = (height / 2 + MARGIN + height_of(lines, across, GAP / 2)) / 2
    paint_lines(canvas, lines, MARGIN, top, across, GAP / 2)


def score_slips(group: Group, drive: Drive, tables: int, night: Night | None = None) -> bytes:
    """For each table, a slip for every game, to tear off and take to the desk."""
    seats = [f"Seat {seat}" for seat in range(1, drive.size + 1)]
    labels = ["Seats 1 and 3", "Seats 2 and 4"] if drive.partners else seats
    labels += [f"{_short_count(drive)}: who?"] if drive.count_name else []
    pages = []
    for table in range(1, tables + 1):
        page = Printout(group, f"Score slips: table {table}", night or UNDATED)
        for number in drive.numbers:
            _cut_out(page, [_slip(page.width, f"Table {table}", f"Game {number}", labels)])
        pages.append(page)
    return pages[0].pdf(*pages[1:])


def _slip(width: float, table: str, game: str, labels: list[str]) -> Flowable:
    lines = [
        blanks(width - SLIP_LABEL, *labels[first : first + BLANKS_ACROSS])
        for first in range(0, len(labels), BLANKS_ACROSS)
    ]
    style = [(side, (0, 0), (-1, -1), 0) for side in ("LEFTPADDING", "TOPPADDING", "BOTTOMPADDING")]
    cells = [[[para(table, bold=True), para(game, bold=True)], lines]]
    return Table(cells, [SLIP_LABEL, width - SLIP_LABEL], style=style)


def results_sheet(group: Group, night: Night) -> bytes:
    """For the notice board, so it names the prizes and leaves out the money."""
    payout, page = Payout(night), Printout(group, f"{night.game_title} results", night)
    if payout.unfinished:
        page.say(payout.unfinished, bold=True)
    if prizes := [[line.title, line.name, line.won_with] for line in payout.prize_lines]:
        page.add(grid(page.width, [Column("Prize", text=True), PLAYER, Column("With")], prizes))
    list_awards(page, payout)
    if prizes or payout.awards:
        page.section("Everyone")
    add_standings(page, payout)
    return page.pdf()
