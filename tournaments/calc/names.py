"""Matching people's names, and shortening them without muddling anyone."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple, TypeVar

K = TypeVar("K")

_UNSEEN = ("Cc", "Cf")  # Unicode's control and formatting characters
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|2nd|3rd|esq|m\.?d|ph\.?d|dds|rn)\.?", re.IGNORECASE)
_HONORIFIC = re.compile(r"(mrs?|ms|miss|dr|rev|fr|sr|prof)\.?", re.IGNORECASE)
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
        if not _HONORIFIC.fullmatch(words[0]):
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


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def matches(typed: str, key: str) -> bool:
    """Whether each typed word starts a word of this folded name, or the whole occurs in it."""
    wanted, words = fold(typed), key.replace("(", " ").split()
    starts = all(any(word.startswith(part) for word in words) for part in wanted.split())
    return starts or ((len(wanted) > 2 or not wanted.isascii()) and wanted in key)


def alike(one: str, other: str) -> bool:
    """Whether two names may well be one person: a slip in spelling, or a shortened word."""
    first, second = fold(one).split(), fold(other).split()
    fewer, more = sorted((first, second), key=len)
    if set(fewer) <= set(more):
        return True
    ends = ((first[0], second[0]), (first[-1], second[-1]))
    if len(fewer) > 1 and all(a.startswith(b) or b.startswith(a) for a, b in ends):
        return True
    likeness = SequenceMatcher(None, " ".join(first), " ".join(second))
    return likeness.quick_ratio() >= 0.84 and likeness.ratio() >= 0.84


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
