"""Whom the organizer may mean by a few typed letters."""

import re
from enum import IntEnum
from functools import cache
from itertools import pairwise

from tournaments.calc.matching.profile import number_key, profile_of, words_of
from tournaments.calc.matching.verdict import Verdict, compare
from tournaments.calc.matching.words import Tie, is_slip, tie
from tournaments.calc.person import Person


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # by a nickname or a slip
    AS_TYPED = 2
    NUMBER = 3


class Search:
    def __init__(self, typed: str) -> None:
        self._typed, self._number = typed.casefold(), number_key(typed)
        self._digits = "" if re.search(r"[^\W\d]", typed) else re.sub(r"\D", "", typed)
        self._words = words_of(typed)
        self._letters = "".join(self._words)
        self._profile = profile_of(Person(typed))
        self._is_near = cache(_is_near)

    def fit(self, person: Person, label: str = "") -> Fit:
        number = number_key(person.member_number)
        if number and self._number and number.lstrip("0") == self._number.lstrip("0"):
            return Fit.NUMBER
        words = words_of(label or person.label)
        if self._reaches(person, number) or self._is_typed_in(words):
            return Fit.AS_TYPED
        return Fit.NEAR if self._is_near_to(person, words) else Fit.NONE

    def _reaches(self, person: Person, number: str) -> bool:
        if "@" in self._typed:
            return self._typed in person.email.casefold()
        in_number = len(self._number) > 2 and self._number in number
        return in_number or (
            len(self._digits) > 2 and self._digits in re.sub(r"\D", "", person.phone)
        )

    def _is_typed_in(self, words: list[str]) -> bool:
        """Each typed word starts a word of the name, or the letters run on across its spaces."""
        if all(any(word.startswith(part) for word in words) for part in self._words):
            return True
        if len(self._letters) < 3 and self._letters.isascii():
            return False
        return any(self._letters in word for word in words) or any(
            "".join(words[start:]).startswith(self._letters) for start in range(len(words))
        )

    def _is_near_to(self, person: Person, words: list[str]) -> bool:
        parts = [part for part in self._profile.words if len(part) > 1]  # no title or initial
        forms = [*words, *map("".join, pairwise(words))]
        near = [any(self._is_near(part, form) for form in forms) for part in parts]
        if parts and all(near):
            return True
        if len(self._words) < 2:
            return False
        if any(self._is_near(self._letters, form) for form in forms):  # "Mc Alister"
            return True
        return any(near) and compare(self._profile, profile_of(person)).verdict != Verdict.DIFFERENT


def _is_near(typed: str, word: str) -> bool:
    """Three letters are a slip away from too many names."""
    if word.startswith(typed) or tie(typed, word) == Tie.NICKNAME:
        return True
    half_typed = len(typed) > 4 and is_slip(typed, word[: len(typed)])
    return half_typed or (len(typed) > 3 and is_slip(typed, word))
