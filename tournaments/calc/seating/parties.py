"""Seating many people at once. Companions go as a party of two, and everyone else alone."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random

from tournaments.calc.seating.bag import prefer
from tournaments.calc.seating.room import Guest, Room, Tile

Party = tuple[Guest, ...]


def parties_of(guests: Iterable[Guest]) -> list[Party]:
    waiting = {guest.id: guest for guest in guests}
    parties: list[Party] = []
    for key in list(waiting):
        if guest := waiting.pop(key, None):
            companion = None if guest.companion is None else waiting.pop(guest.companion, None)
            parties.append((guest, companion) if companion else (guest,))
    return parties


def has_host(party: Party) -> bool:
    return any(guest.host for guest in party)


def shape(party: Party) -> tuple[bool, int]:
    """Parties of one shape can change places without upsetting anything."""
    return has_host(party), len(party)


def shares(room: Room, people: int, staying: Mapping[int, int]) -> dict[int, int]:
    """The most even head counts for these tables, which each keep at least those staying.

    The odd ones go to the tables that are fullest now. Any who don't fit are left uncounted.
    """
    counts = dict(staying)
    queue = [(count, -room.heads(table), table) for table, count in counts.items()]
    heapq.heapify(queue)
    people -= sum(counts.values())
    while people > 0 and queue:
        count, fullness, table = heapq.heappop(queue)
        if count < room.tables[table].places:
            counts[table] += 1
            people -= 1
            heapq.heappush(queue, (count + 1, fullness, table))
    return counts


def seat_parties(
    room: Room, parties: Iterable[Party], counts: Mapping[int, int], random: Random
) -> None:
    """Bring tables up to these head counts, giving way on one wish at a time where it must."""
    waiting = list(parties)
    saved = set(room.saved())

    def fits(table: int, party: Party) -> bool:
        return room.heads(table) + len(party) <= room.tables[table].places

    def together(table: int, party: Party) -> bool:
        return fits(table, party) and bool(_runs(room, table, len(party)))

    def even(table: int, party: Party) -> bool:
        return room.heads(table) + len(party) <= counts[table] and together(table, party)

    def ideal(table: int, party: Party) -> bool:
        return even(table, party) and not (has_host(party) and room.hosted(table))

    for kind in ((True, 2), (True, 1), (False, 2), (False, 1)):
        group = [party for party in waiting if shape(party) == kind]
        for wish in (ideal, even, together, fits):
            _deal(group, counts, wish, partial(_sit, room, saved, random))
        waiting += [(guest,) for party in group if len(party) > 1 for guest in party]


def _deal(
    parties: list[Party],
    tables: Iterable[int],
    wish: Callable[[int, Party], bool],
    sit: Callable[[int, Party], None],
) -> None:
    """Go round the tables. One that won't do never will, since tables only fill."""
    queue = deque(tables)
    while parties and queue:
        table = queue.popleft()
        if wish(table, parties[-1]):
            sit(table, parties.pop())
            queue.append(table)


def _sit(room: Room, saved: set[Tile], random: Random, table: int, party: Party) -> None:
    runs = _runs(room, table, len(party)) or [tuple(room.free(table)[: len(party)])]
    runs = prefer(runs, saved.isdisjoint)
    if len(party) > 1:
        runs = prefer(runs, lambda run: room.beside(run[1])[0] == run[0])
    for guest, tile in zip(party, random.choice(runs), strict=True):
        room.sit(guest, tile)


def _runs(room: Room, table: int, length: int) -> list[tuple[Tile, ...]]:
    """Every way to give a party free seats side by side."""
    free = room.free(table)
    if length == 1:
        return [(tile,) for tile in free]
    return [(tile, other) for tile in free for other in room.beside(tile) if other in free]
