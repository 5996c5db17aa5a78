"""Undoing a desk's action by putting back every row that it changed. Logs only grow, even so."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.actions import log, status
from tournaments.actions import undo_limits as limits
from tournaments.actions.drives.updating import update_drive
from tournaments.actions.lock import lock_night, refresh_live_screens
from tournaments.actions.log import DESK
from tournaments.actions.snapshots import RowChange, changes, snapshot
from tournaments.calc.log import standing_in_place_of
from tournaments.models import Game, GameStatus, LogLine, Night, PassedOver, Sitting, Undo, Verb
from tournaments.models.desk import KEPT_FOR
from tournaments.queries.games import ANSWERS, Replay, load_replay

T = TypeVar("T")
# No two rows may share these, so they are all given up before any is put back.
UNIQUE = {
    "Visit": ("table_id", "seat"),
    "Player": ("companion_id",),
    "Sitting": ("seat", "visit_id"),
}


@transaction.atomic
def undoable(
    change: Callable[[], T], night: Night | None, others: Iterable[QuerySet[Any]] = ()
) -> tuple[T, Undo]:
    """Make a change to a night's room, or to `others`. The Undo has yet to be saved."""
    watched = [*others, *(_room(lock_night(night, closed_too=True)) if night else ())]
    before = snapshot(watched)
    result = change()
    Undo.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
    rows = changes(before, snapshot(watched))
    return result, Undo(night=night, rows=rows + limits.told_of(night, rows) if night else rows)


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
    night = lock_night(done.night, closed_too=True) if done.night else None
    noted = [RowChange(*row) for row in done.rows]
    lines = {each.pk for each in noted if each.model == "LogLine" and each.before is None}
    rows = [each for each in noted if each.model != limits.SETUP]
    rows = [each for each in rows if each.model != "LogLine" or each.pk not in lines]
    limits.check_no_new_night(done, rows)
    if night:
        limits.check_in_time(done, night, noted)
        moved = limits.with_new_status(rows)
        next_games = Game.objects.filter(table__games__in=moved, started_at__gt=done.at)
        status.discard(next_games.filter(status=GameStatus.PROPOSED))
    if not all(each.stands for each in rows):
        raise limits.too_late("it has been changed again since")
    try:
        for each in sorted(map(_give_up_place, rows), key=_turn):
            each.put_back()
        # A row that one of them points at may have gone, such as a player in a merge.
        connection.check_constraints(list({each.row.model._meta.db_table for each in rows}))
    except IntegrityError:
        raise limits.too_late("its place has been taken") from None
    if night:
        night.refresh_from_db()
        limits.check_still_sound(night)
    for game in Game.objects.filter(log__in=lines).distinct():
        _answer_lines(done, game, lines)
    if night and night.drive:
        update_drive(night)
    done.delete()


def _give_up_place(change: RowChange) -> RowChange:
    """Empty the row's unique fields, and say how to put it back from there."""
    names = UNIQUE.get(change.model, ())
    if not (change.before and change.after and change.before.keys() & names):
        return change
    if change.model == "Sitting":  # its fields can't be empty, but nothing points at it
        whole = snapshot([change.row])[change.model, change.pk]
        change.row.delete()
        return change._replace(before=whole | change.before, after=None)
    held = change.row.values(*names).get()
    change.row.update(**dict.fromkeys(names))
    return change._replace(before=held | change.before)


def _turn(row: RowChange) -> int:
    if row.before is None:
        return 0 if row.model in ("Game", "Sitting") else 3  # others may still be pointed at
    return 1 if row.after else 2


def _answer_lines(done: Undo, game: Game, added: set[int]) -> None:
    """Add the lines that cancel those which the action added. Rounds played since stay."""
    since = limits.lines_since(done).filter(game=game)
    if since.exclude(verb__in=(Verb.ADD, Verb.VOID)).exists():
        raise limits.too_late(f"{game.name} has been corrected again since", game)
    replay = load_replay(game.table.night, game)
    put_back: dict[int, int] = {}  # a voided line's number, and that of the line with its entry now
    for line in reversed([each for each in replay.lines if each.pk in added]):
        replay = _answer(replay, line, put_back.get(line.number, line.number))
        if line.verb == Verb.VOID and line.target:
            put_back[line.target] = len(replay.lines)
    if replay.misfits or ((game.ending or replay.state.outcome) and since.exists()):
        raise limits.played_on(game)
    log.store(replay)


def _answer(replay: Replay, line: LogLine, held_at: int) -> Replay:
    answer = partial(log.line, replay, device=DESK, key=f"{ANSWERS}{line.number}")
    if line.verb == Verb.RESEAT:
        return answer(Verb.RESEAT, entry=[each.slot for each in replay.sittings])
    old = replay.lines[line.target - 1] if line.target else line
    if line.verb == Verb.VOID:
        return answer(Verb.INSERT, entry=old.entry, target=old.number)
    standing = standing_in_place_of(replay.lines, held_at)
    if standing is None:  # the table has taken it back
        return replay
    if line.verb == Verb.REPLACE:
        return answer(Verb.REPLACE, entry=old.entry, target=standing.number)
    return answer(Verb.VOID, target=standing.number)
