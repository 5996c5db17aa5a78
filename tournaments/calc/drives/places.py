"""Where people are in one game of a drive."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import count, islice
from typing import NamedTuple


class Place(NamedTuple):
    """Until enough tables have finished, the seat or the table may be 0: not yet known."""

    table: int = 0
    seat: int = 0
    bye: bool = False

    def __str__(self) -> str:
        if self.bye:
            return "a bye"
        if self.seat:
            return f"table {self.table}, seat {self.seat}"
        return f"table {self.table}" if self.table else "not known yet"

    @property
    def opposite(self) -> "Place":
        """The partner's chair, at a table of four."""
        return Place(self.table, (self.seat + 1) % 4 + 1)


BYE = Place(bye=True)
UNKNOWN = Place()

Person = int
Card = list[Place | None]  # one person's place in each game, or None where they miss it
Seating = dict[Person, Place]  # of everyone who is in for one game


def by_table(seating: Mapping[Person, Place]) -> dict[int, dict[int, Person]]:
    """Who is known to have which seat, in order of table and seat."""
    tables: dict[int, dict[int, Person]] = defaultdict(dict)
    for person in sorted(seating, key=seating.__getitem__):
        if seating[person].seat:
            tables[seating[person].table][seating[person].seat] = person
    return dict(tables)


def partners_in(seating: Mapping[Person, Place]) -> dict[Person, Person]:
    holders = {place: person for person, place in seating.items() if place.seat}
    return {each: holders[at.opposite] for at, each in holders.items() if at.opposite in holders}


def free_tables(taken: Collection[int], how_many: int) -> list[int]:
    return list(islice((table for table in count(1) if table not in taken), how_many))


def tables_of(seating: Mapping[Person, Place], size: int) -> list[int]:
    """Every table in the game, with those at which no seat is known yet."""
    known = by_table(seating)
    playing = sum(not place.bye for place in seating.values())
    return sorted([*known, *free_tables(known, playing // size - len(known))])
