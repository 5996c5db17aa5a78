"""The tables, who sits at them, and who has asked for what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Tile(NamedTuple):
    table: int
    seat: int

    def __str__(self) -> str:
        return f"table {self.table}, seat {self.seat}"


@dataclass(frozen=True)
class Guest:
    id: int
    name: str
    host: bool = False
    fixed: Tile | None = None
    companion: int | None = None


@dataclass(frozen=True)
class TableLayout:
    """One table, as it is laid for its next game."""

    number: int
    chairs: int
    game: str = ""
    sizes: range = range(2, 13)  # how many can play that game
    final: bool = False  # kept for the finalists, so no draw touches it

    @property
    def places(self) -> int:
        return min(self.chairs, self.sizes[-1])

    @property
    def can_grow(self) -> bool:
        return self.chairs < self.sizes[-1]


class Room:
    """`guests` are those who are here, earliest first, and those who may yet come."""

    def __init__(
        self,
        tables: Iterable[TableLayout],
        guests: Iterable[Guest] = (),
        tiles: Mapping[int, Tile] | None = None,
        *,
        playing: bool = False,
    ) -> None:
        self.tables = {table.number: table for table in tables}
        self.guests = {guest.id: guest for guest in guests}
        self.playing = playing
        self.tiles: dict[int, Tile] = {}
        self.seats: dict[int, dict[int, Guest]] = {number: {} for number in self.tables}
        for guest, tile in (tiles or {}).items():
            self.sit(self.guests[guest], tile)

    def copy(self) -> "Room":
        return Room(self.tables.values(), self.guests.values(), self.tiles, playing=self.playing)

    def sit(self, guest: Guest, tile: Tile) -> None:
        self.stand(guest)
        self.tiles[guest.id] = tile
        self.seats[tile.table][tile.seat] = guest

    def stand(self, guest: Guest) -> None:
        if tile := self.tiles.pop(guest.id, None):
            del self.seats[tile.table][tile.seat]

    @property
    def ordinary(self) -> list[int]:
        """Every table but the final's."""
        return [number for number, table in self.tables.items() if not table.final]

    @property
    def too_big(self) -> list[int]:
        """Tables with more people than their next game takes."""
        return [n for n, table in self.tables.items() if self.heads(n) > table.sizes[-1]]

    def at(self, table: int) -> list[Guest]:
        return list(self.seats[table].values())

    def heads(self, table: int) -> int:
        return len(self.seats[table])

    def hosted(self, table: int) -> bool:
        return any(guest.host for guest in self.seats[table].values())

    def exists(self, tile: Tile) -> bool:
        return tile.table in self.tables and 1 <= tile.seat <= self.tables[tile.table].chairs

    def holder(self, tile: Tile) -> Guest | None:
        return self.seats.get(tile.table, {}).get(tile.seat)

    def is_free(self, tile: Tile) -> bool:
        """Whether a draw may give this seat out."""
        if not self.exists(tile) or self.holder(tile):
            return False
        table = self.tables[tile.table]
        return not table.final and self.heads(tile.table) < table.places

    def free(self, table: int) -> list[Tile]:
        tiles = (Tile(table, seat) for seat in range(1, self.tables[table].places + 1))
        return [tile for tile in tiles if self.is_free(tile)]

    def beside(self, tile: Tile) -> list[Tile]:
        """The chairs on either side. The first pairs off 1 with 2 and 3 with 4, leaving no gaps."""
        chairs = self.tables[tile.table].chairs
        steps = (1, -1) if tile.seat % 2 and tile.seat < chairs else (-1, 1)
        return [Tile(tile.table, (tile.seat + step - 1) % chairs + 1) for step in steps]

    def companion(self, guest: Guest) -> Guest | None:
        return None if guest.companion is None else self.guests.get(guest.companion)

    def in_fixed_seat(self, guest: Guest) -> bool:
        return guest.fixed is not None and self.tiles.get(guest.id) == guest.fixed

    def saved(self) -> dict[Tile, Guest]:
        """Free seats kept for those who have none yet: their own, or one beside their companion."""
        awaited = [guest for guest in self.guests.values() if guest.id not in self.tiles]
        saved = {each.fixed: each for each in awaited if each.fixed and self.is_free(each.fixed)}
        places = self.tiles | {guest.id: tile for tile, guest in saved.items()}
        for guest in awaited:
            if guest.id not in places and guest.companion in places:
                sides = self.beside(places[guest.companion])
                if free := [tile for tile in sides if self.is_free(tile) and tile not in saved]:
                    saved[free[0]] = guest
        return saved
