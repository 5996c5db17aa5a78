"""Finding the people on each row."""

import re
from itertools import pairwise
from typing import NamedTuple

from games.refusal import Refusal
from tournaments.calc.names import fold, is_suffix, tidy
from tournaments.calc.person import LIMITS, Person
from tournaments.calc.roster import cells, spelling
from tournaments.calc.roster.garbling import SAVE_AS_UTF8, garbled, mended
from tournaments.calc.roster.headings import NAMING, Column, is_heading, weight
from tournaments.calc.roster.layout import Layout
from tournaments.calc.roster.sheet import MOST_ROWS, TOO_MANY_ROWS, Row, Sheet

_MOST_WORDS = 8
_HIDDEN, _SPOUSE = "The row is hidden in the workbook.", "The list has them only as a spouse."
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)  # as Excel saves a long number
_CAUTIONS = {
    r" (&|and) |\w/\w": "This may be two people.",
    r"^[a-zà-ž'-]+$": "This may be only part of a name.",
    r"[<>*=_@]": "This name has unusual signs in it.",
    r"\d(?!nd|rd)|[()\[\]:]| [-–] ": "Part of this may be a note, or it may be a heading.",
}


class ListLine(NamedTuple):
    """One person on the list, or a row that was skipped."""

    row: int
    person: Person  # on a skipped row, the name is whatever the row said
    note: str = ""
    place: int = 1  # among the people on the row
    held: str = ""  # why they are added only on request
    like: str = ""  # who else they may be

    @property
    def key(self) -> str:
        return f"{self.row}.{self.place}" if self.place > 1 else str(self.row)

    @property
    def hidden(self) -> bool:
        return self.held == _HIDDEN

    @property
    def remarks(self) -> str:
        return " ".join(filter(None, (self.held, self.note, self.like)))


class People(NamedTuple):
    lines: list[ListLine]
    skipped: list[ListLine]


def read_people(sheet: Sheet, layout: Layout) -> People:
    """Before looking for anyone who is listed twice."""
    if len(layout.below(sheet.rows)) > MOST_ROWS:
        raise Refusal(TOO_MANY_ROWS)
    found = People([], [])
    for row in sheet.rows:
        if row is not layout.heading or not weight(row.cells):
            _read_row(row, layout, found)
        if len(found.lines) > MOST_ROWS or len(found.skipped) > 2 * MOST_ROWS:
            raise Refusal(
                f"That list has over {MOST_ROWS:,} people, the most that Cardnight reads."
            )
    if not layout.heading and _set_apart(found.lines, sheet):
        note = f"{found.lines[0].note} This may be a title.".strip()
        found.lines[0] = found.lines[0]._replace(note=note)
    for line in found.lines if sheet.guessed_encoding else ():
        if garbled(line.person.name):
            raise Refusal(
                f"Row {line.row} reads “{line.person.name}”, so the file's encoding is probably "
                f"not {sheet.guessed_encoding}. {SAVE_AS_UTF8}"
            )
    return found


def _read_row(row: Row, layout: Layout, found: People) -> None:
    people = list(enumerate(layout.everyone, 1))
    named = [(place, own) for place, own in people if any(_naming(row, own))]
    if layout.heading and (
        row.number <= layout.heading.number or row.cells == layout.heading.cells
    ):
        named = []
    for place, own in named or people[:1]:
        try:
            person, note = _read(row, own, layout)
        except Refusal as why:
            said = row.filled if len(named) < 2 else map(row.cell, own.columns)
            found.skipped.append(
                ListLine(row.number, Person(tidy(" ".join(said))[:80]), str(why), place)
            )
        else:
            held = _HIDDEN if row.hidden else _SPOUSE if own.of_a_spouse else ""
            found.lines.append(ListLine(row.number, person, note, place, held))


def _set_apart(lines: list[ListLine], sheet: Sheet) -> bool:
    """Whether the first is unlike the next few, as a title would be."""
    few, rows = lines[:4], {row.number: row for row in sheet.rows[:50]}
    if len(few) < 3 or any(line.row not in rows for line in few):
        return False
    signs = (
        [bool(line.person.phone or line.person.email) for line in few],
        [len(rows[line.row].filled) > 1 or "," in rows[line.row].filled[0] for line in few],
        [spelling.without_leader(c) != c for c in (rows[line.row].filled[0] for line in few)],
        [not rows[line.row].filled[0].isupper() for line in few],
        [below.row == above.row + 1 for above, below in pairwise(lines[:5])],
    )
    return any(len(sign) > 2 and not sign[0] and all(sign[1:]) for sign in signs)


