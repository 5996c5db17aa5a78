"""Honoring a fixed seat or a companion for someone who has a seat already."""

from tournaments.calc.seating.room import Guest, Room, Tile
from tournaments.calc.seating.wishes import side_by_side


def honor(room: Room, guest: Guest) -> Room:
    """Whoever is in the way swaps with them. The final's table is left as it is."""
    room = room.copy()
    if guest.fixed and _can_move(room, guest, guest.fixed):
        _swap(room, guest, guest.fixed)
    companion = room.companion(guest)
    if companion and companion.id in room.tiles and guest.id in room.tiles:
        _bring_together(room, guest, companion)
    return room


def _bring_together(room: Room, guest: Guest, companion: Guest) -> None:
    if side_by_side(room, guest, companion):
        return
    ways = [
        (mover, tile)
        for mover, stayer in ((guest, companion), (companion, guest))
        for tile in room.beside(room.tiles[stayer.id])
        if not room.in_fixed_seat(mover) and _can_move(room, mover, tile)
        if not ((holder := room.holder(tile)) and (room.in_fixed_seat(holder) or holder.companion))
    ]
    if ways:
        _swap(room, *min(ways, key=lambda way: room.holder(way[1]) is not None))


def _can_move(room: Room, guest: Guest, tile: Tile) -> bool:
    old = room.tiles.get(guest.id)
    if old is None or not room.exists(tile) or not {old.table, tile.table} <= set(room.ordinary):
        return False
    return old.table == tile.table or room.is_free(tile) or room.holder(tile) is not None


def _swap(room: Room, guest: Guest, tile: Tile) -> None:
    old, holder = room.tiles[guest.id], room.holder(tile)
    room.stand(guest)
    if holder:
        room.sit(holder, old)
    room.sit(guest, tile)
