"""Reading a member list as people really save one: bytes to sheets, to columns, to people."""

from tournaments.calc.roster.comparing import Known, Preview, Question, compare_with_club
from tournaments.calc.roster.files import MOST_BYTES
from tournaments.calc.roster.headings import Column
from tournaments.calc.roster.layout import Layout
from tournaments.calc.roster.people import ListLine, People
from tournaments.calc.roster.reading import Reading, read_list
from tournaments.calc.roster.sheet import MOST_ROWS

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Column",
    "Known",
    "Layout",
    "ListLine",
    "People",
    "Preview",
    "Question",
    "Reading",
    "compare_with_club",
    "read_list",
]
