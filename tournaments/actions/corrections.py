"""The desk's changes to what a game recorded earlier. Each can be tried before it is made."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from django.db import transaction

from games.entries import Entry, Winner
from games.refusal import Refusal
from tournaments.actions import log, rounds, status
from tournaments.actions.lock import lock_table
from tournaments.actions.log import DESK, Post
from tournaments.calc.log import Misfit, misfit_rounds, whole_round
from tournaments.models import Game, Sitting, Table, Verb, Visit
from tournaments.queries.devices import silent_tables
from tournaments.queries.games import Replay, later_replays
from tournaments.queries.room import refuse_in_a_drive


class NeedsCorrection(Refusal):
    """It can't be done in one step. `game`, if any, is the one to put right by hand."""

    def __init__(self, sentence: str, game: Game | None = None) -> None:
        super().__init__(sentence)
        self.game = game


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
    joining: Visit | None = None  # instead of an order: someone who was dealt in but not listed


@dataclass(frozen=True)
class Preview:
    after: Replay
    misfits: list[Misfit]  # later entries that the change removes
    needs_winner: bool  # it would be running again, though a later game has begun


def preview_change(
    replay: Replay, change: Change, winners: Sequence[str] = (), device: str = DESK, key: str = ""
) -> Preview:
    """What a change would do, with `winners` to end a game that must stay ended. Stores nothing."""
    after = _changed(replay, change, device, key)
    misfits = misfit_rounds(after.start, after.lines, replay.steps)
    after = log.void(after, [each.line for each in misfits], device)
    needs_winner = bool(replay.game.ending) and not after.state.outcome and _moved_on(replay)
    if needs_winner and winners:
        after = log.add(after, Winner(tuple(winners)), device)
    return Preview(after, misfits, needs_winner)


@transaction.atomic
def correct(table: Table, post: Post, change: Change, winners: Sequence[str] = ()) -> Replay:
    replay = rounds.find_replay(lock_table(table), post.game)
    if replay.has_done(post.key):
        return replay
    rounds.check_fresh(replay, post)
    preview = preview_change(replay, change, winners, post.device, post.key)
    after = preview.after
    if preview.needs_winner and not winners:
        raise Refusal("Choose who won.")
    if change.verb == Verb.RESEAT:
        _store_seats(replay, after)
    return rounds.save(after)


def _moved_on(replay: Replay) -> bool:
    later = later_replays(replay)
    silent = replay.game.table.number in silent_tables(replay.night)
    return any(silent or not each.game.proposed for each in later)


def _changed(replay: Replay, change: Change, device: str, key: str) -> Replay:
    if change.joining:
        return _joined(replay, change.joining, device, key)
    if change.verb == Verb.RESEAT:
        order = [int(slot) for slot in change.order if slot in replay.by_slot]
        return log.line(_reseated(replay, change), change.verb, device, order, key=key)
    if change.verb == Verb.ADD:
        return log.add(replay, change.entries[0], device, key)
    step = next((each for each in replay.steps if each.line == change.target), None)
    if step is None:
        raise Refusal("That is no longer part of this game.")
    after, state = replay, step.before
    for part in whole_round(replay.steps, step) if change.verb == Verb.VOID else ():
        after, key = log.take_back(after, part, device, key), ""
    for entry in change.entries:
        state = state.take(entry)
        after, key = log.line(after, change.verb, device, entry.to_json(), step.line, key), ""
    return after


def _joined(replay: Replay, visit: Visit, device: str, key: str) -> Replay:
    """They take their own seat if it is free, or else the last, and have lost nothing so far."""
    game, taken = replay.game, [each.seat for each in replay.sittings]
    if replay.slot_of(visit.pk):
        raise Refusal(f"{visit.player} is in this game already.")
    own = visit.seat if visit.table_id == game.table_id and visit.seat not in taken else None
    slot, buy_in = status.unused_slot(replay), replay.start.rules.buy_in
    new = Sitting(game=game, visit=visit, slot=slot, seat=own or max(taken) + 1, buy_in=buy_in)
    sittings = sorted([*replay.sittings, new], key=lambda each: each.seat)
    after = Replay(replay.night, copy(game), sittings, replay.lines)
    untouched = {str(slot): after.start.scores[str(slot)]}
    after = log.line(after, Verb.RESEAT, device, [each.slot for each in sittings], key=key)
    for step in replay.steps:
        entry = step.entry.to_json()
        numbers = {name: each | untouched for name, each in entry.items() if isinstance(each, dict)}
        if numbers:
            after = log.line(after, Verb.REPLACE, device, entry | numbers, step.line)
    return after


def _reseated(replay: Replay, change: Change) -> Replay:
    refuse_in_a_drive(replay.night)
    order, game = change.order, copy(replay.game)
    slots = [slot for slot in order if slot]
    if len(order) != len(replay.sittings) or len(set(slots) & set(replay.by_slot)) < len(slots):
        raise Refusal("Give each player one seat.")
    game.first_dealer = int(change.first_dealer or game.first_dealer)
    if str(game.first_dealer) not in slots:
        raise Refusal("The first dealer must be one of those who played.")
    game.kind.check_size(len(slots), game.rules)
    sittings = []
    for slot, old in zip(order, replay.sittings, strict=True):
        if slot:
            sittings.append(copy(replay.by_slot[slot]))
            sittings[-1].seat = old.seat
    return Replay(replay.night, game, sittings, replay.lines)


def _store_seats(replay: Replay, after: Replay) -> None:
    status.store_lineup(after)
    # If the table still sits as the game did, its next game has the mended order too.
    table = replay.game.table_id
    as_it_did = all((s.visit.table_id, s.visit.seat) == (table, s.seat) for s in replay.sittings)
    if as_it_did and len(after.sittings) == len(replay.sittings):
        replay.night.visits.filter(sittings__game=replay.game).update(table=None, seat=None)
        for sitting in after.sittings:
            sitting.visit.seat = sitting.seat
            sitting.visit.save(update_fields=["table", "seat"])
