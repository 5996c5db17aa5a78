"""Undoing a desk's action by putting back every row that it changed. Logs only grow, even so."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from django.db import IntegrityError, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.entries import Left
from tournaments.actions import log, status
from tournaments.actions.corrections import NeedsCorrection
from tournaments.actions.drives.updating import update_drive
from tournaments.actions.lock import lock_night, refresh_live_screens
from tournaments.actions.log import DESK
from tournaments.actions.snapshots import RowChange, changes, snapshot
from tournaments.models import (
    Game,
    GameStatus,
    LogLine,
    Night,
    PassedOver,
    SentForm,
    Sitting,
    Undo,
    Verb,
)
from tournaments.models.desk import KEPT_FOR
from tournaments.queries.games import load_replay
from tournaments.queries.setups import setups

T = TypeVar("T")
# No two rows may share these, so they are all given up before any is put back.
UNIQUE = {"Visit": ("table_id", "seat"), "Player": ("companion_id",)}
SETUP = "Setup"  # in place of a model: what a table was left to deal next, by the table's number
ANSWERS = "undoes-"  # with a line's number, the key of the line that cancels it


@transaction.atomic
def undoable(
    change: Callable[[], T], night: Night | None, others: Iterable[QuerySet[Any]] = ()
) -> tuple[T, Undo]:
    """Make a change to a night's room, or to `others`. The Undo has yet to be saved."""
    watched = [*others, *(_room(lock_night(night)) if night else ())]
    before = snapshot(watched)
    result = change()
    Undo.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
    rows = changes(before, snapshot(watched))
    return result, Undo(night=night, rows=rows + _told_of(night, rows) if night else rows)


def _told_of(night: Night, rows: list[RowChange]) -> list[RowChange]:
    """The tables where games became known as dealt. A later change there relies on those games."""
    moved = [each.pk for each in rows if each.model == "Game" and each.values("status")]
    games = Game.objects.unfinished().filter(pk__in=moved)
    tables = set() if night.drive else set(games.values_list("table__number", flat=True))
    return [RowChange(SETUP, table, None, _setup(night, table)) for table in sorted(tables)]


def _setup(night: Night, table: int) -> dict[str, Any] | None:
    setup = setups(Night.objects.get(pk=night.pk)).get(table)
    return vars(setup) | {"players": sorted(setup.players)} if setup else None


def _room(night: Night) -> list[QuerySet[Any]]:
    """Without its finished games, which are most of its rows and which few changes touch."""
    games = Game.objects.filter(table__night=night)
    finished = list(games.exclude(ending="").values_list("pk", flat=True))
    return [
        Night.objects.filter(pk=night.pk),
        *(rows.all() for rows in (night.tables, night.visits, night.payments, night.awards)),
        PassedOver.objects.filter(award__night=night),
        *rows_of(games.exclude(pk__in=finished)),
    ]


def rows_of(games: QuerySet[Game]) -> list[QuerySet[Any]]:
    return [games, Sitting.objects.filter(game__in=games), LogLine.objects.filter(game__in=games)]


@transaction.atomic
def undo(done: Undo) -> None:
    refresh_live_screens()
    night = lock_night(done.night) if done.night else None
    rows = [RowChange(*row) for row in done.rows]
    lines = [each for each in rows if each.model == "LogLine" and each.before is None]
    told_of = [each for each in rows if each.model == SETUP]
    rows = [each for each in rows if each not in lines + told_of]
    if night:
        _check_no_later_play(done, rows)
        for each in told_of:
            if _setup(night, each.pk) != each.after:
                raise NeedsCorrection(
                    f"That can't be undone, because table {each.pk} has been changed again since."
                )
        altered = [each.pk for each in rows if each.model == "Game"]
        next_games = Game.objects.filter(table__games__in=altered, started_at__gt=done.at)
        status.discard(next_games.filter(status=GameStatus.PROPOSED))
    if not all(each.stands for each in rows):
        raise NeedsCorrection("That can't be undone, because it has been changed again since.")
    try:
        _put_back(rows)
        # A row that one of them points at may have gone, such as a player in a merge.
        connection.check_constraints(list({each.row.model._meta.db_table for each in rows}))
    except IntegrityError:
        raise NeedsCorrection("That can't be undone, because its place has been taken.") from None
    if night and night.tables.filter(number__gt=night.tables.count()).exists():
        raise NeedsCorrection("That can't be undone, because another table has been opened since.")
    for game in Game.objects.filter(log__in=[each.pk for each in lines]).distinct():
        _answer_lines(done, game, {each.pk for each in lines})
    if night and night.drive:
        update_drive(night)
    if form := SentForm.objects.filter(at__gte=done.at).first():
        form.delete()  # so that the same thing can be done again
    done.delete()


