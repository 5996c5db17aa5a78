"""The desk's changes to what a game recorded earlier. Each can be tried before it is made."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from django.db import transaction

from games.entries import Entry, Winner
from games.refusal import Refusal
from tournaments.actions import log
from tournaments.actions.lock import lock_table
from tournaments.actions.log import DESK, Post
from tournaments.actions.rounds import check_fresh, find_game
from tournaments.calc.log import Misfit
from tournaments.models import Sitting, Table, Verb
from tournaments.queries.games import Replay


@dataclass(frozen=True)
class Change:
    """Void, replace or insert before the entry on line `target`; add one; or reseat in `order`."""

    verb: Verb
    target: int | None = None
    entry: Entry | None = None
    order: Sequence[str] = ()  # slots, lowest seat first


@dataclass(frozen=True)
class Trial:
    after: Replay
    misfits: list[Misfit]  # later entries that the change removes
    needs_winner: bool  # it would be running again, though a later game has been played


def try_change(
    now: Replay, change: Change, winners: Sequence[str] = (), device: str = DESK, key: str = ""
) -> Trial:
    """What a change would do, with `winners` to end a game that must stay ended. Stores nothing."""
    if change.verb == Verb.RESEAT:
        order = [int(slot) for slot in change.order if slot in now.by_slot]
        after = log.line(_reseated(now, change.order), change.verb, device, order, key=key)
    elif change.verb == Verb.ADD and change.entry:
        after = log.add(now, change.entry, device, key)
    else:
        step = next((each for each in now.steps if each.line == change.target), None)
        if step is None:
            raise Refusal("That is no longer part of this game.")
        if change.entry:
            step.before.take(change.entry)
        entry = change.entry.to_json() if change.entry else None
        after = log.line(now, change.verb, device, entry, change.target, key)
    unfinished = not after.state.outcome
    needs_winner = unfinished and not all(each.empty for each in log.later_games(now))
    misfits, after = after.misfits, log.void_misfits(after, device)
    if needs_winner and winners:
        after = log.add(after, Winner(tuple(winners)), device)
    return Trial(after, misfits, needs_winner)


@transaction.atomic
def correct(table: Table, post: Post, change: Change, winners: Sequence[str] = ()) -> Replay:
    now = find_game(lock_table(table), post.game)
    if any(line.key == post.key for line in now.lines):
        return now
    check_fresh(now, post)
    trial = try_change(now, change, winners, post.device, post.key)
    after = trial.after
    if trial.needs_winner and not winners:
        raise Refusal("Choose who won.")
    if change.verb == Verb.RESEAT:
        _store_seats(now, after)
    return log.save(after)


def _reseated(now: Replay, order: Sequence[str]) -> Replay:
    if sorted(order) != sorted(now.by_slot):
        raise Refusal("Give each player one seat.")
    sittings = [copy(now.by_slot[slot]) for slot in order]
    for sitting, old in zip(sittings, now.sittings, strict=True):
        sitting.seat = old.seat
    return Replay(now.night, now.game, sittings, now.lines)


def _store_seats(now: Replay, after: Replay) -> None:
    # Seats are unique row by row, so each set is emptied before it is filled.
    now.game.sittings.all().delete()
    Sitting.objects.bulk_create(after.sittings)
    # If the table still sits as the game did, its next game has the mended order too.
    table = now.game.table_id
    if all((s.visit.table_id, s.visit.seat) == (table, s.seat) for s in now.sittings):
        now.night.visits.filter(sittings__game=now.game).update(table=None, seat=None)
        for sitting in after.sittings:
            sitting.visit.seat = sitting.seat
            sitting.visit.save(update_fields=["table", "seat"])
