"""Paper for the door: the sign-in sheet, who sits where, and tiles for the draw."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from django.db.models import QuerySet
from reportlab.platypus import Flowable, KeepTogether

from tournaments.calc.names import by_name
from tournaments.calc.surnames import surname_first
from tournaments.models import Group, NameOrder, Night, Visit
from tournaments.printing.grid import PLAYER, Column, grid
from tournaments.printing.lettering import font_name
from tournaments.printing.page import GAP, Printout, heading
from tournaments.queries.arrivals import players_of

NEWCOMERS = 8  # blank lines
UNDATED = "Date: ______________"
NOBODY = "Nobody has a seat yet."
_PLACE = ("Table", "Seat")


def sign_in_sheet(group: Group, night: Night | None) -> bytes:
    page = Printout(group, "Sign-in sheet", night or UNDATED)
    page.say("Please sign beside your name. If you are new, use a blank line at the end.")
    members = players_of(group).values_list("label", flat=True)
    columns = [PLAYER, Column("Signature", least=190), *(Column(c, least=56) for c in _PLACE)]
    rows = [[name, "", "", ""] for name in [*_listed(group, members).values(), *[""] * NEWCOMERS]]
    page.add(grid(page.width, columns, rows, padding=7))
    return page.pdf()


def seats_by_name(group: Group, night: Night) -> bytes:
    page = Printout(group, "Who sits where, by name", night)
    seated = _seated(night).values_list("player__label", "table__number", "seat")
    places = {label: place for label, *place in seated}
    if rows := [[name, *places[label]] for label, name in _listed(group, places).items()]:
        page.add(grid(page.width, [PLAYER, *map(Column, _PLACE)], rows))
    else:
        page.say(NOBODY)
    return page.pdf()


def seats_by_table(group: Group, night: Night) -> bytes:
    page = Printout(group, "Who sits where, by table", night, columns=2)
    seated = _seated(night).order_by("table__number", "seat")
    places = list(seated.values_list("table__number", "seat", "player__label"))
    for number, here in groupby(places, key=lambda place: place[0]):
        rows = grid(page.width, [Column("Seat"), PLAYER], [place[1:] for place in here], padding=3)
        page.add(KeepTogether([heading(f"Table {number}"), rows]), gap=2 * GAP)
    if not places:
        page.say(NOBODY)
    return page.pdf()


def tiles(group: Group, chairs: Mapping[int, int]) -> bytes:
    """A tile for every chair, given how many each table has. Folding needs no two-sided printer."""
    page = Printout(group, "Tiles for the draw", "Cut the solid lines; fold and glue on the dots")
    seats = [(table, seat + 1) for table, number in chairs.items() for seat in range(number)]
    for first in range(0, len(seats), _Tiles.ACROSS):
        page.add(_Tiles(seats[first : first + _Tiles.ACROSS], page.width), gap=0)
    return page.pdf()


def _listed(group: Group, labels: Iterable[str]) -> dict[str, str]:
    """Each label as the club prints it for the door, in the club's order."""
    if group.club.name_order == NameOrder.FIRST_NAME:
        return {label: label for label in by_name(labels)}
    turned = {label: surname_first(label) for label in labels}
    return {
        label: str(turned[label]) for label in sorted(turned, key=lambda each: turned[each].key)
    }


def _seated(night: Night) -> QuerySet[Visit]:
    return night.visits.filter(table__isnull=False)


class _Tiles(Flowable):
    """A row of tiles, each two square faces side by side."""

    ACROSS = 3

    def __init__(self, seats: list[tuple[int, int]], width: float) -> None:
        super().__init__()
        self.seats, self.width, self.height = seats, width, width / self.ACROSS / 2

    def draw(self) -> None:
        canvas, side = self.canv, self.height
        for index, numbers in enumerate(self.seats):
            left = 2 * side * index
            canvas.setLineWidth(1)
            canvas.setDash([])
            canvas.rect(left, 0, 2 * side, side)
            canvas.setDash([1, 4])
            canvas.line(left + side, 0, left + side, side)
            for middle, word, number in zip((0.5, 1.5), _PLACE, numbers, strict=True):
                canvas.setFont(font_name(), 18)
                canvas.drawCentredString(left + middle * side, side - 24, word)
                canvas.setFont(font_name(bold=True), 52)
                canvas.drawCentredString(left + middle * side, 14, str(number))
