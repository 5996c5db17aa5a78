"""The little that a club keeps about a person, and the label that tells namesakes apart."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from games.refusal import Refusal
from tournaments.calc.names import fold, tidy

LIMITS = {"name": 100, "goes_by": 30, "phone": 40, "email": 254, "member_number": 40}
_LONGEST_KEY = 480  # a few signs spell out as whole words when folded
_CALLED = {
    "name": "A name",
    "goes_by": "The name someone goes by",
    "phone": "A phone number",
    "email": "An email address",
    "member_number": "A member number",
}


class Person(NamedTuple):
    name: str
    goes_by: str = ""
    phone: str = ""
    email: str = ""
    member_number: str = ""  # text, since it may start with zeros or hold letters

    @property
    def label(self) -> str:
        return f"{self.name} ({self.goes_by})" if self.goes_by else self.name

    @property
    def details(self) -> list[str]:
        number = self.member_number and f"Member {self.member_number}"
        return [each for each in (self.phone, self.email, number) if each]

    def labels(self) -> Iterator[str]:
        """Every label this person could have, best first: Mary Smith, Mary Smith (2), ..."""
        yield self.label
        yield from (f"{self.label} ({number})" for number in count(2))

    def checked(self) -> "Person":
        """Tidied for keeping, or refused."""
        person = Person(*map(tidy, self))
        for field, limit in LIMITS.items():
            if len(getattr(person, field)) > limit:
                raise Refusal(f"{_CALLED[field]} can be at most {limit} characters long.")
        if not any(char.isalnum() for char in person.name):
            raise Refusal("A name needs at least one letter or number.")
        if len(fold(person.label)) > _LONGEST_KEY:
            raise Refusal("That name is too long.")
        if fold(person.goes_by) in (fold(person.name), fold(person.name.split()[0])):
            return person._replace(goes_by="")  # "Mary Smith (Mary)" tells nobody anything
        return person


class Member(NamedTuple):
    """A player, with all that they have been known by."""

    id: int
    key: str
    label: str
    retired: bool
    person: Person
    former: tuple[Person, ...] = ()

    @property
    def records(self) -> list[Person]:
        """The present one first. Their number holds under every name that had none."""
        number = self.person.member_number
        former = (each._replace(member_number=each.member_number or number) for each in self.former)
        return [self.person, *former]
