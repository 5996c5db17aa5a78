"""Working out which column is which, or saying why that can't be known."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from games.refusal import Refusal
from games.words import join
from tournaments.calc.roster.cells import EMAIL, is_detail, is_phone, looks_like_a_name
from tournaments.calc.roster.headings import NAMING, Column, best_heading, meaning
from tournaments.calc.roster.sheet import Row, Sheet
from tournaments.calc.roster.spelling import is_remark

_SAMPLE = 300


@dataclass(frozen=True)
class Layout:
    heading: Row | None
    columns: Mapping[int, Column]
    doubt: str = ""  # why somebody must say which column is which

    def holding(self, column: Column) -> list[int]:
        return self._indexes[column]

    @cached_property
    def _indexes(self) -> dict[Column, list[int]]:
        return {each: [i for i, held in self.columns.items() if held is each] for each in Column}

    def below(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if not self.heading or row.number > self.heading.number]

    def answered(self, columns: Mapping[int, Column]) -> "Layout":
        """With the columns that a person chose."""
        answer = Layout(self.heading, columns)
        if not any(answer.holding(column) for column in NAMING):
            raise Refusal("Choose the column that holds the names.")
        if any(len(answer.holding(column)) > 1 for column in NAMING):
            raise Refusal("Choose only one column each for whole, first and last names.")
        return answer


def choose_sheet(sheets: Sequence[Sheet]) -> Sheet | None:
    """The only sheet, or the only one with headings for names. None if somebody must choose."""
    headed = [sheet for sheet in sheets if _has_named_columns(sheet)]
    likely = headed or sheets
    return likely[0] if len(likely) == 1 else None


def find_layout(rows: list[Row]) -> Layout:
    heading = best_heading(rows)
    body = Layout(heading, {}).below(rows)[:_SAMPLE]
    body = [row for row in body if not is_remark(" ".join(row.filled))] or body
    if heading is None:
        heading = _unknown_heading(body)
        return replace(_by_contents(body[1:] if heading else body), heading=heading)
    layout = Layout(heading, _by_headings(heading, body))
    return replace(layout, doubt=_doubt(layout, heading, body) if body else "")


def letter(index: int) -> str:
    """A column as a spreadsheet names it: A, B, ... Z, AA."""
    before, last = divmod(index, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def _has_named_columns(sheet: Sheet) -> bool:
    layout = find_layout(sheet.rows)
    named = any(layout.holding(column) for column in NAMING)
    return bool(layout.heading and named and layout.below(sheet.rows))


def _by_headings(heading: Row, body: list[Row]) -> dict[int, Column]:
    meanings = {
        index: found
        for index, cell in enumerate(heading.cells)
        if (found := meaning(cell))
        and (found.column not in NAMING or _mostly(body, index, looks_like_a_name))
    }
    # A second "Phone" is somebody else's, such as the emergency contact's beside it.
    meanings = {
        index: each
        for index, each in meanings.items()
        if each.column in NAMING or heading.cell(index) not in heading.cells[:index]
    }
    sure = {each.column for each in meanings.values() if each.sure}
    # Beside "First name", "Member" or "Contact" is about something else.
    sure |= {Column.NAME} if sure & {Column.FIRST} else set()
    return {i: each.column for i, each in meanings.items() if each.sure or each.column not in sure}


def _doubt(layout: Layout, heading: Row, body: list[Row]) -> str:
    for column in NAMING:
        if len(indexes := layout.holding(column)) > 1:
            return f"Columns {_listed(indexes)} are all headed as names, so it is unclear whose."
    naming = [index for column in NAMING for index in layout.holding(column)]
    if not naming:
        return f"No column of names was found under the headings in row {heading.number}."
    others = [index for index in _names_in(body) if index not in layout.columns]
    if len(naming) > 1:
        return ""
    if _mostly(body, naming[0], _is_whole_name):
        # "Contact" or "Guest name" may be the member, or somebody else beside the member.
        found = meaning(heading.cell(naming[0]))
        rivals = [i for i in others if i < naming[0] and _mostly(body, i, _is_whole_name)]
        if rivals and found and not found.sure:
            return f"Columns {_listed([*rivals, *naming])} all hold names, so it is unclear whose."
    elif others:
        return (
            f"Column {letter(naming[0])} holds only part of each name, "
            f"and the rest may be in column {_listed(others, 'or')}."
        )
    return ""


def _unknown_heading(body: list[Row]) -> Row | None:
    """A first row with a word above every column of numbers, dates or addresses."""
    details = [index for index in _all(body) if _mostly(body[1:], index, is_detail)]
    worded = details and all(looks_like_a_name(body[0].cell(index)) for index in details)
    return body[0] if worded else None


def _by_contents(body: list[Row]) -> Layout:
    columns = {index: Column.PHONE for index in _all(body) if _mostly(body, index, is_phone)}
    columns |= {index: Column.EMAIL for index in _all(body) if _mostly(body, index, EMAIL.search)}
    names = _names_in(body)
    if len(names) == 1:
        return Layout(None, columns | {names[0]: Column.NAME})
    if not names:
        return Layout(None, columns, "No column is headed as names, and none looks like them.")
    whole = [index for index in names if _mostly(body, index, _is_whole_name)]
    guess = {whole[0]: Column.NAME} if whole else {names[0]: Column.FIRST, names[1]: Column.LAST}
    doubt = f"The list has no headings that tell what columns {_listed(names)} hold."
    return Layout(None, columns | guess, doubt)


def _names_in(body: list[Row]) -> list[int]:
    """Columns of words, filled in on most rows."""
    return [
        index
        for index in _all(body)
        if sum(looks_like_a_name(row.cell(index)) for row in body) * 3 > len(body)
        and _mostly(body, index, looks_like_a_name)
    ]


def _all(body: list[Row]) -> range:
    return range(max(len(row.cells) for row in body) if body else 0)


def _mostly(body: list[Row], index: int, test: Callable[[str], object]) -> bool:
    cells = [cell for row in body if (cell := row.cell(index))]
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def _is_whole_name(cell: str) -> bool:
    return len(cell.replace(",", " ").split()) > 1 or cell.lower() == cell.upper()


def _listed(indexes: list[int], last: str = "and") -> str:
    return join(map(letter, indexes), last)
