"""Working out which column is which, or saying why that can't be known."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.words import join
from tournaments.calc.roster.cells import EMAIL, is_detail, is_phone, looks_like_a_name
from tournaments.calc.roster.headings import NAMING, Column, Meaning, best_heading, meaning
from tournaments.calc.roster.layout import Layout, letter
from tournaments.calc.roster.sheet import Row, Sheet
from tournaments.calc.roster.spelling import is_remark

_SAMPLE = 300
_MOST_ON_A_ROW = 9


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
    layout = _by_headings(heading, body)
    return replace(layout, doubt=_doubt(layout, heading, body) if body else "")


def _has_named_columns(sheet: Sheet) -> bool:
    layout = find_layout(sheet.rows)
    return bool(layout.heading and layout.naming and layout.below(sheet.rows))


def _by_headings(heading: Row, body: list[Row]) -> Layout:
    meanings = {
        index: found
        for index, cell in enumerate(heading.cells)
        if (found := meaning(cell))
        and (found.column not in NAMING or _mostly(body, index, looks_like_a_name))
    }
    first, *others = [
        Layout(heading, _surest(own), of_a_spouse=whose == "spouse")
        for whose, own in _by_person(heading, meanings).items()
    ][:_MOST_ON_A_ROW]
    return replace(first, others=tuple(others))


def _by_person(heading: Row, meanings: dict[int, Meaning]) -> dict[str, dict[int, Meaning]]:
    """Each person's columns. With only one person, "Phone 2" is that person's too."""
    named = {each.whose for each in meanings.values() if each.column in NAMING}
    people: dict[str, dict[int, Meaning]] = {"": {}}
    latest = ""
    for index, each in meanings.items():
        whose = each.whose if each.whose in named and (each.whose != "1" or "" in named) else ""
        if each.whose.isalpha() and each.whose not in named:
            continue
        if heading.cell(index) in heading.cells[:index]:
            # A second "Phone" belongs to the name before it, which may be an emergency contact's.
            is_repeated = heading.cell(index) in map(heading.cell, people[latest])
            if is_repeated and each.column not in NAMING:
                continue
            whose = f"from {index}" if is_repeated else latest
        people.setdefault(whose, {})[index] = each
        latest = whose if each.column in NAMING else latest
    return people


def _surest(meanings: dict[int, Meaning]) -> dict[int, Column]:
    sure = {each.column for each in meanings.values() if each.sure}
    # Beside "First name", "Member" or "Contact" is about something else.
    sure |= {Column.NAME} if sure & {Column.FIRST} else set()
    return {i: each.column for i, each in meanings.items() if each.sure or each.column not in sure}


def _doubt(layout: Layout, heading: Row, body: list[Row]) -> str:
    everyones = [index for each in layout.everyone for index in each.naming]
    alike = [[i for i in everyones if heading.cell(i) == heading.cell(one)] for one in everyones]
    for indexes in [*alike, *(each.holding(c) for each in layout.everyone for c in NAMING)]:
        if len(indexes) > 1:
            return f"Columns {_listed(indexes)} are all headed as names, so it is unclear whose."
    naming = layout.naming
    if not naming:
        return f"No column of names was found under the headings in row {heading.number}."
    others = [index for index in _names_in(body) if index not in layout.words]
    if len(naming) > 1:
        return ""
    if _mostly(body, naming[0], _is_whole_name):
        # "Contact" or "Guest name" may be the member, or somebody else beside the member.
        found = meaning(heading.cell(naming[0]))
        rivals = [i for i in others if i < naming[0] and _mostly(body, i, _is_whole_name)]
        if rivals and found and not (found.sure or found.whose):
            return f"Columns {_listed([*rivals, *naming])} all hold names, so it is unclear whose."
    elif others := others or everyones[1:]:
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
