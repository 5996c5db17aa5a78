"""Arriving, leaving and coming back, and putting right an arrival that was a mistake."""

from collections.abc import Mapping
from random import Random, SystemRandom

from django.db import transaction
from django.db.models import Max, Q, Sum
from django.utils import timezone

from games.refusal import Refusal
from tournaments.actions.games import leave_game
from tournaments.actions.lock import lock_night
from tournaments.actions.seats import check_free, lock_visit, store_seats
from tournaments.actions.tables import add_chairs, open_table
from tournaments.calc.seating.bag import draw, in_the_bag, saved_for
from tournaments.calc.seating.room import Tile
from tournaments.models import Night, Player, Presence, Visit
from tournaments.queries.room import room_of


@transaction.atomic
def check_in(
    night: Night, player: Player, random: Random | None = None, *, tile: Tile | None = None
) -> Visit:
    """Draw a tile for someone who arrives or comes back. A second tap gets the same tile.

    With real tiles they have no seat until the desk names the `tile`, unless one is saved.
    """
    night = lock_night(night)
    visit = _arrive(night, player)
    if visit.table is None:
        room = room_of(night)
        guest = room.guests[player.pk]
        if tile:
            check_free(room, tile)
        elif night.real_tiles:
            tile = saved_for(room, guest)
        else:
            tile = draw(room, guest, random or SystemRandom())
        if tile:
            visit.table, visit.seat = night.tables.get(number=tile.table), tile.seat
            visit.save()
    return visit


@transaction.atomic
def make_room_for(night: Night, player: Player, *, new_table: bool) -> Visit:
    """Check in someone for whom the tiles ran out. A second tap sets out nothing more."""
    night = lock_night(night)
    room = room_of(night)
    if player.pk not in room.tiles and not in_the_bag(room):
        if new_table:
            open_table(night)
        else:
            add_chairs(night)
    return check_in(night, player)


@transaction.atomic
def fill_table(night: Night, number: int, players: Mapping[int, Player]) -> None:
    """Say who sat down where, by seat. Anyone else who was at this table is left without a seat."""
    night = lock_night(night)
    listed = list(players.values())
    if twice := [player for player in listed if listed.count(player) > 1]:
        raise Refusal(f"{twice[0]} is down for two seats.")
    for player in listed:
        _arrive(night, player)
    room = room_of(night)
    for guest in room.at(number) if number in room.tables else ():
        room.stand(guest)
    for seat, player in players.items():
        check_free(room, Tile(number, seat))
        room.sit(room.guests[player.pk], Tile(number, seat))
    store_seats(night, room)


@transaction.atomic
def undo_check_in(visit: Visit, *, newcomer: bool = False) -> None:
    """A `newcomer` was added for this check-in, and comes off the club's list again."""
    visit = lock_visit(visit)
    leave_game(visit)
    if visit.sittings.exists():
        raise Refusal(
            f"{visit.player} has been in a game, so the check-in can't be undone. "
            "They can go home, or be replaced by the right person."
        )
    if visit.payments.aggregate(cents=Sum("cents"))["cents"]:
        raise Refusal(f"Money has changed hands with {visit.player}. Undo that first.")
    visit.delete()
    _recall_last_visit(visit.player)
    if newcomer:
        Player.objects.filter(pk=visit.player_id, visits=None).delete()


@transaction.atomic
def replace_player(visit: Visit, right: Player) -> Visit:
    """The wrong name was checked in. Its seat, games and money pass to the right one."""
    visit = lock_visit(visit)
    wrong = visit.player
    if right == wrong:
        return visit
    if visit.night.visits.filter(player=right).exists():
        raise Refusal(f"{right} is checked in too. Undo that check-in first, or swap their seats.")
    visit.player = _welcome(right, visit.night)
    visit.save()
    _recall_last_visit(wrong)
    return visit


@transaction.atomic
def go_home(visit: Visit, dealt_at: int | None = None) -> None:
    """Their seat is free at once. Their results and money stay."""
    visit = lock_visit(visit)
    leave_game(visit, dealt_at=dealt_at)
    visit.presence, visit.table, visit.seat = Presence.HOME, None, None
    visit.save()


@transaction.atomic
def sit_out(visit: Visit, out: bool = True) -> None:
    """Keep the seat but skip games, from the next one on. With `out` false, play again."""
    visit = lock_visit(visit)
    if visit.presence == Presence.HOME:
        raise Refusal(f"{visit.player} has gone home.")
    if out:
        visit.presence = Presence.SITTING_OUT
        visit.save()
    else:
        _play_again(visit)


def _play_again(visit: Visit) -> None:
    visit.presence, visit.reseated_at = Presence.PLAYING, timezone.now()
    visit.save()


def _arrive(night: Night, player: Player) -> Visit:
    visit, _ = Visit.objects.get_or_create(night=night, player=_welcome(player, night))
    if visit.presence == Presence.HOME:
        _play_again(visit)
    return visit


def _welcome(player: Player, night: Night) -> Player:
    """The player as they are now, noted as one who comes."""
    listed = Player.objects.filter(pk=player.pk, erased=False)
    if not listed.update(retired=False):
        raise Refusal("That player is no longer on the club's list.")
    listed.filter(Q(last_came=None) | Q(last_came__lt=night.date)).update(last_came=night.date)
    return listed.get()


def _recall_last_visit(player: Player) -> None:
    last = player.visits.aggregate(day=Max("night__date"))["day"]
    Player.objects.filter(pk=player.pk).update(last_came=last)
