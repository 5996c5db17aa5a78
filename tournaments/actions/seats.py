"""Changing seats. They change at once, for the next game: a running game keeps its players."""

from random import Random, SystemRandom

from django.db import transaction
from django.utils import timezone

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.calc.seating import evening, redraw
from tournaments.calc.seating.evening import Aim, Plan
from tournaments.calc.seating.room import Room, Tile
from tournaments.models import Night, Presence, Visit
from tournaments.queries.room import room_of, table_mates, tile_of


@transaction.atomic
def move(visit: Visit, tile: Tile) -> None:
    """To a free seat. This also gives a first seat to someone who drew a real tile."""
    visit = _present(lock_visit(visit))
    if tile_of(visit) != tile:
        room = room_of(visit.night)
        check_free(room, tile)
        room.sit(room.guests[visit.player_id], tile)
        store_seats(visit.night, room)


@transaction.atomic
def swap_seats(one: Visit, other: Visit) -> None:
    one, other = _present(lock_visit(one)), _present(lock_visit(other))
    if one == other or one.night != other.night:
        raise Refusal("Choose two different people who are here on the same night.")
    _stand_up([one, other])
    Visit.objects.filter(pk=other.pk).update(table=one.table, seat=one.seat)
    Visit.objects.filter(pk=one.pk).update(table=other.table, seat=other.seat)


@transaction.atomic
def even_out(night: Night, aim: Aim = Aim.FEWEST_MOVES, accepted: str | None = None) -> Plan:
    """`accepted` is the key of the plan that the organizer saw."""
    night = lock_night(night)
    plan = evening.even_out(room_of(night), aim)
    if accepted not in (None, plan.key):
        raise Refusal("The seats changed after that list was made, so nobody was moved.")
    store_seats(night, plan.room)
    night.tables.filter(number__in=plan.put_away).update(in_use=False)
    return plan


@transaction.atomic
def draw_again(night: Night, random: Random | None = None) -> None:
    night = lock_night(night)
    store_seats(
        night, redraw.draw_again(room_of(night), table_mates(night), random or SystemRandom())
    )
    night.tables.update(new_draw=True)


@transaction.atomic
def collect_tiles(night: Night) -> None:
    """Draw again with real tiles: all but the fixed seats are cleared, to be tapped in afresh."""
    night = lock_night(night)
    store_seats(night, redraw.cleared(room_of(night)))
    night.tables.update(new_draw=True)


def lock_visit(visit: Visit) -> Visit:
    night = lock_night(visit.night)
    fresh = night.visits.select_related("player", "table").filter(pk=visit.pk).first()
    if fresh is None:
        raise Refusal("That check-in has been undone.")
    return fresh


def check_free(room: Room, tile: Tile) -> None:
    if not room.exists(tile):
        raise Refusal(f"Table {tile.table} has no seat {tile.seat} tonight.")
    if holder := room.holder(tile):
        raise Refusal(f"{holder.name} already has {tile}.")


def store_seats(night: Night, room: Room) -> None:
    """Make the night's seats those of `room`. The caller holds the night's lock."""
    tables = {table.number: table for table in night.tables.all()}
    visits = night.visits.select_related("table")
    changed = [visit for visit in visits if tile_of(visit) != room.tiles.get(visit.player_id)]
    _stand_up(changed)
    for visit in changed:
        tile = room.tiles.get(visit.player_id)
        visit.table, visit.seat = (tables[tile.table], tile.seat) if tile else (None, None)
    Visit.objects.bulk_update(changed, ["table", "seat"])


def _stand_up(visits: list[Visit]) -> None:
    """Seats are unique row by row, so all are given up before any is taken."""
    moving = Visit.objects.filter(pk__in=[visit.pk for visit in visits])
    moving.update(table=None, seat=None, reseated_at=timezone.now())


def _present(visit: Visit) -> Visit:
    if visit.presence == Presence.HOME:
        raise Refusal(f"{visit.player} has gone home.")
    return visit
