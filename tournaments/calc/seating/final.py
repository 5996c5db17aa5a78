"""Who makes the final, and where everyone sits for it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tournaments.calc.seating.parties import parties_of, seat_parties, shares
from tournaments.calc.seating.room import Guest, Room
from tournaments.calc.standings import Standing


class Cut(NamedTuple):
    """`level` tie for the last `places` at the table. It is empty when the cut is clean."""

    through: list[Standing]
    level: list[Standing]
    places: int

    def lot(self, random: Random) -> list[Standing]:
        return random.sample(self.level, self.places)


def cut(standings: Sequence[Standing], size: int) -> Cut:
    if len(standings) <= size or standings[size].rank != standings[size - 1].rank:
        return Cut(list(standings[:size]), [], 0)
    line = standings[size].rank
    through = [each for each in standings if each.rank < line]
    return Cut(through, [each for each in standings if each.rank == line], size - len(through))


def table_for(room: Room, finalists: Sequence[Guest], game: str) -> int | None:
    """The table that disturbs the fewest people, or None if the final needs one of its own."""
    chosen = {guest.id for guest in finalists}

    def will_do(number: int) -> bool:
        table = room.tables[number]
        suits = table.game == game and table.places >= len(chosen)
        return suits and not obstacle(room, finalists, len(chosen), number)

    def merit(number: int) -> tuple[int, int]:
        guests = room.at(number)
        return sum(map(room.in_fixed_seat, guests)), sum(g.id in chosen or -1 for g in guests)

    return max(filter(will_do, room.tables), key=merit, default=None)


def obstacle(room: Room, sure: Sequence[Guest], size: int, table: int) -> str:
    """Why this table can't be cleared for a final of `size`, of whom these are sure of a seat."""
    if table not in room.tables:
        return f"Table {table} is not set out."
    for guest in room.at(table):
        if room.in_fixed_seat(guest) and guest not in sure:
            return f"{guest.name} has a fixed seat at table {table}."
    others = len(room.tiles.keys() | {guest.id for guest in sure}) - size
    if others > sum(each.places for number, each in room.tables.items() if number != table):
        return f"The other tables have too few chairs for those who would leave table {table}."
    return ""


def seat_final(room: Room, finalists: Sequence[Guest], table: int, random: Random) -> Room:
    """Finalists draw for seats. Those they displace go to the emptiest of the other tables."""
    after = room.copy()
    displaced = [guest for guest in room.at(table) if guest not in finalists]
    for guest in [*finalists, *displaced]:
        after.stand(guest)
    for guest in finalists:
        if guest.fixed and guest.fixed.table == table and after.is_free(guest.fixed):
            after.sit(guest, guest.fixed)
    for tile, guest in after.saved().items():
        if tile.table == table and guest in finalists and guest.companion in after.tiles:
            after.sit(guest, tile)
    drawing = parties_of(guest for guest in finalists if guest.id not in after.tiles)
    seat_parties(after, drawing, {table: len(finalists)}, random)
    after.tables[table] = replace(after.tables[table], final=True)
    _seat_the_rest(after, displaced, [n for n in after.ordinary if room.heads(n)], random)
    _seat_the_rest(after, displaced, after.ordinary, random)
    return after


def _seat_the_rest(room: Room, guests: list[Guest], tables: list[int], random: Random) -> None:
    standing = [guest for guest in guests if guest.id not in room.tiles]
    staying = {table: room.heads(table) for table in tables}
    counts = shares(room, sum(staying.values()) + len(standing), staying)
    seat_parties(room, parties_of(standing), counts, random)
