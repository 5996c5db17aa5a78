"""Reading an Excel workbook, once it is known not to be a trap."""

import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from games.refusal import Refusal
from tournaments.calc.roster.sheet import (
    MOST_COLUMNS,
    MOST_ROWS,
    ROOM_FOR_TITLES,
    TOO_MANY_ROWS,
    Sheet,
    rows_of,
)

SAVE_AS = "Save the list as CSV or as an Excel workbook (.xlsx), or paste the names."
_MOST_UNPACKED = 25 * 1024 * 1024
_FURTHEST_ROW = 5 * MOST_ROWS  # counting blank ones


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        _check_size(data)
        return _read(data)
    except Refusal:
        raise
    except Exception:  # a damaged workbook can raise nearly anything, from zip, XML or openpyxl
        raise Refusal(f"That file is damaged, or is not an Excel workbook. {SAVE_AS}") from None


def _check_size(data: bytes) -> None:
    """Without parsing anything, so that a refusal is quick."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > _MOST_UNPACKED:
            raise Refusal("That workbook unpacks to over 25 MB, far more than a member list.")
        filled = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as packed:
                # With a size given, a part that lies about its own is never unpacked whole.
                rows = packed.read(part.file_size + 1).split(b"</row>")[:-1]
            filled += sum(b"</v>" in row or b"</is>" in row for row in rows)
        if filled > MOST_ROWS + ROOM_FOR_TITLES:
            raise Refusal(TOO_MANY_ROWS)


def _read(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    with warnings.catch_warnings(action="ignore"):  # about styles and other things not read here
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [Sheet(sheet.title, rows_of(_records(sheet))) for sheet in shown]


def _records(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs write a wrong size, and rows would be lost
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _FURTHEST_ROW:
            raise Refusal(TOO_MANY_ROWS)
        yield [_text(value) for value in values[:MOST_COLUMNS]]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
