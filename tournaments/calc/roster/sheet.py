"""Rows of text, whatever sort of file they came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.refusal import Refusal

MOST_ROWS = 20_000
ROOM_FOR_TITLES = 50  # rows that may lie above the headings
MOST_COLUMNS = 256
_LONGEST_CELL = 300  # more than any detail that is kept
SAVE_AS = "Save the list as CSV or as an Excel workbook (.xlsx), or paste the names."
TOO_MANY_ROWS = f"That list has more than {MOST_ROWS:,} rows, the most that Cardnight reads."


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    title: str
    rows: list[Row]  # with no blank ones
    guessed_encoding: str = ""
    may_hide_rows: bool = False  # and there is no telling which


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


def headed_rows(headings: list[str], records: Iterable[Sequence[str]]) -> list[Row]:
    """For a file that is no table. The headings are row 0, so that the first person is row 1."""
    rows = rows_of(records)
    return [Row(0, headings), *rows] if rows else []
