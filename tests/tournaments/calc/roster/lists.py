"""Short ways to make a member list and to read one."""

import json
from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from tournaments.calc import roster

SAMPLES = Path(__file__).parents[4] / "fixtures" / "rosters"
ANSWERS = json.loads((SAMPLES / "answers.json").read_text("utf-8"))


def sheet_of(data):
    return roster.choose_sheet(roster.read_sheets(data.encode() if isinstance(data, str) else data))


def preview(data, players=()):
    sheet = sheet_of(data)
    layout = roster.find_layout(sheet.rows)
    assert layout.doubt == ""
    return roster.compare(roster.read_people(sheet, layout), players)


def names(data):
    return [line.person.name for line in preview(data).new]


def workbook(**sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()
