"""What the seating does not honor, in sentences. These hold however the seats came about."""

from games.words import agree, join
from tournaments.calc.names import by_name
from tournaments.calc.seating.bag import emptiest, in_the_bag
from tournaments.calc.seating.room import Guest, Room, Tile


def unmet(room: Room, guest: Guest) -> list[str]:
    tile = room.tiles.get(guest.id)
    if tile is None:
        return []
    return [*_fixed_seat(room, guest, tile), *_companion(room, guest, tile)]


def advice(room: Room, guest: Guest) -> list[str]:
    """What a real tile must be, to honor the wishes of someone who has yet to draw one."""
    sentences = []
    if guest.fixed and not room.is_free(guest.fixed):
        sentences.append(f"Their fixed seat, {guest.fixed}, isn’t free tonight.")
    wanting = [str(n) for n in room.ordinary if not room.hosted(n) and room.free(n)]
    if guest.host and wanting:
        sentences.append(f"As a host, they should draw for table {join(wanting, 'or')}.")
    elif room.playing and (fewest := emptiest(room, bag := in_the_bag(room))) != bag:
        tables = map(str, sorted({tile.table for tile in fewest}))
        sentences.append(f"To keep the tables even, draw for table {join(tables, 'or')}.")
    return sentences


def to_hold_out(room: Room, guest: Guest) -> list[str]:
    """The real tile that is kept for a companion, now that this guest has a seat."""
    return [
        f"Take the tile for {tile} out of the bag. It is kept for {owner.name}."
        for tile, owner in room.saved().items()
        if owner.companion == guest.id and owner.fixed != tile
    ]


def all_unmet(room: Room) -> list[str]:
    sentences = (sentence for guest in room.guests.values() for sentence in unmet(room, guest))
    return list(dict.fromkeys(sentences))


def hostless(room: Room) -> list[int]:
    """None on a night with no hosts at all: many clubs mark none."""
    tables = [n for n in room.ordinary if room.heads(n) and not room.hosted(n)]
    return tables if any(map(room.hosted, room.tables)) else []


def without_a_host(room: Room) -> list[str]:
    if not (tables := hostless(room)):
        return []
    numbers = join(map(str, tables))
    return [agree(tables, f"Table {numbers} has no host.", f"Tables {numbers} have no host.")]


def side_by_side(room: Room, one: Guest, other: Guest) -> bool:
    """Both have seats. Empty chairs between them don't count."""
    here, there = room.tiles[one.id], room.tiles[other.id]
    if here.table != there.table:
        return False
    ring = sorted(room.seats[here.table])
    return abs(ring.index(here.seat) - ring.index(there.seat)) in (1, len(ring) - 1)


def _fixed_seat(room: Room, guest: Guest, tile: Tile) -> list[str]:
    if guest.fixed is None or guest.fixed == tile:
        return []
    if not room.exists(guest.fixed):
        return [f"{guest.name}’s fixed seat, {guest.fixed}, is not set out tonight."]
    if holder := room.holder(guest.fixed):
        return [f"{guest.name}’s fixed seat, {guest.fixed}, is taken by {holder.name}."]
    return [f"{guest.name} is at {tile}, away from their fixed seat at {guest.fixed}."]


def _companion(room: Room, guest: Guest, tile: Tile) -> list[str]:
    companion = room.companion(guest)
    theirs = companion and room.tiles.get(companion.id)
    if not companion or not theirs:
        return []
    both = join(by_name((guest.name, companion.name)))
    if theirs.table != tile.table:
        return [f"{both} are companions, but sit at different tables."]
    if side_by_side(room, guest, companion):
        return []
    return [f"{both} are companions, but are not side by side."]
