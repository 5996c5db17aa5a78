"""Tidying people's names, and shortening them without muddling anyone."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

K = TypeVar("K")

PARTICLES = {"van", "von", "der", "den", "de", "del", "della", "la", "da", "dos", "di", "du", "y"}
_UNSEEN = ("Cc", "Cf")  # Unicode's control and formatting characters
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|2nd|3rd|esq|m\.?d|ph\.?d|dds|rn)\.?", re.IGNORECASE)
_HONORIFIC = re.compile(
    r"(mrs?|ms|miss|dr|rev|fr|sr|prof|sister|father|pastor|rabbi|col|capt|lt|sgt|sra|mme)\.?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r" \(\d+\)$")
# Letters that have no accent to strip, and marks that people leave out when typing.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'’‘`.", "")
    | dict.fromkeys("-–,", " ")
)


class Name(NamedTuple):
    name: str
    goes_by: str
    label: str

    @property
    def first(self) -> str:
        if self.goes_by:
            return self.goes_by
        words = self.name.split()
        if not is_title(words[0]):
            return words[0]
        return words[1] if len(words) > 2 else self.name  # Dr. Patel has no first name here

    @property
    def rest(self) -> str:
        """What a tile shows under the first name."""
        return self.name if self.goes_by else _without(self.first, self.label)


def tidy(text: str) -> str:
    """One line with single spaces, accents joined to their letters, and no control characters."""
    text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _UNSEEN)
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: no case, accents or punctuation."""
    bare = unicodedata.normalize("NFKD", text.casefold())
    if not bare.isascii():
        bare = "".join(char for char in bare if not unicodedata.combining(char))
    return " ".join(unicodedata.normalize("NFC", bare).translate(_PLAIN).split())


def by_name(labels: Iterable[str]) -> list[str]:
    """In the order of every list of names, which in the database is that of `Player.key`."""
    return sorted(labels, key=fold)


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def is_title(text: str) -> bool:
    return bool(_HONORIFIC.fullmatch(text))


def short_names(names: Mapping[K, Name]) -> dict[K, str]:
    """The shortest of "Mary", "Mary S." and the whole label that fits only one of this group."""
    short = {key: name.first for key, name in names.items()}
    for longer in (_with_initial, _label):
        clashes = _repeated(short.values())
        short |= {key: longer(names[key]) for key in names if fold(short[key]) in clashes}
    # A second Mary Smith keeps her number, as the first may be at the next table.
    for key, name in names.items():
        if short[key] != name.label and (number := _NUMBERED.search(name.label)):
            short[key] += number[0]
    return short


def _without(words: str, text: str) -> str:
    return f" {text} ".replace(f" {words} ", " ", 1).strip()


def _with_initial(name: Name) -> str:
    words = name.name.split()
    if len(words) > 1 and is_suffix(words[-1]):
        return f"{name.first} {words[-1]}"
    return f"{name.first} {words[-1][0]}." if len(words) > 1 else name.first


def _label(name: Name) -> str:
    return name.label


def _repeated(names: Iterable[str]) -> set[str]:
    return {name for name, times in Counter(map(fold, names)).items() if times > 1}
