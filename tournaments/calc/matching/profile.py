"""A person's details in the form in which they are compared."""

import re
from typing import NamedTuple

from tournaments.calc.names import PARTICLES, fold, is_suffix, is_title
from tournaments.calc.person import LIMITS, Person

_GENERATIONS = {"sr": 1, "jr": 2, "ii": 2, "2nd": 2, "iii": 3, "3rd": 3, "iv": 4}
_COURTESIES = {"mr": "mr", "mrs": "mrs", "ms": "ms", "miss": "ms"}
_ASIDE = re.compile(r'[("“]([^()"“”]*)[)"”]')  # Elizabeth (Betsy) Norgaard
_EXTENSION = re.compile(r"(?<=\d)\s*(?:x|ext).*", re.IGNORECASE)
_MARKS = str.maketrans('()"“”‐—', " " * 7, "ʻʼ")
_MOST_WORDS = 8


class Profile(NamedTuple):
    words: tuple[str, ...]  # of the name, with no title or suffix
    letters: str  # the same, run together
    givens: frozenset[str]  # whatever may serve as the first name
    surnames: frozenset[str]  # "luca" and "deluca"
    middles: frozenset[str]  # the words between, where a maiden name may be too
    goes_by: str
    courtesy: str
    generation: int
    phone: str
    email: str
    number: str

    def shares_contact(self, other: "Profile") -> str:
        """Which detail the two have in common, if any."""
        if self.phone and self.phone == other.phone:
            return "phone"
        return "email" if self.email and self.email == other.email else ""


def profile_of(person: Person) -> Profile:
    words = words_of(_ASIDE.sub(" ", person.name)) or words_of(person.name) or [""]
    courtesy = _COURTESIES.get(words[0], "")
    while len(words) > 1 and is_title(words[0]):
        words = words[1:]
    generation = max((_GENERATIONS.get(word, 0) for word in words[1:]), default=0)
    first, *rest = words[0], *(word for word in words[1:] if not is_suffix(word))
    asides = [aside for aside in _ASIDE.findall(person.name) if not aside.isdecimal()]
    goes_by = "".join(words_of(person.goes_by or "".join(asides[:1])))
    givens = {first, goes_by}
    if len(rest) > 1:  # Mary Jo Pike is Maryjo, and J. Homer Tasker is Homer
        givens.add(rest[0] if len(first) == 1 else first + rest[0])
    return Profile(
        words=(first, *rest),
        letters=first + "".join(rest),
        givens=frozenset(givens - {""}),
        surnames=frozenset("".join(rest[start:]) for start in range(len(rest))[-3:]),
        middles=frozenset(rest[:-1][:_MOST_WORDS]) - PARTICLES,
        goes_by=goes_by,
        courtesy=courtesy,
        generation=generation,
        phone=_phone_key(person.phone),
        email=person.email.casefold(),
        number=number_key(person.member_number),
    )


def words_of(name: str) -> list[str]:
    return fold(name).translate(_MARKS).split()


def _phone_key(phone: str) -> str:
    """The last seven digits, since one list has area codes and the next hasn't."""
    return re.sub(r"\D", "", _EXTENSION.sub("", phone))[-7:]


def number_key(number: str) -> str:
    """A card may print as "A-104 22" what its barcode holds as "a10422"."""
    return re.sub(r"[\W_]", "", fold(number))


def looks_like_a_number(typed: str) -> bool:
    key = number_key(typed)
    return (
        0 < len(key) <= 2 * sum(map(str.isdecimal, key)) and len(typed) <= LIMITS["member_number"]
    )
