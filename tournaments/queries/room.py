from collections import defaultdict

from django.db.models import Q

from games.catalogue import GAMES
from games.outcome import Ending
from games.refusal import Refusal
from tournaments.calc.seating.bag import in_the_bag
from tournaments.calc.seating.room import Guest, Room, TableLayout, Tile
from tournaments.models import FixedSeat, Night, Player, Presence, Sitting, Stage, Visit


def refuse_in_a_drive(night: Night) -> None:
    if night.drive:
        raise Refusal("In a drive, the movement decides who sits where, and all play one game.")


def room_of(night: Night) -> Room:
    """The night's seats for its next games. A guest's id is their player's."""
    refuse_in_a_drive(night)
    visits = list(night.visits.select_related("player", "table").order_by("arrived_at", "id"))
    here = [visit for visit in visits if visit.presence != Presence.HOME]
    fixed = fixed_tiles(night)
    awaited = (
        Player.objects.filter(Q(pk__in=fixed) | Q(companion__isnull=False))
        .filter(retired=False, erased=False)
        .exclude(visits__night=night)
    )
    guests = [_guest(each, fixed) for each in (*(visit.player for visit in here), *awaited)]
    tiles = {visit.player_id: tile for visit in here if (tile := tile_of(visit))}
    in_use = list(night.tables.filter(in_use=True))
    sizes = {game: sizes_of(game, night) for game in {table.game for table in in_use}}
    tables = [
        TableLayout(table.number, table.chairs, table.game, sizes[table.game], table.final)
        for table in in_use
    ]
    drawing_again = night.real_tiles and len(here) - len(tiles) > 1  # these are no latecomers
    return Room(tables, guests, tiles, playing=night.stage != Stage.CHECK_IN and not drawing_again)


def fixed_tiles(night: Night) -> dict[int, Tile]:
    """Those of the night's group, by player."""
    seats = FixedSeat.objects.filter(group=night.group_id)
    return {each.player_id: Tile(each.table, each.seat) for each in seats}


def guest_of(player: Player, night: Night) -> Guest:
    return _guest(player, fixed_tiles(night))


def _guest(player: Player, fixed: dict[int, Tile]) -> Guest:
    return Guest(player.pk, player.label, player.is_host, fixed.get(player.pk), player.companion_id)


def tile_of(visit: Visit) -> Tile | None:
    return Tile(visit.table.number, visit.seat) if visit.table and visit.seat else None


def opened_for(night: Night, room: Room, player: Player) -> int:
    """Before play, the table that this player has to themselves since the others are full, or 0."""
    tile = room.tiles.get(player.pk)
    if night.stage != Stage.CHECK_IN or night.real_tiles or not tile or room.heads(tile.table) > 1:
        return 0
    others = [number for number in room.ordinary if number != tile.table]
    full = all(each.table == tile.table for each in in_the_bag(room))
    return tile.table if others and full and not room.in_fixed_seat(guest_of(player, night)) else 0


def sizes_of(game: str, night: Night) -> range:
    """How many can play this game, under the house rules."""
    kind = GAMES[game]
    return kind.sizes(kind.rules_type.read(night.group.rules(game, night)))


def table_mates(night: Night) -> list[list[int]]:
    """The players of each of tonight's games."""
    games = defaultdict(list)
    sittings = Sitting.objects.filter(visit__night=night).exclude(game__ending=Ending.CANCELLED)
    for game, player in sittings.values_list("game", "visit__player"):
        games[game].append(player)
    return list(games.values())
