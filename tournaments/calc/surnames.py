"""Turning "Mary Smith" into "Smith, Mary", for lists that go by surname."""

import re
from typing import NamedTuple

from tournaments.calc.names import PARTICLES, fold, is_suffix

_JOINED_TO_SURNAME = PARTICLES | {"st", "le", "mc", "ten", "ter"}
_ASIDES = re.compile(r"(?: \([^()]*\))*$")  # Mary Smith (Molly) (2)


class Turned(NamedTuple):
    surname: str
    rest: str  # with the punctuation that joins it on

    def __str__(self) -> str:
        return self.surname + self.rest

    @property
    def key(self) -> tuple[str, str]:
        """So that every Smith comes before Smith-Jones."""
        return fold(self.surname), fold(self.rest)


def surname_first(label: str) -> Turned:
    """The surname is the last word, with any "van" or "de la" before it."""
    name = _ASIDES.sub("", label)
    words, asides, suffixes = name.split(), label[len(name) :], ""
    while len(words) > 1 and is_suffix(words[-1].rstrip(",")):
        suffixes = f", {words.pop().rstrip(',')}{suffixes}"
    name = " ".join(words).rstrip(",")
    if "," in name:  # it was typed surname first
        surname, comma, given = name.partition(",")
        return Turned(surname, comma + given + suffixes + asides)
    words = name.split()
    start = len(words) - 1
    while start > 1 and (fold(words[start - 1]) in _JOINED_TO_SURNAME or words[start] == "y"):
        start -= 1
    given = f", {' '.join(words[:start])}" if start > 0 else ""
    return Turned(" ".join(words[start:]), given + suffixes + asides)