def _check_no_later_play(done: Undo, rows: list[RowChange]) -> None:
    """No game has been dealt by the change, and none that it altered has been played."""
    altered = {each.pk for each in rows if each.model == "Game"}
    tables = {each.pk for each in rows if each.model == "Table"}
    for each in rows:
        tables |= each.values("table_id")
        if each.model == "Sitting":
            altered |= each.values("game_id")
        elif each.model == "Conflict":
            altered |= set(each.row.values_list("table__games", flat=True))
        elif each.model == "Visit" and (each.values("seat") or each.values("presence")):
            tables |= set(each.row.exclude(table=None).values_list("table", flat=True))
    if done.night and done.night.drive:  # every table's games follow from the others'
        tables = set(done.night.tables.values_list("pk", flat=True))
    since = _lines_since(done)
    relisted = since.filter(Q(verb=Verb.RESEAT) | Q(entry__kind=Left.kind))
    dealt_since = Q(started_at__gt=done.at) | Q(log__in=relisted)
    played = Game.objects.filter(table__night=done.night).exclude(status=GameStatus.PROPOSED)
    later = played.filter(Q(dealt_since, table__in=tables) | Q(pk__in=altered, log__in=since))
    if game := later.first():
        raise _played_on(game)


def _lines_since(done: Undo) -> QuerySet[LogLine]:
    """Apart from those of later actions that have been undone, leaving each entry on its line."""
    since = LogLine.objects.filter(game__table__night=done.night, at__gt=done.at)
    answers = since.filter(device=DESK, key__regex=rf"^{ANSWERS}[0-9]{{1,6}}$")
    for each in answers.exclude(verb=Verb.INSERT):
        answered = int(each.key.removeprefix(ANSWERS))
        since = since.exclude(game=each.game_id, number__in=(each.number, answered))
    return since


def _played_on(game: Game) -> NeedsCorrection:
    table = game.table.number
    sentence = f"That can't be undone, because table {table} has played on, in {game.name}."
    return NeedsCorrection(sentence, game)


def _put_back(rows: list[RowChange]) -> None:
    for each in rows:
        names = UNIQUE.get(each.model, ())
        if each.before and each.after and each.before.keys() & names:
            each.before.update(each.row.values(*names).get() | each.before)
            each.row.update(**dict.fromkeys(names))
    for each in sorted(rows, key=_turn):
        each.put_back()


def _turn(row: RowChange) -> int:
    if row.before is None:
        return 0 if row.model in ("Game", "Sitting") else 3  # others may still be pointed at
    return 1 if row.after else 2


def _answer_lines(done: Undo, game: Game, added: set[int]) -> None:
    """Add the lines that cancel those which the action added. A voided entry goes where it was."""
    before = replay = load_replay(game.table.night, game)
    for line in reversed([each for each in replay.lines if each.pk in added]):
        answer = partial(log.line, replay, device=DESK, key=f"{ANSWERS}{line.number}")
        if line.verb == Verb.RESEAT:
            replay = answer(Verb.RESEAT, entry=[each.slot for each in replay.sittings])
        elif line.target:
            voided = replay.lines[line.target - 1]
            replay = answer(Verb.INSERT, entry=voided.entry, target=voided.number)
        elif line.number in {step.line for step in before.steps}:
            replay = answer(Verb.VOID, target=line.number)
    over = game.ending or replay.state.outcome
    if replay.misfits or (over and _lines_since(done).filter(game=game).exists()):
        raise _played_on(game)
    log.store(replay)
