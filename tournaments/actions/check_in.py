"""Arriving, leaving and coming back, and putting right an arrival that was a mistake."""

from collections.abc import Mapping
from itertools import count
from random import Random, SystemRandom

from django.db import transaction
from django.db.models import Q

from games.refusal import Refusal
from tournaments.actions import status
from tournaments.actions.drives.attendance import make_room
from tournaments.actions.lock import lock_night
from tournaments.actions.log import DESK
from tournaments.actions.players import recall_last_visits
from tournaments.actions.seats import check_free, lock_visit, store_seats
from tournaments.actions.tables import add_chairs, open_table, put_away_table
from tournaments.calc.seating.bag import draw, in_the_bag, saved_for
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, GameStatus, Night, Player, Presence, Visit
from tournaments.queries.games import load_replays
from tournaments.queries.room import guest_of, opened_for, room_of


@transaction.atomic
def check_in(
    night: Night, player: Player, random: Random | None = None, *, tile: Tile | None = None
) -> Visit:
    """Draw a tile for someone who arrives or comes back. A second tap gets the same tile.

    With real tiles they have no seat until the desk names the `tile`, unless one is saved.
    """
    night = lock_night(night)
    if tile:
        _give_up_own_table(night, player)
    visit = _arrive(night, player)
    if night.drive:  # its seats are drawn once it is known how many there are
        make_room(night)
    elif visit.table is None:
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
def make_room_for(
    night: Night, player: Player, random: Random | None = None, *, new_table: bool
) -> Visit:
    """Check in someone, with more room if they need it. A second tap sets out nothing more."""
    night = lock_night(night)
    if not new_table:
        _give_up_own_table(night, player)
    room = room_of(night)
    if not (
        player.pk in room.tiles or in_the_bag(room) or saved_for(room, guest_of(player, night))
    ):
        if new_table:
            open_table(night)
        else:
            add_chairs(night)
    return check_in(night, player, random)


@transaction.atomic
def seat_at(night: Night, player: Player, number: int) -> Visit:
    """From a sheet that says who played at a table, but not in which seat."""
    night = lock_night(night)
    visit, table = _arrive(night, player), night.tables.get(number=number)
    if visit.table != table:
        taken = set(table.visits.values_list("seat", flat=True))
        seat = next(seat for seat in count(1) if seat not in taken)
        if seat > (most := table.kind.table_sizes[-1]):
            raise Refusal(f"{table} is full: {table.game_title} takes {most} players at most.")
        table.chairs, table.in_use = max(table.chairs, seat), True
        table.save(update_fields=["chairs", "in_use"])
        visit.table, visit.seat = table, seat
        visit.save()
    return visit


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
    proposed = Game.objects.filter(status=GameStatus.PROPOSED, sittings__visit=visit)
    if visit.night.drive:  # its tables are filled afresh
        status.discard(proposed)
    for replay in load_replays(visit.night, proposed.all()):
        status.withdraw(replay, visit.pk, DESK)
    if visit.sittings.exists():
        raise Refusal(
            f"{visit.player} has been in a game, so the check-in can't be undone. "
            "They can go home, or be replaced by the right person."
        )
    if visit.night.payments.standing().filter(player=visit.player).exists():
        raise Refusal(f"Money has changed hands with {visit.player}. Undo that first.")
    visit.delete()
    recall_last_visits([visit.player_id])
    if newcomer:
        Player.objects.filter(pk=visit.player_id, visits=None, payments=None).delete()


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
    visit.night.payments.filter(player=wrong).update(player=right)
    recall_last_visits([wrong.pk])
    return visit


@transaction.atomic
def go_home(visit: Visit) -> None:
    """Their seat is free at once. Their results and money stay."""
    visit = lock_visit(visit)
    visit.presence, visit.table, visit.seat = Presence.HOME, None, None
    visit.redrawing = False
    visit.save()


@transaction.atomic
def sit_out(visit: Visit, out: bool = True) -> None:
    """Keep the seat but skip games, from the next one on. With `out` false, play again."""
    visit = lock_visit(visit)
    if visit.presence == Presence.HOME:
        raise Refusal(f"{visit.player} has gone home.")
    visit.presence = Presence.SITTING_OUT if out else Presence.PLAYING
    visit.save()


def _give_up_own_table(night: Night, player: Player) -> None:
    """The desk would rather fit them in than set out the table that was opened for them."""
    if number := not night.drive and opened_for(night, room_of(night), player):
        night.visits.filter(player=player).update(table=None, seat=None)
        put_away_table(night, number)


def _arrive(night: Night, player: Player) -> Visit:
    visit, _ = Visit.objects.get_or_create(night=night, player=_welcome(player, night))
    if visit.presence == Presence.HOME:
        visit.presence = Presence.PLAYING
        visit.save()
    return visit


def _welcome(player: Player, night: Night) -> Player:
    """The player as they are now, noted as one who comes."""
    listed = Player.objects.filter(pk=player.pk, erased=False)
    if not listed.update(retired=False):
        raise Refusal("That player is no longer on the club's list.")
    listed.filter(Q(last_came=None) | Q(last_came__lt=night.date)).update(last_came=night.date)
    return listed.get()
