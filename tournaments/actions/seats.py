"""Changing seats. They change at once, and `reseat` brings the games into line."""

from random import Random, SystemRandom

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.actions.tv import put_on_tv
from tournaments.calc.seating import evening_out, new_draw
from tournaments.calc.seating.evening_out import Aim, Plan
from tournaments.calc.seating.new_wishes import honor
from tournaments.calc.seating.offers import Offer, last_step_of_the_draw
from tournaments.calc.seating.room import Guest, Room, Tile
from tournaments.models import Night, OnTv, Player, Presence, Visit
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
        Night.objects.filter(pk=visit.night_id).update(moved_by_hand=True)


@transaction.atomic
def swap_seats(one: Visit, other: Visit) -> None:
    one, other = _present(lock_visit(one)), _present(lock_visit(other))
    if one == other or one.night != other.night:
        raise Refusal("Choose two different people who are here on the same night.")
    _stand_up([one, other])
    Visit.objects.filter(pk=other.pk).update(table=one.table, seat=one.seat)
    Visit.objects.filter(pk=one.pk).update(table=other.table, seat=other.seat)


@transaction.atomic
def take_seat(visit: Visit, tile: Tile, holder: int = 0) -> Visit | None:
    """Move, or swap with the player `holder` if they are still there. Returns who swapped.

    Naming the holder keeps a second tap from swapping the two back.
    """
    visit = lock_visit(visit)
    there = visit.night.visits.filter(table__number=tile.table, seat=tile.seat, player=holder)
    if other := there.first():
        swap_seats(visit, other)
        other.refresh_from_db()
    else:
        move(visit, tile)
    return other


@transaction.atomic
def honor_wishes(night: Night, player: Player) -> dict[Guest, Tile]:
    """Give someone with a seat their fixed one, or one by their companion. Says who moves."""
    before = room_of(night := lock_night(night))
    after = honor(before, before.guests[player.pk]) if player.pk in before.tiles else before
    store_seats(night, after)
    return {after.guests[who]: new for who, new in after.tiles.items() if new != before.tiles[who]}


@transaction.atomic
def even_out(night: Night, aim: Aim = Aim.FEWEST_MOVES, accepted: str | None = None) -> Plan:
    """`accepted` is the key of the plan that the organizer saw."""
    night = lock_night(night)
    plan = evening_out.even_out(room_of(night), aim)
    if accepted not in (None, plan.key):
        raise Refusal("The seats changed after that list was made, so nobody was moved.")
    _put_in_place(night, plan)
    Night.objects.filter(pk=night.pk).update(moved_by_hand=True)
    return plan


@transaction.atomic
def finish_the_draw(night: Night) -> Offer | None:
    """Tiles are given out before it is known how many will come, so a few may have to change."""
    night = lock_night(night)
    offer = last_step_of_the_draw(room_of(night))
    if offer:
        _put_in_place(night, offer.plan)
    return offer


def _put_in_place(night: Night, plan: Plan) -> None:
    store_seats(night, plan.room)
    night.tables.filter(number__in=plan.put_away).update(in_use=False)


@transaction.atomic
def draw_again(night: Night, random: Random | None = None) -> None:
    night = lock_night(night)
    store_seats(
        night, new_draw.draw_again(room_of(night), table_mates(night), random or SystemRandom())
    )
    night.tables.update(new_draw=True)
    put_on_tv(night, OnTv.SEATS)


@transaction.atomic
def collect_tiles(night: Night) -> None:
    """Draw again with real tiles: all but the fixed seats are cleared, to be tapped in afresh."""
    night = lock_night(night)
    seated = list(night.visits.exclude(table=None).values_list("pk", flat=True))
    store_seats(night, new_draw.cleared(room_of(night)))
    night.visits.filter(pk__in=seated, table=None).update(redrawing=True)
    night.tables.update(new_draw=True)
    put_on_tv(night, OnTv.SEATS)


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
    moving.update(table=None, seat=None)


def _present(visit: Visit) -> Visit:
    if visit.presence == Presence.HOME:
        raise Refusal(f"{visit.player} has gone home.")
    return visit
