"""Games known only from a paper sheet: who played, and who won."""

from collections.abc import Collection
from contextlib import suppress
from itertools import count

from django.db import transaction

from games.entries import Winner
from games.refusal import Refusal
from tournaments.actions import log
from tournaments.actions.lineups import Lineup, change_lineup, new_game
from tournaments.actions.lock import lock_table
from tournaments.actions.log import Post, Stale
from tournaments.actions.rounds import check_fresh
from tournaments.models import Game, Stage, Table, Verb, Visit
from tournaments.queries.games import Replay, playing_elsewhere, replay, running
from tournaments.queries.paper import candidates


@transaction.atomic
def enter_winners(
    table: Table, post: Post, played: Collection[int], winners: Collection[int]
) -> Replay:
    """Enter a new game, change one entered this way, or finish one whose tablet died.

    Both collections hold visits. A game with rounds keeps its own players, whatever `played` says.
    """
    table = lock_table(table)
    if not winners:
        raise Refusal("Choose who won.")
    now = _find(table, post)
    if now and any(line.key == post.key for line in now.lines):
        return now
    if table.final and (now is None or now.empty):
        _check_free(table, played)
    now = _seated(table, post, played, now)
    if now.on_paper:
        for step in now.steps:
            now = log.line(now, Verb.VOID, post.device, target=step.line)
    slots = [slot for slot, sitting in now.by_slot.items() if sitting.visit_id in winners]
    if len(slots) < len(set(winners)):
        raise Refusal("The winner must be one of those who played.")
    return log.save(log.add(now, Winner(tuple(slots)), post.device, post.key))


@transaction.atomic
def try_winners(
    table: Table, post: Post, played: Collection[int], winners: Collection[int]
) -> Replay:
    """What `enter_winners` would make of the game. Stores nothing."""
    after = enter_winners(table, post, played, winners)
    transaction.set_rollback(True)
    return after


@transaction.atomic
def begin_game(table: Table, post: Post, played: Collection[int]) -> Replay:
    """Set up a game whose rounds are about to be copied from paper."""
    table = lock_table(table)
    now = _find(table, post)
    if now and not now.empty:
        return now
    _check_free(table, played)
    return log.save(_seated(table, post, played, now))


@transaction.atomic
def note_begun(table: Table) -> None:
    """The table has dealt another game, which must keep its players when the seats change."""
    table = lock_table(table)
    if table.games.filter(ending="").exists():
        return
    games = (now.sittings if now.empty else now.still_in for now in running(table.night))
    elsewhere = {each.visit_id for players in games for each in players}
    with suppress(Refusal):  # such as too few players, whom the ticks can still name
        new_game(table, _lineup(table, candidates(table, None).played - elsewhere))


def _check_free(table: Table, played: Collection[int]) -> None:
    if busy := playing_elsewhere(table, played):
        visit, other = next(iter(busy.items()))
        raise Refusal(
            f"{Visit.objects.get(pk=visit).player} is still in the game at table {other.number}."
        )


def _find(table: Table, post: Post) -> Replay | None:
    if table.night.stage == Stage.CHECK_IN:
        raise Refusal("Start play before entering a game.")
    game = table.games.filter(key=post.game).first()
    return replay(table.night, game) if game else None


def _seated(table: Table, post: Post, played: Collection[int], now: Replay | None) -> Replay:
    if now is None:
        if table.games.filter(ending="").exists():
            raise Stale("A game has started at this table since this page was opened.")
        if not post.game.isalnum() or Game.objects.filter(key=post.game).exists():
            raise Stale("That form isn't for this table.")
        return new_game(table, _lineup(table, played), post.game)
    check_fresh(now, post)
    if now.empty and (now.game.slug, now.game.final) != (table.game, table.final):
        now.game.delete()
        return new_game(table, _lineup(table, played), post.game)
    return change_lineup(now, _lineup(table, played, now), post.device) if now.on_paper else now


def _lineup(table: Table, played: Collection[int], now: Replay | None = None) -> Lineup:
    """Everyone keeps their seat in the game or at the table. The others take what is free."""
    visits = list(table.night.visits.filter(pk__in=played).select_related("player").order_by("pk"))
    if len(visits) < len(set(played)):
        raise Refusal("One of those players is no longer checked in.")
    lineup: dict[int, Visit] = {}
    if now:
        lineup = {each.seat: each.visit for each in now.sittings if each.visit_id in played}
    for visit in sorted(visits, key=lambda each: each.table_id != table.pk):
        if visit not in lineup.values():
            own = [visit.seat] if visit.seat and visit.table_id == table.pk else []
            free = next(seat for seat in count(1) if seat not in lineup)
            lineup[next((seat for seat in own if seat not in lineup), free)] = visit
    return lineup
