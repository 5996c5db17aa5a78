"""Taking in a tablet's taps. Each counts once, and only on the game as the tablet saw it."""

from dataclasses import dataclass

from django.db import transaction

from games.entries import Entry
from games.refusal import Refusal
from tournaments.actions import games, rounds, status
from tournaments.actions.lock import lock_table
from tournaments.actions.log import Post, Stale
from tournaments.models import Conflict, LogLine, Table, Verb
from tournaments.queries.copies import counterpart, differences, same_deal
from tournaments.queries.games import Replay

MOST_CONFLICTS = 20  # unsettled, at one table
BEHIND = "behind"  # as the last line that a screen knew, it matches none


class Undeliverable(Refusal):
    """The laptop can neither record this outbox nor hold it, so the tablet must keep it."""


@dataclass(frozen=True)
class Tap:
    """One thing that the host did, with the tablet's version of its game on either side of it."""

    key: str
    do: str  # as in the address that a plain form would have posted to
    before: Replay | None = None
    after: Replay | None = None
    entry: Entry | None = None
    slot: str = ""  # who isn't playing
    who: games.WhoPlays = games.AS_SEATED
    meant_twice: bool = False
    unfit: Refusal | None = None  # why even the tablet's own version can't take it
    fields: str = ""  # the form, as it was filled in
    said: str = ""  # the form in words, from the first release


@dataclass(frozen=True)
class Outbox:
    key: str
    table: Table
    taps: list[Tap]
    waited: bool  # the host has moved on, so can't simply be told of a refusal
    text: str  # as it was sent

    def undelivered(self) -> list[Tap]:
        """Taps go in in order, so all are in up to the last that has left its key in a log."""
        keys = set(LogLine.objects.filter(game__table=self.table).values_list("key", flat=True))
        logged = max((at for at, tap in enumerate(self.taps, 1) if tap.key in keys), default=0)
        conflict = self.table.conflicts.filter(key=self.key).first()
        return self.taps[max(logged, conflict.settled_taps if conflict else 0) :]


def versions(taps: list[Tap]) -> list[Replay]:
    """The tablet's last word on each game that these taps are about, in the order of play."""
    found: dict[str, Replay] = {}
    for tap in taps:
        if tap.after:
            number = tap.after.game.number
            if tap.do == "undo":
                found = {key: each for key, each in found.items() if each.game.number <= number}
            found[tap.after.game.key] = tap.after
    return sorted(found.values(), key=lambda each: each.game.number)


def deliver(outbox: Outbox, device: str, *, may_record: bool) -> bool:
    """Whether it is all in. If not, the rest is held for the desk, and none of it is lost.

    A host who is still waiting on the tap gets a Refusal instead.
    """
    held = outbox.table.conflicts.unsettled().filter(key=outbox.key)
    if held.filter(taps__gte=len(outbox.taps)).exists():
        return False
    with transaction.atomic():
        night = lock_table(outbox.table, closed_too=True).night
        taps = outbox.undelivered()
        if may_record and night.live and not held.exists():
            taps = _record(outbox, taps, device)
        if not in_dispute(outbox.table, taps) and not any(tap.unfit for tap in taps):
            held.update(outbox="", settled_taps=len(outbox.taps))
            return True
        _hold(outbox, device)
    return False


def _record(outbox: Outbox, taps: list[Tap], device: str) -> list[Tap]:
    """Returns the first that doesn't fit, and those after it."""
    for at, tap in enumerate(taps):
        more = at + 1 < len(taps)
        try:
            with transaction.atomic():
                _apply(lock_table(outbox.table), tap, device, played_on=more and outbox.waited)
        except Refusal as refusal:
            if at == 0 and (not outbox.waited or isinstance(refusal, rounds.Doubled)):
                raise
            return taps[at:]
    return []


def _apply(table: Table, tap: Tap, device: str, *, played_on: bool) -> None:
    if tap.unfit:
        raise tap.unfit
    if tap.do == "start" and tap.after:
        if table.games.count() == tap.after.game.number - 1:
            games.start_game(table, tap.who, played=played_on)
        return
    if tap.before is None:  # it came to nothing on the tablet too
        return
    replay = _in_step(table, tap.before)
    if tap.do == "not-playing":
        games.excuse(table, replay.game.key, tap.slot, device)
        return
    in_step = not differences(replay, tap.before) and not _missed_new_seats(replay, tap.before)
    after = replay.last_key if in_step else BEHIND
    post = Post(replay.game.key, tap.key, after, device, tap.meant_twice or played_on)
    if entry := tap.entry:
        rounds.record_in(replay, post, lambda _: entry)
    else:
        rounds.undo_in(replay, post)


def _in_step(table: Table, copy: Replay) -> Replay:
    """The laptop's version. Until either has an entry, the tablet knows best who dealt first."""
    replay = counterpart(table, copy)
    if replay is None:
        raise Stale("That game is no longer at this table.")
    if not (replay.steps or copy.steps) and same_deal(replay, copy) and differences(replay, copy):
        return status.set_up_as(table, copy, instead_of=replay.game)
    return replay


def _missed_new_seats(replay: Replay, copy: Replay) -> bool:
    """The first release kept no copy, so its version has the laptop's seats and part of its log."""
    unseen = replay.lines[len(copy.lines) :] if copy.game.pk else []
    return any(line.verb == Verb.RESEAT for line in unseen)


def in_dispute(table: Table, taps: list[Tap]) -> list[tuple[Replay, Replay | None]]:
    """The tablet's version and the laptop's, of each game in which that leaves something to ask."""
    first = {t.before.game.key: t.before for t in reversed(taps) if t.before}
    played = [
        each
        for each in versions(taps)
        if each.game.key in first and "entries" in differences(first[each.game.key], each)
    ]
    pairs = [(each, counterpart(table, each)) for each in played]
    return [
        (copy, replay)
        for copy, replay in pairs
        if (differences(replay, copy) if replay and replay.steps else copy.steps)
    ]


def _hold(outbox: Outbox, device: str) -> None:
    table = outbox.table
    if table.conflicts.unsettled().exclude(key=outbox.key).count() >= MOST_CONFLICTS:
        raise Undeliverable(f"The desk must first check what {table} has already sent.")
    sent = {"device": device, "outbox": outbox.text, "taps": len(outbox.taps)}
    Conflict.objects.update_or_create(table=table, key=outbox.key, defaults=sent)
