"""Drawing one person's tile."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import TypeVar

from games.refusal import Refusal
from tournaments.calc.seating.room import Guest, Room, Tile

T = TypeVar("T")


class OutOfTiles(Refusal):
    def __init__(self, guest: Guest) -> None:
        super().__init__(f"There is no tile left for {guest.name}. Add chairs or open a table.")


def draw(room: Room, guest: Guest, random: Random) -> Tile:
    """The seat saved for this guest, or else any free seat at the emptiest tables that suit."""
    if own := saved_for(room, guest):
        return own
    tiles = _suiting(room, guest, in_the_bag(room))
    if not tiles:
        raise OutOfTiles(guest)
    return random.choice(tiles)


def saved_for(room: Room, guest: Guest) -> Tile | None:
    return next((tile for tile, owner in room.saved().items() if owner.id == guest.id), None)


def in_the_bag(room: Room) -> list[Tile]:
    """Every tile that is neither taken nor saved."""
    saved = room.saved()
    # A game for four can fill a table before its chairs run out.
    promised = Counter(tile.table for tile in saved)
    tables = [n for n in room.ordinary if room.heads(n) + promised[n] < room.tables[n].places]
    tiles = [tile for table in tables for tile in room.free(table) if tile not in saved]
    # A latecomer would have nobody to play with at an empty table.
    return prefer(tiles, lambda tile: room.heads(tile.table) > 0) if room.playing else tiles


def emptiest(room: Room, tiles: list[Tile]) -> list[Tile]:
    fewest = min((room.heads(tile.table) for tile in tiles), default=0)
    return [tile for tile in tiles if room.heads(tile.table) == fewest]


def prefer(choices: list[T], wish: Callable[[T], bool]) -> list[T]:
    """Those that meet the wish or, if none does, all of them."""
    return [choice for choice in choices if wish(choice)] or choices


def _suiting(room: Room, guest: Guest, tiles: list[Tile]) -> list[Tile]:
    companion, free = room.companion(guest), set(tiles)
    if companion and (theirs := room.tiles.get(companion.id)):
        tiles = prefer(tiles, lambda tile: tile.table == theirs.table)
    elif companion:
        tiles = prefer(tiles, lambda tile: _takes_two(room, tile, free))
    if guest.host or (companion and companion.host):
        awaiting = {tile.table for tile, owner in room.saved().items() if owner.host}
        hosted = awaiting | set(filter(room.hosted, room.tables))
        tiles = prefer(tiles, lambda tile: tile.table not in hosted)
    tiles = emptiest(room, tiles)
    return prefer(tiles, lambda tile: room.beside(tile)[0] in free) if companion else tiles


def _takes_two(room: Room, tile: Tile, free: set[Tile]) -> bool:
    spare = room.tables[tile.table].places - room.heads(tile.table)
    return spare > 1 and not free.isdisjoint(room.beside(tile))
