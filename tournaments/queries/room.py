from collections import defaultdict

from django.db.models import Q

from games.catalogue import GAMES
from games.outcome import Ending
from tournaments.calc.seating.room import Guest, Room, Setting, Tile
from tournaments.models import Club, Night, Player, Presence, Sitting, Stage, Visit
from tournaments.queries.prepared import fetch


def room_of(night: Night) -> Room:
    """The night's seats for its next games. A guest's id is their player's."""
    visits = fetch(night.visits.select_related("player", "table").order_by("arrived_at", "id"))
    here = [visit for visit in visits if visit.presence != Presence.HOME]
    awaited = (
        Player.objects.filter(Q(fixed_table__isnull=False) | Q(companion__isnull=False))
        .filter(retired=False, erased=False)
        .exclude(visits__night=night)
    )
    guests = map(guest_of, [*(visit.player for visit in here), *awaited])
    tiles = {visit.player_id: tile for visit in here if (tile := tile_of(visit))}
    club = Club.objects.get()
    in_use = list(night.tables.filter(in_use=True))
    sizes = {game: sizes_of(game, club, night) for game in {table.game for table in in_use}}
    tables = [
        Setting(table.number, table.chairs, table.game, sizes[table.game], table.final)
        for table in in_use
    ]
    redrawing = night.real_tiles and len(here) - len(tiles) > 1  # these are no latecomers
    return Room(tables, guests, tiles, playing=night.stage != Stage.CHECK_IN and not redrawing)


def guest_of(player: Player) -> Guest:
    table, seat = player.fixed_table, player.fixed_seat
    fixed = Tile(table, seat) if table and seat else None
    return Guest(player.pk, player.label, player.is_host, fixed, player.companion_id)


def tile_of(visit: Visit) -> Tile | None:
    return Tile(visit.table.number, visit.seat) if visit.table and visit.seat else None


def sizes_of(game: str, club: Club, night: Night) -> range:
    """How many can play this game, under the house rules."""
    kind = GAMES[game]
    return kind.sizes(kind.rules_type.read(club.rules(game, night)))


def table_mates(night: Night) -> list[list[int]]:
    """The players of each of tonight's games."""
    games = defaultdict(list)
    sittings = Sitting.objects.filter(visit__night=night).exclude(game__ending=Ending.CANCELLED)
    for game, player in sittings.values_list("game", "visit__player"):
        games[game].append(player)
    return list(games.values())
