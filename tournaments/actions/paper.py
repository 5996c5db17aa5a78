"""Games known only from a paper sheet: who played, and who won."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from django.db import transaction

from games.entries import Winner
from games.refusal import Refusal
from tournaments.actions import log, rounds, status
from tournaments.actions.lock import lock_table
from tournaments.actions.log import Post, Stale
from tournaments.models import Game, GameStatus, Presence, Stage, Table, Visit
from tournaments.queries.games import Replay, load_replay, playing_elsewhere, replay_at
from tournaments.queries.history import result
from tournaments.queries.setups import Lineup, final_is_next, free_to_play


@dataclass(frozen=True)
class Sheet:
    """What a paper sheet says of one game. People are given by their visits."""

    played: Collection[int]
    winners: Collection[int] = ()
    number: int = 0  # of the game, if the sender says which it means


@transaction.atomic
def enter_winners(table: Table, post: Post, sheet: Sheet) -> Replay:
    """Enter a new game, change one entered this way, or finish one whose tablet died.

    A game with rounds keeps its own players, whoever the sheet says played.
    """
    table = lock_table(table)
    if not sheet.winners:
        raise Refusal("Choose who won.")
    replay = _find(table, post)
    if replay and replay.has_done(post.key):
        return replay
    if replay.game.final and not replay.played if replay else final_is_next(table):
        _check_free(table, sheet.played)
    replay = _seated(table, post, sheet, replay)
    if replay.winner_only:
        replay = log.void(replay, [step.line for step in replay.steps], post.device)
    slots = [slot for slot, sitting in replay.by_slot.items() if sitting.visit_id in sheet.winners]
    if len(slots) < len(set(sheet.winners)):
        raise Refusal("The winner must be one of those who played.")
    return rounds.save(log.add(replay, Winner(tuple(slots)), post.device, post.key))


@transaction.atomic
def preview_winners(table: Table, post: Post, sheet: Sheet) -> Replay:
    """What `enter_winners` would make of the game. Stores nothing."""
    after = enter_winners(table, post, sheet)
    transaction.set_rollback(True)
    return after


@transaction.atomic
def begin_game(table: Table, post: Post, sheet: Sheet) -> Replay:
    """Set up a game whose rounds are about to be copied from paper."""
    table = lock_table(table)
    replay = _find(table, post)
    if replay and replay.played:
        return replay
    if not (replay and replay.game.over):
        _check_free(table, sheet.played)
    replay = rounds.save(_seated(table, post, sheet, replay))
    if replay.game.proposed:
        status.mark(replay.game, GameStatus.DEALT)
    return replay


def _check_free(table: Table, played: Collection[int]) -> None:
    if busy := playing_elsewhere(table, played):
        visit, other = next(iter(busy.items()))
        raise Refusal(
            f"{Visit.objects.get(pk=visit).player} is still in the game at table {other.number}."
        )


def _find(table: Table, post: Post) -> Replay | None:
    if table.night.stage == Stage.CHECK_IN:
        raise Refusal("Start play before entering a game.")
    return replay_at(table, post.game)


def _seated(table: Table, post: Post, sheet: Sheet, replay: Replay | None) -> Replay:
    if replay is None:
        _check_new(table, post, sheet.number)
        _carry_ticks_on(table, free_to_play(table)[0].values(), sheet.played)
        return status.propose(table, _lineup(table, sheet.played), post.game)
    rounds.check_fresh(replay, post)
    if not replay.winner_only:
        return replay
    if not replay.game.over:
        _carry_ticks_on(table, [each.visit for each in replay.sittings], sheet.played)
    return status.change_lineup(replay, _lineup(table, sheet.played, replay), post.device)


def _check_new(table: Table, post: Post, number: int) -> None:
    if entered := table.games.filter(number=number).exclude(ending="").first():
        told = result(load_replay(table.night, entered))
        raise Stale(f"{entered} had already been entered: {told}.")
    if table.games.filter(ending="").exists() or number > table.games.count() + 1:
        raise Stale("This table's games have changed since this page was opened.")
    if not post.game.isalnum() or Game.objects.filter(key=post.game).exists():
        raise Stale("That form isn't for this table.")


def _carry_ticks_on(table: Table, expected: Collection[Visit], played: Collection[int]) -> None:
    """Who drops out of a table's newest game sits out later ones, and who is put in plays on."""
    ids = {visit.pk for visit in expected}
    played_here = table.visits.filter(sittings__game__table=table, sittings__place__isnull=False)
    played_here.filter(pk__in=ids - set(played)).update(presence=Presence.SITTING_OUT)
    table.visits.filter(pk__in=set(played) - ids).update(presence=Presence.PLAYING)


def _lineup(table: Table, played: Collection[int], replay: Replay | None = None) -> Lineup:
    """Everyone keeps their seat in the game or at the table. The others take what is free."""
    visits = list(table.night.visits.filter(pk__in=played).select_related("player").order_by("pk"))
    if len(visits) < len(set(played)):
        raise Refusal("One of those players is no longer checked in.")
    lineup: dict[int, Visit] = {}
    if replay:
        lineup = {each.seat: each.visit for each in replay.sittings if each.visit_id in played}
    for visit in sorted(visits, key=lambda each: each.table_id != table.pk):
        if visit not in lineup.values():
            own = [visit.seat] if visit.seat and visit.table_id == table.pk else []
            free = next(seat for seat in count(1) if seat not in lineup)
            lineup[next((seat for seat in own if seat not in lineup), free)] = visit
    return lineup
