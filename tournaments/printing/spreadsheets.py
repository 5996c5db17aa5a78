"""Rows as a CSV file or an Excel workbook, in which numbers are numbers and text stays text."""

import csv
import re
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from io import BytesIO, StringIO
from typing import Any, NamedTuple

Cell = str | int | Decimal | date | None

# Excel would run the first sort as a formula, and lose digits from the others.
_NOT_LEFT_ALONE = re.compile(r"\s*[=+\-@＝＋－＠]|0\d+$|\d{12,}$")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMATS: dict[type, str] = {str: "@", Decimal: "#,##0.00", date: "yyyy-mm-dd"}
_WIDEST = 50


class Spreadsheet(NamedTuple):
    title: str
    headings: list[str]
    rows: Sequence[Sequence[Cell]]


def as_csv(sheet: Spreadsheet) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in [sheet.headings, *sheet.rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(sheet: Spreadsheet) -> bytes:
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, saved = Workbook(write_only=True), BytesIO()
    page = book.create_sheet(sheet.title)
    page.freeze_panes = "A2"
    page.auto_filter.ref = f"A1:{get_column_letter(len(sheet.headings))}{len(sheet.rows) + 1}"
    for number, column in enumerate(zip(sheet.headings, *sheet.rows, strict=True), 1):
        longest = max(len(str(value)) for value in column)
        page.column_dimensions[get_column_letter(number)].width = min(longest + 4, _WIDEST)

    def cell(value: Any, font: Font | None = None) -> Any:
        if value is None or isinstance(value, int):
            return value
        made = WriteOnlyCell(page, _NOT_IN_XML.sub("", value) if isinstance(value, str) else value)
        made.number_format = _FORMATS[type(value)]
        if isinstance(value, str):
            made.data_type = "s"  # or openpyxl takes "=1+1" for a formula and "#N/A" for an error
        if font:
            made.font = font
        return made

    page.append([cell(heading, Font(bold=True)) for heading in sheet.headings])
    for row in sheet.rows:
        page.append([cell(None if value == "" else value) for value in row])
    book.save(saved)
    return saved.getvalue()


FORMATS: dict[str, tuple[Callable[[Spreadsheet], bytes], str]] = {
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (as_csv, "text/csv; charset=utf-8"),
}


def _guarded(value: Cell) -> Cell:
    if not isinstance(value, str):
        return value
    # Where Excel splits at semicolons, what follows one would begin a cell of its own.
    value = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", value)
    return f"'{value}" if _NOT_LEFT_ALONE.match(value) else value
