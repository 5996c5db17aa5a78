"""Short ways to make a member list and to read one."""

import json
from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from tournaments.calc import roster
from tournaments.calc.roster.columns import choose_sheet
from tournaments.calc.roster.files import read_sheets
from tournaments.calc.roster.reading import read_uncapped

SAMPLES = Path(__file__).parents[4] / "fixtures" / "rosters"
MORE = SAMPLES / "more"
ANSWERS = json.loads((SAMPLES / "answers.json").read_text("utf-8"))


def sheet_of(data):
    return choose_sheet(read_sheets(data.encode() if isinstance(data, str) else data))


def reading(data, columns=None):
    """In this process, which is quicker."""
    return read_uncapped(data.encode() if isinstance(data, str) else data, None, columns)


def preview(data, members=()):
    read = reading(data)
    assert read.layout.doubt == ""
    return roster.compare_with_club(read.people, members)


def people(data):
    return [line.person for line in preview(data).new]


def names(data):
    return [person.name for person in people(data)]


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()
