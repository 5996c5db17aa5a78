"""How one word of a name may stand for another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, KeysView
from enum import IntEnum
from functools import cache, lru_cache

from nicknames import NickNamer

_LETTERS_FILED = 9  # of a word; a longer one would only take more room
_MOST_UNDER_A_KEY = 100
_PET_ENDING = re.compile(r"(?<=...)(?:y|ie?)$")


class Tie(IntEnum):
    NONE = 0
    SHORTENED = 1  # Alv or A for Alvin
    SLIP = 2
    NICKNAME = 3
    EQUAL = 4


def tie(one: str, other: str) -> Tie:
    if one == other:
        return Tie.EQUAL
    if not (_is_spelled(one) and _is_spelled(other)):
        return Tie.NONE
    if not _full_names(one).isdisjoint(_full_names(other)):
        return Tie.NICKNAME
    if is_slip(one, other):
        return Tie.SLIP
    return Tie.SHORTENED if one.startswith(other) or other.startswith(one) else Tie.NONE


def is_slip(one: str, other: str) -> bool:
    """One letter added, dropped or changed, or two changed round, in a word of three or more."""
    if one == other or abs(len(one) - len(other)) > 1 or max(len(one), len(other)) < 3:
        return False
    a, b = one, other
    while a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    differ_once = a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
    return differ_once and _is_spelled(one) and _is_spelled(other)


class Vocabulary:
    """Finds the words that may be tied to a given one, without going through them all."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = dict.fromkeys(words)
        self._filed: dict[str, list[str]] = defaultdict(list)
        self._near: dict[str, dict[str, None]] = {}
        for word in filter(_is_spelled, self._words):
            for key in {*_keys(word), *(f"{start}…" for start in _starts(word))}:
                if len(self._filed[key]) < _MOST_UNDER_A_KEY:
                    self._filed[key].append(word)

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def near(self, word: str) -> KeysView[str]:
        """The word itself comes first."""
        if word not in self._near:
            keys = [*_keys(word), f"{word}…"] if _is_spelled(word) else []
            shorter = (each for each in (word, *_starts(word)) if each in self._words)
            filed = (each for key in keys for each in self._filed.get(key, ()))
            self._near[word] = dict.fromkeys([*shorter, *filed])
        return self._near[word].keys()


def _keys(word: str) -> Iterator[str]:
    """Two words that are a slip apart become the same when each loses a letter, or none."""
    start = word[:_LETTERS_FILED]
    yield from sorted(_full_names(word))
    yield start
    yield from (start[:gap] + start[gap + 1 :] for gap in range(len(start)) if len(start) > 2)


def _starts(word: str) -> list[str]:
    return [word[:length] for length in range(1, min(len(word), _LETTERS_FILED + 1))]


def _is_spelled(word: str) -> bool:
    """In an alphabet. One digit or one Chinese character more or less makes another name."""
    return word.isalpha() and word.islower()


@lru_cache(maxsize=4096)
def _full_names(word: str) -> frozenset[str]:
    """Itself, and whatever it is a nickname for, whether it ends as Milly, Millie or Milli."""
    spellings = {word, *(_PET_ENDING.sub(ending, word) for ending in ("y", "ie"))}
    return frozenset({word}.union(*map(_nicknames().canonicals_of, spellings)))


@cache
def _nicknames() -> NickNamer:
    return NickNamer()
