"""What a host says about the table's game: start it, it is dealt, it isn't, who isn't in it."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from games.entries import Left
from games.refusal import Refusal
from tournaments.actions import log, rounds, status
from tournaments.actions.lock import lock_table
from tournaments.actions.log import DESK
from tournaments.models import GameStatus, Presence, Stage, Table
from tournaments.queries.games import Replay, latest_replay, load_replay
from tournaments.queries.room import refuse_in_a_drive
from tournaments.queries.setups import free_to_play, next_lineup, seated_to_play


@dataclass(frozen=True)
class WhoPlays:
    """What a host says of those who are seated for the next game. The numbers are visits."""

    sitting_out: Collection[int] = ()  # for this one game
    back_in: Collection[int] = ()
    with_awaited: bool = False  # they have come, though their last game isn't known to be over


AS_SEATED = WhoPlays()


@transaction.atomic
def start_game(
    table: Table, who: WhoPlays = AS_SEATED, after: str | None = None, *, played: bool = False
) -> Replay:
    """Set up the next game, unless one is running or has followed the game whose key is `after`.

    A game that was `played` out of the laptop's reach starts even after the last was called.
    """
    table = lock_table(table)
    last = table.games.last()
    if last and (not last.over or after not in (None, last.key)):
        return load_replay(table.night, last)
    if table.night.stage == Stage.CHECK_IN:
        raise Refusal("The desk hasn't started play yet.")
    if table.night.last_game and not table.final and not played:
        raise Refusal("The desk has called the last game, so no more can start.")
    table.visits.filter(pk__in=who.back_in).update(presence=Presence.PLAYING)
    skipped = table.visits.filter(pk__in=who.sitting_out, presence=Presence.PLAYING)
    lineup = (seated_to_play if who.with_awaited else next_lineup)(table, who.sitting_out)
    return status.propose(table, lineup, skipped=skipped.values_list("pk", flat=True))


def play_straight_on(table: Table, ended: Replay) -> None:
    """Tapping just the winners, the same players go on to the next game without another tap."""
    seated = {(v.seat, v.pk, v.presence) for v in table.visits.all()}
    as_before = seated == {(s.seat, s.visit_id, Presence.PLAYING) for s in ended.sittings}
    plain = table.game == ended.game.slug and not (table.final or ended.game.final)
    if as_before and plain and not table.night.last_game and not free_to_play(table)[1]:
        start_game(table, after=ended.game.key)


@transaction.atomic
def choose_just_winners(table: Table, just_winners: bool) -> None:
    Table.objects.filter(pk=lock_table(table).pk).update(just_winners=just_winners)


@transaction.atomic
def say_not_dealt(table: Table, device: str = DESK) -> None:
    """The game takes the table's seats, choice of game and rules."""
    refuse_in_a_drive(table.night)
    table = lock_table(table)
    if replay := latest_replay(table):
        if replay.played:
            raise Refusal("This game has begun, so the change waits for the next one.")
        if not replay.game.over:
            status.bring_up_to_date(table, replay, device)


@transaction.atomic
def say_dealt(table: Table, game: str, device: str = DESK) -> None:
    """The game with this key keeps its players. Those who have gone home go out of it."""
    replay = latest_replay(lock_table(table))
    if replay and replay.game.key == game and not replay.game.over:
        status.mark(replay.game, GameStatus.DEALT)
        take_out_leavers(replay, device, among=[each.visit_id for each in replay.sittings])


def take_out_leavers(replay: Replay, device: str, among: Collection[int]) -> None:
    """What they put in stays in the pot. The caller holds the night's lock."""
    for sitting in replay.gone_home:
        if sitting.visit_id in among and not replay.state.outcome:
            replay = rounds.save(log.add(replay, Left(str(sitting.slot)), device))


@transaction.atomic
def excuse(table: Table, game: str, slot: str, device: str) -> None:
    """Someone isn't playing the game with this key after all. They sit out until asked again."""
    refuse_in_a_drive(table.night)
    replay = latest_replay(lock_table(table))
    if replay is None or replay.game.key != game or slot not in replay.by_slot:
        return  # a second tap
    if replay.played:
        raise Refusal("The game began meanwhile, so nobody was taken out.")
    visit = replay.by_slot[slot].visit_id
    table.visits.filter(pk=visit).update(presence=Presence.SITTING_OUT)
    status.withdraw(replay, visit, device)