def _read(row: Row, layout: Layout, first_person: Layout) -> tuple[Person, str]:
    if layout.heading and row.number < layout.heading.number:
        raise Refusal("It is above the headings.")
    if row is layout.heading:
        raise Refusal("It looks like the headings.")
    naming = [_cell(row, layout, column) for column in NAMING]
    _check_is_a_person(row, layout, naming)
    if layout is not first_person and not (layout.holding(Column.LAST) and naming[-1]):
        is_first_name = " " not in naming[0] and any(naming[:2])
        naming[-1] = _cell(row, first_person, Column.LAST) if is_first_name else ""
    name, phone, email = _take_out_details(_name(row, layout, naming))
    if cells.is_number(name):
        raise Refusal("It has no name.")
    if "\ufffd" in name or re.search(r"\w\?+\w|\w\? \w|\?\?", name):
        raise Refusal("Some of its letters were lost when the file was saved.")
    if len(name.split()) > _MOST_WORDS:
        raise Refusal("It is too long to be one name.")
    phone = _detail(row, layout, Column.PHONE, r"\d") or phone
    email = _detail(row, layout, Column.EMAIL, "@") or email
    goes_by = spelling.with_capitals(spelling.without_leader(_cell(row, layout, Column.GOES_BY)))
    number = _detail(row, layout, Column.MEMBER_NUMBER, r"\d").strip('="')
    given = {"goes_by": goes_by, "phone": phone, "email": email, "member_number": number}
    kept = {key: text for key, text in given.items() if len(text) <= LIMITS[key]}
    notes = [f"“{given[key][:30]}…” is too long to keep." for key in given if key not in kept]
    if _ROUNDED.fullmatch(kept.get("member_number", "")):
        notes.append(
            f"Excel has rounded the number to {kept.pop('member_number')}, so it is left off."
        )
    notes += [note for sign, note in _CAUTIONS.items() if re.search(sign, name, re.IGNORECASE)]
    if any(map(spelling.may_be_two, naming)):
        notes.append("This was read as “Last, First”, but it may be two people.")
    elif any(map(spelling.may_have_a_note, naming)):
        notes.append("This was read as “Last, First”, but what follows the comma may be a note.")
    if any(re.search(r"[\n\t]", cell) for cell in _naming(row, layout)):
        notes.append("This name was in two pieces, so part of it may be a note.")
    return Person(spelling.with_capitals(name), **kept).checked(), " ".join(notes)


def _check_is_a_person(row: Row, layout: Layout, naming: list[str]) -> None:
    parts = list(filter(None, naming))
    text = " ".join(parts)
    if (len(parts) < 2 and spelling.is_total(text)) or re.match(r"(?i)totals?\b", row.filled[0]):
        raise Refusal("It is a total.")
    is_copy = layout.heading and row.cells == layout.heading.cells
    if is_copy or (parts and all(map(is_heading, parts)) and weight(row.cells)):
        raise Refusal("It repeats the headings.")
    alone = len(row.filled) == 1 or not layout.heading
    if alone and (spelling.is_remark(text) or spelling.is_dated(text)):
        raise Refusal("It looks like a title or a note.")
    if any(cell.count("\n") > 1 for cell in _naming(row, layout)):
        raise Refusal("Its name runs over several lines.")
    if _spills_over(row, layout):
        raise Refusal("It has more cells than there are headings. A comma may have split the name.")


def _naming(row: Row, layout: Layout) -> list[str]:
    return [row.cell(index) for index in layout.naming]


def _spills_over(row: Row, layout: Layout) -> bool:
    """As Whitlock, Agnes,555-0100 does under Name,Phone."""
    if not layout.heading or len(row.cells) <= len(layout.heading.cells):
        return False
    return not layout.holding(Column.LAST) and any(
        " " not in row.cell(index) and cells.looks_like_a_name(row.cell(index + 1))
        for index in layout.holding(Column.NAME)
    )


def _name(row: Row, layout: Layout, naming: list[str]) -> str:
    whole, first, last = map(spelling.without_leader, naming)
    middle, suffix = _cell(row, layout, Column.MIDDLE), _cell(row, layout, Column.SUFFIX)
    if layout.heading and is_suffix(spare := row.cell(len(layout.heading.cells))):
        suffix = spare  # Pike, Gordon, Jr. under Last, First
    if whole and not (first and last):
        # Beside only "Surname", "Name" is the first name, unless it is plainly the whole.
        part = first or last
        if not part or set(fold(part).split()) < set(fold(whole).split()):
            name = spelling.in_spoken_order(whole)
            return name if name.endswith(suffix) else spelling.joined(name, suffix)
        first, last = first or whole, last or whole
    if not (first and last):
        return spelling.joined(spelling.in_spoken_order(first or last), suffix)
    return spelling.joined(first, middle, last, suffix)


def _take_out_details(name: str) -> tuple[str, str, str]:
    """People type "Agnes Whitlock 555-0100" and paste "Agnes Whitlock <agnes@example.org>"."""
    email, phone = cells.EMAIL.search(name), cells.PHONE.search(cells.EMAIL.sub("", name))
    if email or phone:
        name = cells.PHONE.sub("", cells.EMAIL.sub("", name)).strip(' -–:;<>()"')
    return tidy(name), phone[0] if phone else "", email[0] if email else ""


def _cell(row: Row, layout: Layout, column: Column) -> str:
    for index in layout.holding(column):
        text = tidy(spelling.unescaped(mended(row.cell(index))))
        surname = column is Column.LAST and text in ("True", "TRUE", "Null")
        if text and (surname or not cells.is_placeholder(text)):
            return text
    return ""


def _detail(row: Row, layout: Layout, column: Column, sign: str) -> str:
    """The first one given. Google puts several in a cell, with ::: between them."""
    texts = (row.cell(index).split(":::")[0] for index in layout.holding(column))
    return next(
        (tidy(spelling.unescaped(text)).lstrip("'") for text in texts if re.search(sign, text)), ""
    )
