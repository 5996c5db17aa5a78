"""A fresh draw for the whole room, which keeps tonight's table-mates apart where it can."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import permutations
from random import Random

from games.refusal import Refusal
from tournaments.calc.seating.parties import Party, parties_of, seat_parties, shape, shares
from tournaments.calc.seating.room import Guest, Room

# Each party weighs a fixed number of swaps, so the work grows in step with the room.
PASSES = 12
TRIES = 12

Met = Counter[tuple[int, int]]


def draw_again(room: Room, tonight: Iterable[Iterable[int]], random: Random) -> Room:
    """`tonight` lists who played together in each game so far. Empty tables stay empty."""
    tables = [table for table in room.ordinary if room.heads(table)]
    guests = [guest for table in tables for guest in room.at(table)]
    sitting_together = ([guest.id for guest in room.at(table)] for table in tables)
    met = Counter(
        pair for group in [*tonight, *sitting_together] for pair in permutations(group, 2)
    )
    after = cleared(room)
    tables += [table for table in after.ordinary if after.heads(table) and table not in tables]
    parties = parties_of(guest for guest in guests if guest.id not in after.tiles)
    random.shuffle(parties)
    random.shuffle(tables)
    counts = shares(room, len(guests), {table: after.heads(table) for table in tables})
    seat_parties(after, parties, counts, random)
    if any(guest.id not in after.tiles for guest in guests):
        raise Refusal("A table has more players than its game allows. Split it, then draw again.")
    _mingle(after, [party for party in parties if _together(after, party)], met, random)
    return after


def cleared(room: Room) -> Room:
    """The room with only those seated who draw no tile: the finalists, and fixed seats."""
    after = room.copy()
    guests = [guest for table in room.ordinary for guest in room.at(table)]
    for guest in guests:
        after.stand(guest)
    for guest in guests:
        if guest.fixed and after.is_free(guest.fixed):
            after.sit(guest, guest.fixed)
    here = {guest.id for guest in guests}
    for tile, guest in after.saved().items():
        if guest.id in here and guest.companion in after.tiles and after.is_free(tile):
            after.sit(guest, tile)
    return after


def _together(room: Room, party: Party) -> bool:
    return room.tiles[party[0].id].table == room.tiles[party[-1].id].table


def _mingle(room: Room, parties: list[Party], met: Met, random: Random) -> None:
    """Swap parties between tables for as long as that brings no more old table-mates together."""
    alike = defaultdict(list)
    for party in parties:
        alike[shape(party)].append(party)

    def meetings(party: Party, in_place_of: Party) -> int:
        table = room.seats[room.tiles[in_place_of[0].id].table].values()
        gone = {guest.id for guest in in_place_of}
        return sum(
            met[one.id, other.id] for other in table if other.id not in gone for one in party
        )

    def gain(one: Party, other: Party) -> int:
        as_seated = meetings(one, one) + meetings(other, other)
        return as_seated - meetings(one, other) - meetings(other, one)

    for party in parties * PASSES:
        if meetings(party, party):
            tried = random.choices(alike[shape(party)], k=TRIES)
            gains = {o: gain(party, o) for o in tried if not _together(room, party + o)}
            best = max(gains, key=gains.__getitem__, default=None)
            if best and gains[best] >= 0:
                _exchange(room, party + best, best + party)


def _exchange(room: Room, guests: tuple[Guest, ...], places_of: tuple[Guest, ...]) -> None:
    tiles = [room.tiles[guest.id] for guest in places_of]
    for guest in guests:
        room.stand(guest)
    for guest, tile in zip(guests, tiles, strict=True):
        room.sit(guest, tile)
