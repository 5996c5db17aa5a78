"""Rows of text, whatever sort of file they came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.refusal import Refusal

MOST_ROWS = 20_000
ROOM_FOR_TITLES = 50  # rows that may lie above the headings
MOST_COLUMNS = 256
_LONGEST_CELL = 300  # more than any detail that is kept
TOO_MANY_ROWS = f"That list has more than {MOST_ROWS:,} rows, the most that Cardnight reads."


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    title: str
    rows: list[Row]  # with no blank ones
    guessed_encoding: str = ""


def rows_of(records: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        if any(record):
            cells = [cell.strip()[:_LONGEST_CELL] for cell in record[:MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            rows += [Row(number, cells)] if cells else []
            if len(rows) > MOST_ROWS + ROOM_FOR_TITLES:
                raise Refusal(TOO_MANY_ROWS)
    return rows
