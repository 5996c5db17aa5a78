"""What a workbook shows and calamine doesn't report: hidden rows, and the zeros of 00042."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from tournaments.calc.roster.sheet import MOST_COLUMNS, MOST_ROWS

_PADDED = re.compile(r"0{2,40}")  # a number format


@dataclass
class Appearance:
    hidden_rows: set[int] = field(default_factory=set)  # by hand or by a filter
    widths: dict[int, dict[int, int]] = field(default_factory=dict)  # digits, by row and column

    def pad(self, row: int, column: int, width: int) -> None:
        if width:
            self.widths.setdefault(row, {})[column] = width


def of_xls(data: bytes) -> dict[str, Appearance]:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True)
    except Exception:  # it is stricter than calamine, and the preview says what can't be told
        return {}
    widths = [_width(book.format_map[each.format_key].format_str) for each in book.xf_list]
    found = {}
    for sheet in book.sheets():
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        appearance = found[sheet.name] = Appearance(hidden)
        for row in range(sheet.nrows if any(widths) else 0):
            for column, cell in enumerate(sheet.row(row)):
                appearance.pad(row + 1, column, widths[cell.xf_index or 0])
    return found


def of_xlsx(archive: ZipFile) -> dict[str, Appearance]:
    """Names are matched without their namespace, which is another in Strict workbooks."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {each.get("Id"): re.sub("^(/?xl)?/?", "xl/", each.attrib["Target"]) for each in links}
    widths = _xlsx_widths(archive) if "xl/styles.xml" in archive.namelist() else {}
    return {
        sheet.attrib["name"]: _xlsx_sheet(archive, part, widths)
        for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        if (part := parts.get(_attribute(sheet, "id"))) in archive.namelist()
    }


def of_ods(archive: ZipFile) -> dict[str, Appearance]:
    found, appearance, number = {}, Appearance(), 1
    for tag, element in _elements(archive, "content.xml", "table", "table-row"):
        if tag == "table":
            found[_attribute(element, "name")], appearance, number = appearance, Appearance(), 1
            continue
        times = int(_attribute(element, "number-rows-repeated") or 1)
        if _attribute(element, "visibility") in ("collapse", "filter"):
            appearance.hidden_rows.update(range(number, number + min(times, MOST_ROWS)))
        column = 0
        for cell in element:
            shown = "".join(cell.itertext())
            end = column + int(_attribute(cell, "number-columns-repeated") or 1)
            for each in range(column, min(end, MOST_COLUMNS)) if shown.startswith("0") else ():
                appearance.pad(number, each, len(shown) * shown.isdecimal())
            column = end
        number += times
    return found


def _xlsx_widths(archive: ZipFile) -> dict[str | None, int]:
    """For each style that pads a number with zeros."""
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = styles.iterfind("{*}numFmts/*")
    widths = {each.get("numFmtId"): _width(each.get("formatCode", "")) for each in formats}
    in_use = enumerate(each.get("numFmtId") for each in styles.iterfind("{*}cellXfs/*"))
    return {str(style): widths[key] for style, key in in_use if widths.get(key)}


def _xlsx_sheet(archive: ZipFile, part: str, widths: dict[str | None, int]) -> Appearance:
    appearance, number = Appearance(), 0
    for _, row in _elements(archive, part, "row"):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in ("1", "true"):
            appearance.hidden_rows.add(number)
        for place, cell in enumerate(row):
            if width := widths.get(cell.get("s")):
                appearance.pad(number, _column(cell.get("r", ""), place), width)
    return appearance


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
    with archive.open(part) as file:
        for _, element in iterparse(file):
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, element
                element.clear()


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _column(reference: str, otherwise: int) -> int:
    """2 for C7."""
    letters = enumerate(reversed(reference.rstrip("0123456789")))
    number: int = sum((ord(letter) - ord("@")) * 26**power for power, letter in letters)
    return number - 1 if number else otherwise


def _width(number_format: str) -> int:
    return len(number_format) if _PADDED.fullmatch(number_format) else 0
