"""Reading a member list as people really save one: bytes to sheets, to columns, to people."""

from tournaments.calc.roster.columns import Layout, choose_sheet, find_layout
from tournaments.calc.roster.files import MOST_BYTES, read_sheets
from tournaments.calc.roster.headings import Column
from tournaments.calc.roster.people import Line, Preview, compare, read_people
from tournaments.calc.roster.sheet import MOST_ROWS, Row, Sheet

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Column",
    "Layout",
    "Line",
    "Preview",
    "Row",
    "Sheet",
    "choose_sheet",
    "compare",
    "find_layout",
    "read_people",
    "read_sheets",
]
