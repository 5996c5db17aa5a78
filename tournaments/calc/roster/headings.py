"""Recognizing column headings, in any case or spelling, and passing over the decoys."""

import re
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tournaments.calc.names import fold
from tournaments.calc.roster.cells import EMAIL, is_phone
from tournaments.calc.roster.encodings import mended
from tournaments.calc.roster.sheet import ROOM_FOR_TITLES, Row


class Column(StrEnum):
    NAME = "name"
    FIRST = "first"
    MIDDLE = "middle"
    LAST = "last"
    SUFFIX = "suffix"
    GOES_BY = "goes-by"
    PHONE = "phone"
    EMAIL = "email"


NAMING = (Column.NAME, Column.FIRST, Column.LAST)


class Meaning(NamedTuple):
    column: Column
    sure: bool  # "Name" is; "Member" might be a title, or head a column of yes and no


# These match whole headings with the spaces and signs taken out. "Spouse name" matches none.
_WHO = "(?:member|player|participant|attendee|person|volunteer|registrant|client|resident|senior)s?"
_WHOSE = f"(?:(?:whati?s|please(?:enter|type))?your|{_WHO}|legal)?"
_FIRST, _LAST = "(?:first|given|fore|christian|1st)", "(?:last|family|sur)"
_NAME = "(?:names?|nm)"
_BOTH = f"(?:{_FIRST}{_NAME}?(?:and)?{_LAST}|{_LAST}{_NAME}?(?:and)?{_FIRST}){_NAME}?"
_SURE = {
    Column.FIRST: f"{_WHOSE}(?:{_FIRST}{_NAME}?|fname|name{_FIRST})|vorname|prenom|voornaam",
    Column.LAST: f"{_WHOSE}(?:{_LAST}{_NAME}?|lname|name{_LAST})|nachname|apellidos?|achternaam"
    "|nomdefamille|familienname",
    Column.NAME: f"{_WHOSE}(?:(?:full|whole)?{_NAME}(?:{_BOTH}|of{_WHO})?|{_BOTH})"
    "|nom|nombre(?:completo)?|naam|姓名|이름|имя|фио",
    Column.MIDDLE: f"{_WHOSE}(?:middle(?:name|initial)?|additionalname|mi)",
    Column.SUFFIX: "(?:name)?suffix",
    Column.GOES_BY: f"{_WHOSE}(?:nickname|goesby|knownas|preferred(?:first)?name|alias)",
    Column.PHONE: f"{_WHOSE}(?:home|cell|mobile|primary|main|work|business|day|evening|contact)?"
    r"(?:(?:tele)?phone|tel|ph|cell|mobile|telefono?)(?:no|num|number)?\d?(?:value)?",
    Column.EMAIL: f"{_WHOSE}(?:home|primary|work|contact|personal)?"
    r"e?mail\d?(?:address|addr|value)?|courriel|correo",
}
_ANY_SURE = re.compile("|".join(_SURE.values()))
_MAYBE_A_NAME = f"{_WHO}|who|people|(?:contact|display|guest|customer|student)name|contact"
_MISSPELLED = {
    "firstname": Column.FIRST,
    "lastname": Column.LAST,
    "surname": Column.LAST,
    "fullname": Column.NAME,
    "membername": Column.NAME,
}
_NOT_SLIPS = re.compile("(?:user|list|class|host|file|team|cast|past|firm)name")


@lru_cache(maxsize=1024)
def meaning(heading: str) -> Meaning | None:
    plain = _plain(heading)
    for column, pattern in _SURE.items():
        if re.fullmatch(pattern, plain):
            return Meaning(column, sure=True)
    if re.fullmatch(_MAYBE_A_NAME, plain):
        return Meaning(Column.NAME, sure=False)
    for near in get_close_matches(plain, _MISSPELLED, n=1, cutoff=0.85):
        if abs(len(near) - len(plain)) <= 1 and not _NOT_SLIPS.fullmatch(plain):
            return Meaning(_MISSPELLED[near], sure=False)
    return None


def is_heading(text: str) -> bool:
    """Beyond doubt. Quick enough to ask of every row."""
    return bool(_ANY_SURE.fullmatch(_plain(text)))


def weight(cells: list[str]) -> int:
    """How much a row looks like the headings; 0 if it can't be."""
    if any(is_phone(cell) or EMAIL.search(cell) for cell in cells):
        return 0
    meanings = set(filter(None, map(meaning, cells)))
    return sum((2 if each.column in NAMING else 1) * (1 + each.sure) for each in meanings)


def best_heading(rows: list[Row]) -> Row | None:
    """The likeliest row near the top, and the earliest of equals."""
    likely = (row for row in rows[:ROOM_FOR_TITLES] if _could_head(row, rows))
    return max(likely, key=lambda row: (weight(row.cells), len(row.filled)), default=None)


def _plain(heading: str) -> str:
    # "Member #" is a number, and "Name (required)" is a name.
    return re.sub(r"[\W_]|required|optional", "", fold(mended(heading)).replace("#", "no"))


def _could_head(row: Row, rows: list[Row]) -> bool:
    if not weight(row.cells):
        return False
    meanings = {index: found for index, cell in enumerate(row.cells) if (found := meaning(cell))}
    if any(each.sure for each in meanings.values()):
        return True
    # In "Agnes Whitlock, Member" the word is a fact about her, and other rows have it too.
    others = [other for other in rows[:ROOM_FOR_TITLES] if other is not row]
    return not any(other.cell(index) == row.cell(index) for index in meanings for other in others)
