"""A table's whole night on one page: all that the desk needs to enter it from paper."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tournaments.models import Group, Night, Table
from tournaments.printing.grid import PLAYER, Column, blanks, grid
from tournaments.printing.page import Printout
from tournaments.printing.seating import UNDATED
from tournaments.queries.winners_grid import GAMES_A_SHEET

SPARE_LINES = 2  # for those who join the table later
HOW = (
    "Each numbered column is one game. Write W for its winner, and a dash for anyone who didn't "
    "play in it. Add newcomers at the bottom."
)


def blank_winners_sheet(group: Group) -> bytes:
    page = Printout(group, "Winners sheet", UNDATED)
    page.add(blanks(page.width, "Table", "Host"))
    return _filled(page, group.chairs, {}).pdf()


def winners_sheets(group: Group, night: Night, tables: Sequence[Table]) -> bytes:
    seated: dict[int | None, dict[int, str]] = defaultdict(dict)
    for visit in night.visits.filter(table__in=tables).select_related("player"):
        seated[visit.table_id][visit.seat or 0] = visit.player.label
    first, *others = (
        _filled(Printout(group, f"Winners sheet: {table}", night), table.chairs, seated[table.pk])
        for table in tables
    )
    return first.pdf(*others)


def _filled(page: Printout, chairs: int, seated: Mapping[int, str]) -> Printout:
    names = [seated[seat] for seat in sorted(seated)]
    names += [""] * (max(chairs - len(names), 0) + SPARE_LINES)
    games = [Column(str(number), least=38) for number in range(1, GAMES_A_SHEET + 1)]
    rows = [[name, *[""] * GAMES_A_SHEET] for name in names]
    page.say(HOW)
    page.add(grid(page.width, [PLAYER, *games], rows, padding=10 if len(rows) <= 10 else 5))
    return page
