"""Recognizing column headings, in any case or spelling, and passing over the decoys."""

import re
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tournaments.calc.names import fold
from tournaments.calc.roster.cells import EMAIL, is_phone
from tournaments.calc.roster.garbling import mended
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
    MEMBER_NUMBER = "member-number"


NAMING = (Column.NAME, Column.FIRST, Column.LAST)


class Meaning(NamedTuple):
    column: Column
    sure: bool  # "Name" is; "Member" might be a title, or head a column of yes and no
    whose: str = ""  # "2" or "spouse", where a row has several people


# These match whole headings with the spaces and signs taken out. "Contact name" matches none.
_WHO = "(?:member|player|participant|attendee|person|volunteer|registrant|client|resident|senior)s?"
_WHOSE = f"(?:(?:whati?s|please(?:enter|type))?your|{_WHO}|legal)?"
_FIRST, _LAST = "(?:first|given|fore|christian|1st)", "(?:last|family|sur)"
_NAME = "(?:names?|nm)"
_BOTH = f"(?:{_FIRST}{_NAME}?(?:and)?{_LAST}|{_LAST}{_NAME}?(?:and)?{_FIRST}){_NAME}?"
_SORT = (
    "(?:home|cell|mobile|primary|main|work|business|day|evening|contact|personal|private|preferred"
    "|secondary|other)?"
)
_NUMBER = "(?:no|nr|nbr|num|number)"
_SURE = {
    Column.FIRST: f"{_WHOSE}(?:{_FIRST}{_NAME}?|fname|name{_FIRST})|vorname|prenom|voornaam",
    Column.LAST: f"{_WHOSE}(?:{_LAST}{_NAME}?|lname|name{_LAST})|nachname|apellidos?|achternaam"
    "|nomdefamille|familienname",
    Column.NAME: f"{_WHOSE}(?:(?:full|whole)?{_NAME}(?:{_BOTH}|of{_WHO})?|{_BOTH})"
    "|nom|nombre(?:completo)?|naam|姓名|이름|имя|фио",
    Column.MIDDLE: f"{_WHOSE}(?:middle(?:name|initial)?|additionalname|mi)",
    Column.SUFFIX: "(?:name)?suffix",
    Column.GOES_BY: f"{_WHOSE}(?:nickname|goesby|knownas|preferred(?:first)?name|alias)",
    Column.PHONE: f"{_WHOSE}{_SORT}(?:(?:tele)?phone|tel|ph|cell|mobile|telefono?)"
    rf"{_NUMBER}?\d?{_SORT}(?:value)?",
    Column.EMAIL: rf"{_WHOSE}{_SORT}e?mail\d?(?:address|addr|value)?\d?{_SORT}|courriel|correo",
    Column.MEMBER_NUMBER: f"(?:member(?:ship)?|mbr|client|participant)(?:card|id)?(?:{_NUMBER}|id)"
    f"|(?:card|badge)(?:{_NUMBER}|id)|(?:member(?:ship)?)?(?:barcode|keytag|scancard){_NUMBER}?",
}
_NTH = {"first": "1", "1st": "1", "second": "2", "2nd": "2", "third": "3", "fourth": "4"}
_ONE_OF_SEVERAL = [
    re.compile(pattern)
    for pattern in (
        rf"(?:{_WHO}|partner|speaker|p)(?:no)?(?P<whose>[1-9])s?(?P<what>.*)",
        rf"(?P<whose>{'|'.join(_NTH)})(?:player|person|member)s?(?P<what>.*)",
        r"(?:your)?(?P<whose>partner|teammate|spouse)s?(?P<what>.*)",
        r"(?P<what>.+?)(?:of)?(?P<whose>partner|spouse)",
        rf"(?P<what>.+?)(?:{_WHO})?(?P<whose>[1-9])",
    )
]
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
    for pattern in _ONE_OF_SEVERAL:
        if found := pattern.fullmatch(plain):
            what, whose = found["what"], _NTH.get(found["whose"], found["whose"])
            if of_one := _meaning(what or "player") or _meaning(f"member{what}"):
                return of_one._replace(whose=whose)
    return _meaning(plain)


def _meaning(plain: str) -> Meaning | None:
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
    if len(meanings) == 1 and all(each.whose for each in meanings.values()):
        return False  # "Player 1" stands in for a name
    # In "Agnes Whitlock, Member" the word is a fact about her, and other rows have it too.
    others = [other for other in rows[:ROOM_FOR_TITLES] if other is not row]
    return not any(other.cell(index) == row.cell(index) for index in meanings for other in others)
