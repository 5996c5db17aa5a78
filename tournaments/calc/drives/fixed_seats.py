"""Giving each person with a fixed seat a chair that the movement lets them keep all night."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.places import Person, Place, Seating


class Snag(Enum):
    """A sentence for the desk, about `name`, who asked for the chair `wish` and has `place`."""

    NO_CHAIR = "Tonight has no {wish}, so {name} keeps {place} instead."
    CLASH = (
        "The fixed seats at table {wish.table} can't all be kept, so {name} keeps {place} instead."
    )
    NOT_KEPT = "There are too many fixed seats for the tables, so {name} may have to move."
    OPPOSITE = "{name} sits opposite another fixed seat, so those two are partners all night."


class KeptSeats(NamedTuple):
    chairs: Seating
    snags: dict[Person, Snag]


def keep_seats(
    drive: Drive,
    wishes: Mapping[Person, Place],
    tables: Sequence[int],
    partners: Mapping[Person, Person],
) -> KeptSeats:
    """Earlier wishes come first. One that can't be met gets another chair, at a quiet table."""
    room = [Place(table, seat) for table in tables for seat in range(1, drive.size + 1)]
    kept = KeptSeats({}, {})

    def can_keep(person: Person, chair: Place) -> bool:
        if chair in kept.chairs.values():
            return False
        beside = _at(chair.table, kept.chairs)
        if drive.in_pairs:
            partner = kept.chairs.get(partners[person])
            return chair == partner.opposite if partner else not beside
        return drive.by_chart or len(beside) < 2

    def faces_one(chair: Place) -> bool:
        return drive.partners and not drive.in_pairs and chair.opposite in kept.chairs.values()

    for person, wish in wishes.items():
        if wish in room and can_keep(person, wish):
            if faces_one(wish):
                kept.snags[person] = Snag.OPPOSITE
            kept.chairs[person] = wish
    for person in [each for each in wishes if each not in kept.chairs]:
        others = [chair for chair in room if can_keep(person, chair) and not faces_one(chair)]
        if others:
            kept.chairs[person] = min(others, key=lambda c: (len(_at(c.table, kept.chairs)), c))
            kept.snags[person] = Snag.CLASH if wishes[person] in room else Snag.NO_CHAIR
        else:
            kept.snags[person] = Snag.NOT_KEPT
    return kept


def _at(table: int, chairs: Mapping[Person, Place]) -> Collection[Person]:
    return [person for person, chair in chairs.items() if chair.table == table]
