"""The room chair by chair, as the desk's screens show it."""

from typing import NamedTuple

from games.words import join
from tournaments.calc.seating.room import Guest, Room, TableLayout, Tile


class Chair(NamedTuple):
    tile: Tile
    guest: Guest | None
    saved_for: Guest | None


class ChartTable(NamedTuple):
    table: TableLayout
    chairs: list[Chair]
    heads: int

    @property
    def free(self) -> int:
        return max(0, self.table.places - self.heads)

    @property
    def summary(self) -> str:
        return "The final" if self.table.final else f"{self.heads} of {self.table.places}"

    @property
    def wants_a_chair(self) -> bool:
        return not self.free and self.table.can_grow and not self.table.final


def chart(room: Room) -> list[ChartTable]:
    saved = room.saved()

    def chairs(table: TableLayout) -> list[Chair]:
        tiles = [Tile(table.number, seat) for seat in range(1, table.chairs + 1)]
        if room.heads(table.number) >= table.places:  # its game has no use for the spare chairs
            tiles = [tile for tile in tiles if room.holder(tile)]
        return [Chair(tile, room.holder(tile), saved.get(tile)) for tile in tiles]

    return [ChartTable(table, chairs(table), room.heads(n)) for n, table in room.tables.items()]


def tiles_in_words(tiles: list[Tile]) -> list[str]:
    """A line for each set of tables with the same seats: Tables 1 to 4: seats 1 to 8."""
    seats: dict[int, list[int]] = {}
    for table, seat in sorted(tiles):
        seats.setdefault(table, []).append(seat)
    tables: dict[str, list[int]] = {}
    for table, numbers in seats.items():
        tables.setdefault(_numbered("seat", numbers), []).append(table)
    return [f"{_numbered('Table', numbers)}: {which}" for which, numbers in tables.items()]


def _numbered(thing: str, numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run) for run in runs)
    return f"{thing}{'s' if numbers[1:] else ''} {join(each for part in parts for each in part)}"
