"""Reading a workbook of Excel's or LibreOffice's, in any of their formats."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from zipfile import ZipFile

from games.refusal import Refusal
from tournaments.calc.roster.appearance import Appearance, of_ods, of_xls, of_xlsx
from tournaments.calc.roster.capped import TOO_MUCH
from tournaments.calc.roster.sheet import MOST_COLUMNS, SAVE_AS, Sheet, rows_of

Values = Sequence[Sequence[object]]

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED = 25 * 1024 * 1024
_WORD_FILE = "That is a word processor's document."
_OTHER_PARTS = {
    "word/document.xml": _WORD_FILE,
    "Index/Document.iwa": "That is a file of Apple's Numbers or Pages.",
    "ppt/presentation.xml": "That is a slide show.",
}


def read_workbook(data: bytes) -> list[Sheet]:
    import python_calamine as calamine

    try:
        archive = _checked_archive(data) if data.startswith(ZIP) else None
        book = calamine.load_workbook(BytesIO(data))
        appearances = _appearances(archive) if archive else of_xls(data)
        return [
            _sheet(each.name, book.get_sheet_by_name(each.name).to_python(False), appearances)
            for each in book.sheets_metadata
            if each.visible == calamine.SheetVisibleEnum.Visible
            and each.typ == calamine.SheetTypeEnum.WorkSheet
        ]
    except Refusal:
        raise
    except calamine.PasswordError:
        raise Refusal("That workbook has a password. Save a copy without one.") from None
    except Exception as error:  # a damaged workbook can raise nearly anything
        if "Cell limit exceeded" in str(error):
            raise Refusal(TOO_MUCH) from None
        is_word = "WordDocument".encode("utf-16-le") in data
        cause = _WORD_FILE if is_word else "That file is damaged, or is not a workbook."
        raise Refusal(f"{cause} {SAVE_AS}") from None


def _checked_archive(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    names = set(archive.namelist())
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise Refusal(f"That workbook unpacks to over 25 MB, far more than a list. {SAVE_AS}")
    for part, sentence in _OTHER_PARTS.items():
        if part in names:
            raise Refusal(f"{sentence} {SAVE_AS}")
    if "mimetype" in names and archive.read("mimetype").endswith(b".text"):
        raise Refusal(f"{_WORD_FILE} {SAVE_AS}")
    if names.isdisjoint(("[Content_Types].xml", "content.xml", "xl/workbook.xml")):
        raise Refusal("That is a ZIP folder. Take the list out of it, and choose that.")
    return archive


def _appearances(archive: ZipFile) -> dict[str, Appearance]:
    if "content.xml" in archive.namelist():
        return of_ods(archive)
    return of_xlsx(archive) if "xl/workbook.xml" in archive.namelist() else {}


def _sheet(title: str, values: Values, appearances: dict[str, Appearance]) -> Sheet:
    appearance = appearances.get(title, Appearance())
    rows = rows_of(_records(values, appearance))
    rows = [row._replace(hidden=row.number in appearance.hidden_rows) for row in rows]
    return Sheet(title, rows, may_hide_rows=title not in appearances)


def _records(values: Values, appearance: Appearance) -> Iterator[list[str]]:
    for number, row in enumerate(values, 1):
        record = [_text(value) for value in row[:MOST_COLUMNS]]
        for index, width in appearance.widths.get(number, {}).items():
            if index < len(record) and record[index].isdecimal():
                record[index] = record[index].zfill(width)
        yield record


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
