"""The fewest moves that leave tables playing the same game within one player of each other."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from tournaments.calc.seating.parties import Party, has_host, parties_of, seat_parties, shares
from tournaments.calc.seating.room import Guest, Room, Tile

# Companions who move together can overshoot a table's share, which another pass puts right.
PASSES = 3


class Aim(StrEnum):
    FEWEST_MOVES = "moves"
    FEWEST_TABLES = "fewer"
    EVERY_TABLE = "all"


class Move(NamedTuple):
    guest: Guest
    old: Tile
    new: Tile


class Plan(NamedTuple):
    room: Room  # as it would be
    moves: list[Move]
    put_away: list[int]

    @property
    def key(self) -> str:
        """Says whether the plan that was accepted is still the one that would be made."""
        return " ".join(f"{guest.id}:{new.table}.{new.seat}" for guest, _, new in self.moves)


def even_out(room: Room, aim: Aim = Aim.FEWEST_MOVES, among: list[int] | None = None) -> Plan:
    """Nobody leaves a fixed seat. The same room always gets the same plan."""
    after, random = room.copy(), Random(0)
    put_away: list[int] = []
    for tables in _by_game(room, among or room.ordinary):
        kept = _worth_keeping(after, tables, aim)
        for _ in range(PASSES):
            _level(after, tables, kept, random)
        put_away += [table for table in tables if table not in kept and not after.heads(table)]
    moves = moves_between(room, after)
    # Moving someone within their own table evens nothing.
    if all(old.table == new.table for _, old, new in moves):
        return Plan(room, [], [])
    return Plan(after, moves, sorted(put_away))


def moves_between(before: Room, after: Room) -> list[Move]:
    moves = (
        Move(after.guests[guest], before.tiles[guest], tile)
        for guest, tile in after.tiles.items()
        if before.tiles.get(guest, tile) != tile
    )
    return sorted(moves, key=lambda move: move.old)


def _by_game(room: Room, tables: list[int]) -> list[list[int]]:
    groups = defaultdict(list)
    for table in tables:
        groups[room.tables[table].game].append(table)
    return list(groups.values())


def _worth_keeping(room: Room, tables: list[int], aim: Aim) -> set[int]:
    people = sum(map(room.heads, tables))
    fewest = room.tables[tables[0]].sizes[0]
    best: tuple[int, set[int]] | None = None
    for kept in _fewer_and_fewer(room, tables):
        if aim is Aim.FEWEST_TABLES or len(kept) * fewest > people:
            continue
        counts = _shares(room, tables, kept)
        moves = sum(max(0, room.heads(table) - counts.get(table, 0)) for table in tables)
        if best and (moves > best[0] or aim is Aim.EVERY_TABLE):
            break
        if not best or moves < best[0]:
            best = moves, set(kept)
    return best[1] if best else kept


def _fewer_and_fewer(room: Room, tables: list[int]) -> Iterator[set[int]]:
    """All the tables, then without the emptiest that can be spared, and so on."""
    kept = set(tables)
    spare = sum(room.tables[table].places - room.heads(table) for table in tables)
    yield kept
    for table in sorted(tables, key=lambda table: (room.heads(table), -table)):
        places = room.tables[table].places
        if places <= spare and len(kept) > 1 and not _staying(room, table):
            spare -= places
            kept.remove(table)
            yield kept


def _shares(room: Room, tables: list[int], kept: set[int]) -> dict[int, int]:
    staying = {table: _staying(room, table) for table in tables if table in kept}
    return shares(room, sum(map(room.heads, tables)), staying)


def _level(room: Room, tables: list[int], kept: set[int], random: Random) -> None:
    counts = _shares(room, tables, kept)
    wanted = sum(max(0, count - room.heads(table)) for table, count in counts.items())
    hosts_wanted = sum(room.heads(n) < count and not room.hosted(n) for n, count in counts.items())
    movers: list[Party] = []
    for table in tables:
        # With too few chairs in the whole room, some must stay where they are.
        surplus = min(wanted, room.heads(table) - counts.get(table, 0))
        leaving = list(_leaving(room, table, surplus, send_host=hosts_wanted > 0))
        wanted -= sum(map(len, leaving))
        hosts_wanted -= sum(map(has_host, leaving))
        movers += leaving
    seat_parties(room, movers, _short_first(room, counts), random)


def _short_first(room: Room, counts: Mapping[int, int]) -> dict[int, int]:
    return dict(sorted(counts.items(), key=lambda each: room.heads(each[0]) - each[1]))


def _leaving(room: Room, table: int, surplus: int, *, send_host: bool) -> Iterator[Party]:
    """Stand up a spare host if one is wanted, then singles, then pairs; the only host last."""
    parties = _movable(room, table)
    while fitting := [party for party in parties if len(party) <= surplus]:
        hosts = sum(guest.host for guest in room.at(table))
        spare_host = send_host and hosts > 1
        party = min(fitting, key=lambda party: (has_host(party) != spare_host, len(party)))
        parties.remove(party)
        surplus -= len(party)
        send_host = send_host and not has_host(party)
        for guest in party:
            room.stand(guest)
        yield party


def _movable(room: Room, table: int) -> list[Party]:
    """The last to sit down first: they have had the least time to settle."""
    parties = parties_of(reversed(room.at(table)))
    return [party for party in parties if not any(map(room.in_fixed_seat, party))]


def _staying(room: Room, table: int) -> int:
    return room.heads(table) - sum(map(len, _movable(room, table)))
