"""Writing to a game's log, and keeping its stored outcome true. Callers hold the night's lock."""

from contextlib import suppress
from dataclasses import dataclass

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import F
from django.utils import timezone

from games.entries import Cancel, Entry, Json, Stop
from games.outcome import Ending
from games.refusal import Refusal
from tournaments.calc.log import Step
from tournaments.calc.standings import halves_beaten
from tournaments.models import Game, LogLine, Sitting, Table, Verb
from tournaments.queries.games import Replay, playing_elsewhere, replays

DESK = "Desk"
_COLUMNS = [each for each in LogLine._meta.fields if not each.primary_key]
_INSERT = "INSERT INTO {} ({}) VALUES ({})".format(
    LogLine._meta.db_table,
    ", ".join(f'"{each.column}"' for each in _COLUMNS),
    ", ".join(["%s"] * len(_COLUMNS)),
)


class Stale(Refusal):
    """The screen that sent this was behind the game."""


@dataclass(frozen=True)
class Post:
    """What comes with a change from a screen, so that a resend or a stale screen is known."""

    game: str  # the game's key
    key: str  # for the new line
    after: str  # the key of the last line the screen knew
    device: str


def line(
    replay: Replay,
    verb: Verb,
    device: str,
    entry: Json | list[int] | None = None,
    target: int | None = None,
    key: str = "",
) -> Replay:
    """The game with one more line, which `save` has yet to store."""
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
    return Cancel() if isinstance(entry, Stop) and replay.empty else entry


def add(replay: Replay, entry: Entry, device: str, key: str = "") -> Replay:
    entry = as_recorded(replay, entry)
    replay.state.take(entry)
    return line(replay, Verb.ADD, device, entry.to_json(), key=key)


def take_back(replay: Replay, step: Step, device: str, key: str = "") -> Replay:
    """Void a step. Taking back the cancel of a finished game restores the ending it replaced."""
    held = replay.lines[step.line - 1]
    if isinstance(step.entry, Cancel) and held.verb == Verb.REPLACE and held.target:
        ending = replay.lines[held.target - 1].entry
        with suppress(Refusal):  # an earlier round may have been corrected since
            step.before.take(replay.start.read(ending))
            return line(replay, Verb.REPLACE, device, ending, step.line, key)
    return line(replay, Verb.VOID, device, target=step.line, key=key)


def void_misfits(replay: Replay, device: str) -> Replay:
    for misfit in replay.misfits:
        replay = line(replay, Verb.VOID, device, target=misfit.line)
    return replay


def save(replay: Replay) -> Replay:
    game, new = replay.game, [each for each in replay.lines if each._state.adding]
    if not replay.state.outcome and any(each.verb != Verb.ADD for each in new):
        _make_way(replay)
    for each in new:
        _insert(each)
    if replay.state.outcome or game.over:
        _store_outcome(replay)
    # A table that waits for one of these players must hear when they are free.
    if others := {each.visit.table_id for each in replay.sittings} - {game.table_id, None}:
        Table.objects.filter(pk__in=others).update(version=F("version") + 1)
    return replay


def _insert(new: LogLine) -> None:
    """With every round, so spared the ORM's writing of it. A line is known by its number."""
    database = connections[DEFAULT_DB_ALIAS]
    values = [each.get_db_prep_save(getattr(new, each.attname), database) for each in _COLUMNS]
    with database.cursor() as cursor:
        cursor.execute(_INSERT, values)
    new._state.adding = False


def later_games(replay: Replay) -> list[Replay]:
    game = replay.game
    return replays(replay.night, Game.objects.filter(table=game.table_id, number__gt=game.number))


def _make_way(replay: Replay) -> None:
    """A change may bring a game, or a player who was out of it, back to life."""
    later = later_games(replay)
    if not all(each.empty for each in later):
        raise Refusal(f"A later game has been played here, so {replay.game} must stay finished.")
    busy = playing_elsewhere(replay.game.table, [each.visit_id for each in replay.still_in])
    for sitting in replay.still_in:
        if table := busy.get(sitting.visit_id):
            raise Refusal(
                f"That would put {sitting.visit.player} back in this game, "
                f"but they are now playing at table {table.number}."
            )
    Game.objects.filter(pk__in=[each.game.pk for each in later]).delete()


def _store_outcome(replay: Replay) -> None:
    game, state, outcome = replay.game, replay.state, replay.state.outcome
    was_played = game.over and game.ending != Ending.CANCELLED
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
    # An upsert, as bulk_update builds a CASE for every field and is several times slower.
    Sitting.objects.bulk_create(
        replay.sittings, update_conflicts=True, update_fields=stored, unique_fields=["id"]
    )
    if game.final and was_played != bool(places):
        game.table.final = not places
        game.table.save(update_fields=["final"])
