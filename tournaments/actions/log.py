"""Writing to a game's log, and keeping its stored outcome true. Callers hold the night's lock."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from django.db.models import F
from django.utils import timezone

from games.entries import Cancel, Entry, Json, Stop
from games.outcome import Ending
from games.refusal import Refusal
from tournaments.calc.log import Step
from tournaments.calc.standings import halves_beaten
from tournaments.models import LogLine, Sitting, Table, Verb
from tournaments.queries.games import Replay

DESK = "Desk"


class Stale(Refusal):
    """The screen that sent this was behind the game."""


@dataclass(frozen=True)
class Post:
    """What comes with a change from a screen, so that a resend or a stale screen is known."""

    game: str  # the game's key
    key: str  # for the new line
    after: str  # the key of the last line the screen knew
    device: str
    meant_twice: bool = False  # the host has said that it isn't what another device just sent


def line(
    replay: Replay,
    verb: Verb,
    device: str,
    entry: Json | list[int] | None = None,
    target: int | None = None,
    key: str = "",
) -> Replay:
    """The game with one more line, which `rounds.save` has yet to store."""
    new = LogLine(
        game=replay.game,
        number=len(replay.lines) + 1,
        verb=verb,
        entry=entry,
        target=target,
        device=device,
    )
    new.key = key or new.key
    return replay.plus(new)


def as_recorded(replay: Replay, entry: Entry) -> Entry:
    return Cancel() if isinstance(entry, Stop) and not replay.played else entry


def add(replay: Replay, entry: Entry, device: str, key: str = "") -> Replay:
    entry = as_recorded(replay, entry)
    replay.state.take(entry)
    return line(replay, Verb.ADD, device, entry.to_json(), key=key)


def add_all(replay: Replay, entries: Iterable[Entry], device: str) -> Replay:
    """As `add` for each, but with one replay of the game for them all."""
    for entry in entries:
        replay = line(replay, Verb.ADD, device, as_recorded(replay, entry).to_json())
    if replay.misfits:
        raise Refusal(replay.misfits[0].why)
    return replay


def take_back(replay: Replay, step: Step, device: str, key: str = "") -> Replay:
    """Void a step. Taking back the cancel of a finished game restores the ending it replaced."""
    held = replay.lines[step.line - 1]
    if isinstance(step.entry, Cancel) and held.verb == Verb.REPLACE and held.target:
        ending = replay.lines[held.target - 1].entry
        with suppress(Refusal):  # an earlier round may have been corrected since
            step.before.take(replay.start.read(ending))
            return line(replay, Verb.REPLACE, device, ending, step.line, key)
    return line(replay, Verb.VOID, device, target=step.line, key=key)


def void(replay: Replay, targets: Iterable[int], device: str) -> Replay:
    for target in targets:
        replay = line(replay, Verb.VOID, device, target=target)
    return replay


def store(replay: Replay) -> None:
    """The new lines and any outcome. It is called through `rounds.save`."""
    game = replay.game
    LogLine.objects.bulk_create(each for each in replay.lines if each.pk is None)
    if replay.state.outcome or game.ending:
        _store_outcome(replay)
    # A table that waits for one of these players must hear when they are free.
    if others := {each.visit.table_id for each in replay.sittings} - {game.table_id, None}:
        Table.objects.filter(pk__in=others).update(version=F("version") + 1)


def _store_outcome(replay: Replay) -> None:
    game, state, outcome = replay.game, replay.state, replay.state.outcome
    was_played = game.ending not in ("", Ending.CANCELLED)
    game.ending = outcome.ending if outcome else ""
    game.ended_at = (game.ended_at or timezone.now()) if outcome else None
    game.rounds = state.rounds if outcome else 0
    game.centre = outcome.centre if outcome else 0
    game.last_dealer = int(state.last_dealer) if outcome and state.last_dealer else None
    game.save()

    places = outcome.places if outcome else {}
    beaten = halves_beaten(places)
    for slot, sitting in replay.by_slot.items():
        sitting.place, sitting.beaten = places.get(slot), beaten.get(slot, 0)
        sitting.faced = max(len(places) - 1, 0)
        sitting.won = bool(outcome and slot in outcome.winners)
        sitting.payout = outcome.payouts.get(slot, 0) if outcome else 0
        sitting.tallies = dict(outcome.tallies.get(slot, {})) if outcome else {}
    stored = ["place", "beaten", "faced", "won", "payout", "tallies"]
    Sitting.objects.bulk_create(  # far quicker than bulk_update, which builds a case for each value
        replay.sittings, update_conflicts=True, update_fields=stored, unique_fields=["id"]
    )
    if game.final and was_played != bool(places):
        game.table.final = not places
        game.table.save(update_fields=["final"])
