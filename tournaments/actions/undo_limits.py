"""What has happened since a desk's action that makes it too late to undo."""

from typing import Any

from django.db.models import Q, QuerySet

from games.entries import Left
from tournaments.actions.corrections import NeedsCorrection
from tournaments.actions.log import DESK
from tournaments.actions.snapshots import RowChange
from tournaments.models import Game, GameStatus, LogLine, Night, Table, Undo, Verb
from tournaments.queries.games import ANSWERS
from tournaments.queries.setups import setups

SETUP = "Setup"  # in place of a model: what a table was left to deal next, by the table's number
# The fields that a game's rules are made from when it is set up.
STAKES = {"money", "coin", "coins", "centre_share"}
RULES = {"Night": {*STAKES, "drive_settings"}, "Group": {"house_rules", "seat_2_is_on"}}


def too_late(reason: str, game: Game | None = None) -> NeedsCorrection:
    return NeedsCorrection(f"That can't be undone, because {reason}.", game)


def played_on(game: Game) -> NeedsCorrection:
    return too_late(f"table {game.table.number} has played on, in {game.name}", game)


def with_new_status(rows: list[RowChange]) -> list[int]:
    """The games that the action set up, dealt, ended, revived or dropped."""
    return [each.pk for each in rows if each.model == "Game" and each.values("status")]


def told_of(night: Night, rows: list[RowChange]) -> list[RowChange]:
    """The tables where games became known as dealt. A later change there relies on those games."""
    games = Game.objects.filter(pk__in=with_new_status(rows))
    tables = set() if night.drive else set(games.values_list("table__number", flat=True))
    return [RowChange(SETUP, table, None, _setup(night, table)) for table in sorted(tables)]


def _setup(night: Night, table: int) -> dict[str, Any] | None:
    setup = setups(Night.objects.get(pk=night.pk)).get(table)
    return vars(setup) | {"players": sorted(setup.players)} if setup else None


def check_no_new_night(done: Undo, rows: list[RowChange]) -> None:
    """A night copies its group's settings when it is opened."""
    groups = [each.pk for each in rows if each.model == "Group"]
    if Night.objects.filter(group__in=groups, opened_at__gt=done.at).exists():
        raise too_late("a night has been opened with those settings since")


def check_in_time(done: Undo, night: Night, rows: list[RowChange]) -> None:
    closed_at = night.corrected_at or night.closed_at
    if night.closed and closed_at and closed_at > done.at:
        raise too_late("the night has been closed since")
    if any(_changes(rows, model, fields) for model, fields in RULES.items()):
        _check_rules_unused(done, night)
    if _changes(rows, "Night", STAKES):
        _check_stakes_not_taken(done, night, rows)
    _check_no_later_play(done, night, rows)
    for each in rows:
        if each.model == SETUP and _setup(night, each.pk) != each.after:
            raise too_late(f"table {each.pk} has been changed again since")


def _changes(rows: list[RowChange], model: str, fields: set[str]) -> bool:
    return any(each.model == model and fields & set(each.before or ()) for each in rows)


def _check_rules_unused(done: Undo, night: Night) -> None:
    if night.started_at and night.started_at > done.at:
        raise too_late("play has started since")
    if game := Game.objects.filter(table__night=night, started_at__gt=done.at).first():
        raise too_late(f"table {game.table.number} has started {game.name} since")


def _check_stakes_not_taken(done: Undo, night: Night, rows: list[RowChange]) -> None:
    """A game that was set up earlier takes new stakes when its host says that it isn't dealt."""
    repriced = [each.pk for each in rows if each.model == "Game" and "rules" in (each.after or ())]
    current = Game.objects.filter(Q(ending="") | Q(ended_at__gt=done.at), table__night=night)
    for game in current.exclude(pk__in=repriced):
        if night.has_stakes_of(game.rules):
            raise too_late(
                f"table {game.table.number} has taken the new stakes for {game.name} since", game
            )


def _check_no_later_play(done: Undo, night: Night, rows: list[RowChange]) -> None:
    """No game has been dealt by the change, and none that it altered has been played."""
    altered = {each.pk for each in rows if each.model == "Game"}
    for each in rows:
        if each.model == "Sitting":
            altered |= each.values("game_id")
        elif each.model == "Conflict":
            altered |= set(each.row.values_list("table__games", flat=True))
    since = lines_since(done)
    relisted = since.filter(Q(verb=Verb.RESEAT) | Q(entry__kind=Left.kind))
    dealt_since = Q(started_at__gt=done.at) | Q(log__in=relisted)
    played = Game.objects.filter(table__night=night).exclude(status=GameStatus.PROPOSED)
    # In a drive, every table's games follow from the others'.
    at_its_tables = Q() if night.drive else Q(table__in=_tables_affected(rows))
    later = played.filter((dealt_since & at_its_tables) | Q(pk__in=altered, log__in=since))
    if game := later.first():
        raise played_on(game)


def _tables_affected(rows: list[RowChange]) -> set[int]:
    """With those where the players of a game that it ended play next."""
    games = with_new_status(rows)
    waiting = Table.objects.filter(Q(games__in=games) | Q(visits__sittings__game__in=games))
    tables = {each.pk for each in rows if each.model == "Table"}
    for each in rows:
        tables |= each.values("table_id")
        if each.reseats:
            tables |= set(each.row.exclude(table=None).values_list("table", flat=True))
    return tables | set(waiting.values_list("pk", flat=True))


def lines_since(done: Undo) -> QuerySet[LogLine]:
    """Apart from those of later actions that have been undone, leaving each entry in its place."""
    since = LogLine.objects.filter(game__table__night=done.night, at__gt=done.at)
    answers = since.filter(device=DESK, key__regex=rf"^{ANSWERS}[0-9]{{1,6}}$")
    for each in answers.exclude(verb=Verb.INSERT):
        answered = int(each.key.removeprefix(ANSWERS))
        since = since.exclude(game=each.game_id, number__in=(each.number, answered))
    return since


def check_still_sound(night: Night) -> None:
    """Once the rows are back: what has been added since must fit them."""
    if night.tables.filter(number__gt=night.tables.count()).exists():
        raise too_late("another table has been opened since")
    if night.payments.standing().exclude(currency=night.currency).exists():
        raise too_late("cash has changed hands in the new currency since")
    for game in Game.objects.unfinished().filter(table__night=night):
        if game.sittings.exclude(buy_in=game.kind.rules_type.read(game.rules).buy_in).exists():
            raise too_late(f"the stakes of {game.name} have been changed since", game)
