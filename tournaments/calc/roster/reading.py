"""From a file's bytes to its people, as far as that can go without asking."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from games.refusal import Refusal
from tournaments.calc.roster.capped import run_capped
from tournaments.calc.roster.columns import choose_sheet, find_layout
from tournaments.calc.roster.files import check_size, read_sheets
from tournaments.calc.roster.layout import Layout
from tournaments.calc.roster.people import People, read_people
from tournaments.calc.roster.repeats import without_repeats
from tournaments.calc.roster.sheet import Row, Sheet

_EXAMPLES = 3


class Summary(NamedTuple):
    title: str
    rows: int
    start: str
    guessed_encoding: str
    may_hide_rows: bool


@dataclass
class Reading:
    sheets: list[Summary]
    sheet: Summary | None = None  # None until somebody says which
    layout: Layout = field(default_factory=lambda: Layout(None, {}))
    examples: dict[int, list[str]] = field(default_factory=dict)  # of each column's cells
    people: People | None = None  # None until the sheet and its columns are clear
    problem: str = ""  # with the columns that somebody chose


def read_list(data: bytes, title: str | None, columns: Mapping[int, str] | None) -> Reading:
    """`title` and `columns` are the answers, if any, to which sheet and which column is which."""
    check_size(data)
    return run_capped(partial(read_uncapped, data, title, columns))


def read_uncapped(data: bytes, title: str | None, columns: Mapping[int, str] | None) -> Reading:
    sheets = read_sheets(data)
    reading = Reading([_summary(each) for each in sheets])
    sheet = next((each for each in sheets if each.title == title), None) or choose_sheet(sheets)
    if sheet is None:
        return reading
    reading.sheet, reading.layout = _summary(sheet), find_layout(sheet.rows)
    reading.examples = _examples(reading.layout.below(sheet.rows))
    try:
        if columns is not None:
            reading.layout = reading.layout.answered(columns)
    except Refusal as refusal:
        reading.problem = str(refusal)
    if not (reading.problem or reading.layout.doubt):
        reading.people = without_repeats(read_people(sheet, reading.layout))
    return reading


def _summary(sheet: Sheet) -> Summary:
    start = ", ".join(sheet.rows[0].filled)[:100]
    rows = sum(row.number > 0 for row in sheet.rows)
    return Summary(sheet.title, rows, start, sheet.guessed_encoding, sheet.may_hide_rows)


def _examples(rows: list[Row]) -> dict[int, list[str]]:
    examples: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell and len(examples.setdefault(index, [])) < _EXAMPLES:
                examples[index].append(cell[:40])
    return dict(sorted(examples.items()))
