"""A game's score sheet and rule card, made from what the game says of itself."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, KeepInFrame, Spacer
from reportlab.platypus import Table as Grid

from games.catalogue import GAMES
from games.display import Clause, Sheet
from games.rules import Rules
from games.words import Words, join
from tournaments.calc.names import Name, short_names
from tournaments.models import Group, Night, Table
from tournaments.printing.grid import GRAY, PAD, PLAYER, Column, blanks, grid, ruled_style
from tournaments.printing.lettering import para, width_of
from tournaments.printing.page import GAP, Printout, height_of
from tournaments.printing.seating import UNDATED
from tournaments.queries.games import name_of

NAME_ROOM = 130  # points


def score_sheet(group: Group, slug: str) -> bytes:
    """For one game, with a blank line for each chair."""
    return _score_sheet(group, slug).pdf()


def table_score_sheets(group: Group, night: Night, tables: Sequence[Table]) -> bytes:
    """A sheet for each of these tables, naming those who have its seats."""
    seated: dict[int | None, dict[int, Name]] = defaultdict(dict)
    for visit in night.visits.filter(table__in=tables).select_related("player").order_by("seat"):
        seated[visit.table_id][visit.seat or 0] = name_of(visit.player)
    first, *others = (_score_sheet(group, each.game, each, seated[each.pk]) for each in tables)
    return first.pdf(*others)


def _score_sheet(
    group: Group, slug: str, table: Table | None = None, seated: Mapping[int, Name] | None = None
) -> Printout:
    night = table.night if table else None
    game, stakes = GAMES[slug], night or group
    rules = game.rules_type.read(group.rules(slug, stakes))
    sizes = game.sizes(rules)
    players = min(max(len(seated) if seated else (table or group).chairs, sizes[0]), sizes[-1])
    names = dict.fromkeys(range(1, players + 1), "")
    sheet = game.sheet(rules, stakes.words(), players)
    if seated and sheet.parts:  # a column has room for a short name only
        names = short_names(seated)
    elif seated and table:  # an empty chair keeps its line, for a late arrival
        chairs = range(1, max(min(table.chairs, sizes[-1]), *seated) + 1)
        names = {seat: seated[seat].label if seat in seated else "" for seat in chairs}
    wide = len(names) > 5 if sheet.parts else len(sheet.steps) > 5
    title = f"{game.title} score sheet: {table}" if table else f"{game.title} score sheet"
    page = Printout(group, title, night or UNDATED, wide)
    boxes = f" Each box holds {join(sheet.parts)}, left to right." if sheet.parts else ""
    page.say(sheet.how + boxes)
    page.add(
        blanks(page.width, "Game number" if table else "Table and game", "First dealer", "Winner"),
        gap=0,
    )
    if sheet.parts:
        page.add(_players_across(page.width, sheet, names))
    else:
        _players_down(page, sheet, names)
    return page


def rule_card(group: Group, slug: str, night: Night | None = None) -> bytes:
    game, stakes = GAMES[slug], night or group
    rules, words = game.rules_type.read(group.rules(slug, stakes)), stakes.words()
    page = Printout(group, game.title, "House rules")
    clauses = [*game.rule_card(rules, words), *_stakes(rules, words)]
    for size in (20, 18, 17, 16):
        lines = [
            line for c in clauses for line in (para(c.heading, size, True), para(c.text, size))
        ]
        if height_of(lines, page.width) + GAP * len(clauses) <= page.height:
            break
    card: list[Flowable] = []
    for title, text in zip(lines[::2], lines[1::2], strict=True):
        card += [title, text, Spacer(0, GAP)]
    # It shrinks only if the club's own long words would otherwise run onto a second page.
    page.add(KeepInFrame(page.width, page.height, card[:-1], mode="shrink"))
    return page.pdf()


def _stakes(rules: Rules, words: Words) -> list[Clause]:
    if not rules.coin:
        return []
    cost = f"Each game costs {words.price(rules.buy_in)} a player."
    if rules.centre_share:
        cost += f" The center gets {words.price(rules.centre_share)} from each pot."
    split = (
        f"First place takes the pot. A tie splits it in whole {words.coin_plural}, with odd ones "
        "going one each from the lowest seat up."
    )
    return [Clause("The pot", f"{cost} {split}")]


def _players_down(page: Printout, sheet: Sheet, names: dict[int, str]) -> None:
    """A row for each player, and a further grid for any steps that don't fit across the page."""
    bands: list[list[Column]] = []
    room = 0.0
    for step in sheet.steps:
        width = max(56, *(width_of(word, bold=True) + 2 * PAD + 1 for word in step.split()))
        if width > room:
            bands.append([])
            room = page.width - NAME_ROOM - 50
        bands[-1].append(Column(step, least=width))
        room -= width
    for band in bands:
        rows = [[*each, *[""] * len(band)] for each in names.items()]
        page.add(grid(page.width, [Column("Seat"), PLAYER, *band], rows, padding=8))


def _players_across(width: float, sheet: Sheet, names: dict[int, str]) -> Grid:
    """A row for each step, and for each player a box divided into its parts."""
    parts = len(sheet.parts)
    first = max(width_of(step) for step in sheet.steps) + 2 * PAD + 1
    tops = (para(name or f"Seat {seat}", bold=True, align="center") for seat, name in names.items())
    head = ["", *(cell for name in tops for cell in (name, *[""] * (parts - 1)))]
    rows = [[para(step), *[""] * (len(head) - 1)] for step in sheet.steps]
    style = [*ruled_style(padding=3), ("LINEAFTER", (0, 1), (-1, -1), 0.5, GRAY)]
    for left in range(1, len(head), parts):
        style += [
            ("SPAN", (left, 0), (left + parts - 1, 0)),
            ("LINEBEFORE", (left, 0), (left, -1), 1.5, black),
        ]
    style += [(side, (1, 0), (-1, 0), 1) for side in ("LEFTPADDING", "RIGHTPADDING")]
    if not any(names.values()):
        style.append(("BOTTOMPADDING", (0, 0), (-1, 0), 26))  # room to write the name
    widths = [first, *[(width - first) / (len(head) - 1)] * (len(head) - 1)]
    return Grid([head, *rows], widths, style=style, repeatRows=1)
