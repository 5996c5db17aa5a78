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
from tournaments.calc.log import Misfit, fold, whole_round
from tournaments.models import Sitting, Table, Verb
from tournaments.queries.devices import is_silent
from tournaments.queries.games import Replay


@dataclass(frozen=True)
class Change:
    """Void, replace or insert before the entry on line `target`; add one; or reseat in `order`.

    A round of several entries is inserted whole, and voided whole.
    """

    verb: Verb
    target: int | None = None
    entries: Sequence[Entry] = ()
    order: Sequence[str] = ()  # slots, lowest seat first; "" for a seat that was empty
    first_dealer: str = ""  # a slot, if the new order changes it


@dataclass(frozen=True)
class Trial:
    after: Replay
    misfits: list[Misfit]  # later entries that the change removes
    needs_winner: bool  # it would be running again, though a later game has begun


def try_change(
    now: Replay, change: Change, winners: Sequence[str] = (), device: str = DESK, key: str = ""
) -> Trial:
    """What a change would do, with `winners` to end a game that must stay ended. Stores nothing."""
    after = _changed(now, change, device, key)
    misfits, after = _without_misfits(now, after, device)
    needs_winner = not after.state.outcome and _moved_on(now)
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


def _moved_on(now: Replay) -> bool:
    later = log.later_games(now)
    return any(not each.empty or is_silent(now.game.table) for each in later)


def _changed(now: Replay, change: Change, device: str, key: str) -> Replay:
    if change.verb == Verb.RESEAT:
        order = [int(slot) for slot in change.order if slot in now.by_slot]
        return log.line(_reseated(now, change), change.verb, device, order, key=key)
    if change.verb == Verb.ADD:
        return log.add(now, change.entries[0], device, key)
    step = next((each for each in now.steps if each.line == change.target), None)
    if step is None:
        raise Refusal("That is no longer part of this game.")
    after, state = now, step.before
    for part in whole_round(now.steps, step) if change.verb == Verb.VOID else ():
        after, key = log.take_back(after, part, device, key), ""
    for entry in change.entries:
        state = state.take(entry)
        after, key = log.line(after, change.verb, device, entry.to_json(), step.line, key), ""
    return after


def _without_misfits(now: Replay, after: Replay, device: str) -> tuple[list[Misfit], Replay]:
    """Rounds go whole, or one hand's bids could be scored against another's tricks."""
    steps, dropped = {step.line: step for step in now.steps}, []
    while after.misfits:
        first = after.misfits[0]
        standing = {each.number for each in fold(after.lines)}
        parts = whole_round(now.steps, steps[first.line]) if first.line in steps else []
        same = f"That is part of the same {now.start.round_word}."
        going = [
            first if each.line == first.line else Misfit(each.line, each.entry, same)
            for each in parts
            if each.line in standing
        ]
        for misfit in going or [first]:
            dropped.append(misfit)
            after = log.line(after, Verb.VOID, device, target=misfit.line)
    return dropped, after


def _reseated(now: Replay, change: Change) -> Replay:
    order, game = change.order, copy(now.game)
    slots = [slot for slot in order if slot]
    if len(order) != len(now.sittings) or len(set(slots) & set(now.by_slot)) < len(slots):
        raise Refusal("Give each player one seat.")
    game.first_dealer = int(change.first_dealer or game.first_dealer)
    if str(game.first_dealer) not in slots:
        raise Refusal("The first dealer must be one of those who played.")
    game.kind.start(slots, game.rules)
    sittings = []
    for slot, old in zip(order, now.sittings, strict=True):
        if slot:
            sittings.append(copy(now.by_slot[slot]))
            sittings[-1].seat = old.seat
    return Replay(now.night, game, sittings, now.lines)


def _store_seats(now: Replay, after: Replay) -> None:
    after.game.save(update_fields=["first_dealer"])
    # Seats are unique row by row, so each set is emptied before it is filled.
    now.game.sittings.all().delete()
    Sitting.objects.bulk_create(after.sittings)
    # If the table still sits as the game did, its next game has the mended order too.
    table = now.game.table_id
    as_it_did = all((s.visit.table_id, s.visit.seat) == (table, s.seat) for s in now.sittings)
    if as_it_did and len(after.sittings) == len(now.sittings):
        now.night.visits.filter(sittings__game=now.game).update(table=None, seat=None)
        for sitting in after.sittings:
            sitting.visit.seat = sitting.seat
            sitting.visit.save(update_fields=["table", "seat"])
