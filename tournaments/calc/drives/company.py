"""Who is in for a game: how many tables they fill, and whose turn it is to sit out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from random import Random

from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.fixed_seats import KeptSeats, keep_seats
from tournaments.calc.drives.places import Person, Place, Seating, by_table, free_tables


@dataclass(frozen=True)
class Company:
    """Everyone who is in for the game that follows those in `history`."""

    drive: Drive
    seed: str  # of the night's lots, so that asking again gives the same answer
    people: Sequence[Person]  # in order of arrival
    history: Sequence[Seating] = ()
    wishes: Mapping[Person, Place] = field(default_factory=dict)  # fixed seats
    partners: Mapping[Person, Person] = field(default_factory=dict)  # everyone's, in `pairs`
    dealt: Seating = field(default_factory=dict)  # those whose table has begun this game

    @property
    def number(self) -> int:
        return len(self.history) + 1

    @property
    def last(self) -> Seating:
        return self.history[-1] if self.history else {}

    @cached_property
    def waiting(self) -> list[Person]:
        """Those who need a place. In `pairs`, someone with no partner can't have one."""
        people = dict.fromkeys(person for person in self.people if person not in self.dealt)
        return [p for p in people if not self.drive.in_pairs or self.partners.get(p) in people]

    @property
    def tables(self) -> list[int]:
        """Those still to be filled, which are the lowest that haven't begun."""
        return free_tables(by_table(self.dealt), len(self.waiting) // self.drive.size)

    @cached_property
    def _asked_for(self) -> Seating:
        """Someone with a fixed seat keeps the chair they last had, even if the desk moved them."""
        waiting = set(self.waiting)
        had = {p: at for p, at in self.last.items() if at.seat}
        wishes = {p: had.get(p, wish) for p, wish in self.wishes.items() if p in waiting}
        return dict(sorted(wishes.items(), key=lambda wish: wish[0] not in had))

    @cached_property
    def kept_seats(self) -> KeptSeats:
        return keep_seats(self.drive, self._asked_for, self.tables, self.partners)

    def snags(self, names: Mapping[Person, str]) -> dict[Person, str]:
        """A sentence for each fixed seat that isn't as asked, unless it is as in the last game."""
        chairs, snags = self.kept_seats
        return {
            p: snag.value.format(name=names[p], wish=self._asked_for[p], place=chairs.get(p))
            for p, snag in snags.items()
            if self.tables and (p, chairs.get(p)) not in self.last.items()
        }

    def byes(self) -> list[Person]:
        """By lot among those with the fewest, latecomers last. Fixed seats have none."""
        if not (spare := len(self.waiting) % self.drive.size):
            return []
        had = Counter(p for seating in self.history for p, place in seating.items() if place.bye)
        first = self.history[0] if self.history else self.people
        kept = self.kept_seats.chairs

        def turn(unit: tuple[Person, ...]) -> tuple[bool, int, bool, bool, bytes]:
            return (
                any(person in kept for person in unit),
                max(had[person] for person in unit),
                any(person not in first for person in unit),
                any(person in self.last and self.last[person].bye for person in unit),
                self.lot("bye", unit[0]),
            )

        in_turn = [person for unit in sorted(self.units(self.waiting), key=turn) for person in unit]
        return in_turn[:spare]

    def units(self, people: Sequence[Person]) -> list[tuple[Person, ...]]:
        """Those who move as one: a pair in `pairs`, and otherwise each alone."""
        if not self.drive.in_pairs:
            return [(person,) for person in people]
        return [(each, self.partners[each]) for each in people if each < self.partners[each]]

    def lot(self, what: str, person: Person) -> bytes:
        """One person's lot doesn't depend on who else is here, so a latecomer upsets nobody's."""
        return sha256(f"{self.seed} {what} {self.number} {person}".encode()).digest()


def pair_up(
    people: Sequence[Person], wanted: Sequence[Mapping[Person, Person]], seed: str
) -> dict[Person, Person]:
    """Partners for `pairs`: as wanted, the first wishes first, and the rest by lot.

    If the number is odd, the last to arrive of those with no partner is left over.
    """
    partners: dict[Person, Person] = {}
    for wishes in wanted:
        for one, other in wishes.items():
            if {one, other} <= set(people) - set(partners):
                partners |= {one: other, other: one}
    single = [person for person in people if person not in partners]
    single = single[: len(single) // 2 * 2]
    Random(seed).shuffle(single)
    drawn = dict(zip(single[::2], single[1::2], strict=True))
    return partners | drawn | {other: one for one, other in drawn.items()}
