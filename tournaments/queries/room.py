from django.db.models import Q

from games.catalogue import GAMES
from tournaments.calc.seating.room import Guest, Room, Setting, Tile
from tournaments.models import Club, Night, Player, Presence, Stage, Table, Visit


def room_of(night: Night) -> Room:
    """The night's seats for its next games. A guest's id is their player's."""
    visits = list(night.visits.select_related("player", "table").order_by("arrived_at", "id"))
    here = [visit for visit in visits if visit.presence != Presence.HOME]
    awaited = (
        Player.objects.filter(Q(fixed_table__isnull=False) | Q(companion__isnull=False))
        .filter(retired=False, erased=False)
        .exclude(visits__night=night)
    )
    guests = map(guest_of, [*(visit.player for visit in here), *awaited])
    tiles = {visit.player_id: tile for visit in here if (tile := tile_of(visit))}
    club = Club.objects.get()
    tables = [
        Setting(table.number, table.chairs, table.game, sizes_at(table, club, night), table.final)
        for table in night.tables.filter(in_use=True)
    ]
    return Room(tables, guests, tiles, playing=night.stage != Stage.CHECK_IN)


def guest_of(player: Player) -> Guest:
    table, seat = player.fixed_table, player.fixed_seat
    fixed = Tile(table, seat) if table and seat else None
    return Guest(player.pk, player.label, player.is_host, fixed, player.companion_id)


def tile_of(visit: Visit) -> Tile | None:
    return Tile(visit.table.number, visit.seat) if visit.table and visit.seat else None


def sizes_at(table: Table, club: Club, night: Night) -> range:
    """How many can play this table's next game, under the house rules."""
    kind = GAMES[table.game]
    return kind.sizes(kind.rules_type.read(club.rules(table.game, night)))
