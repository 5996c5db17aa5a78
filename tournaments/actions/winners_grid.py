"""One tap in the grid of winners. Each says what is so, and so a second changes nothing."""

from enum import StrEnum

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions import log, status
from tournaments.actions.lock import lock_table
from tournaments.actions.log import Post
from tournaments.actions.paper import Sheet, enter_winners
from tournaments.models import Presence, Table
from tournaments.models.games import random_key
from tournaments.queries.games import Replay
from tournaments.queries.room import refuse_in_a_drive
from tournaments.queries.winners_grid import Column, winners_grids


class Mark(StrEnum):
    WON = "won"  # beside any other winner
    WON_ALONE = "won-alone"
    PLAYED = "played"  # and didn't win
    ABSENT = "absent"


@transaction.atomic
def tap(table: Table, number: int, visit: int, device: str) -> bool:
    """Name a winner of a game that is short of one. Otherwise the desk must say what it means."""
    table = lock_table(table)
    column = _column(table, number)
    usual = column.replay.game.rules.get("winners", 1) if column.replay else 1
    if len(column.winners) >= usual or visit not in column.played - column.winners:
        return False
    _enter(table, column, Sheet(column.played, column.winners | {visit}, number), device)
    return True


@transaction.atomic
def mark(table: Table, number: int, visit: int, how: Mark, device: str) -> None:
    table = lock_table(table)
    column = _column(table, number)
    played = column.played - {visit} if how is Mark.ABSENT else column.played | {visit}
    winners = {Mark.WON: column.winners | {visit}, Mark.WON_ALONE: frozenset({visit})}.get(
        how, column.winners - {visit}
    )
    if (played, winners) == (column.played, column.winners):
        return
    if winners:
        _carry_on(table, _enter(table, column, Sheet(played, winners, number), device), visit)
    elif column.replay and played == column.played:
        taken_back = log.void(column.replay, [step.line for step in column.replay.steps], device)
        status.take_back_winner(taken_back)
    else:
        raise Refusal(f"First tap the winner of {column.name}.")


def _column(table: Table, number: int) -> Column:
    refuse_in_a_drive(table.night)
    columns = (grid.column(number) for grid in winners_grids(table.night) if grid.table == table)
    column = next(columns, None)
    if column is None or not column.takes_taps:
        raise Refusal("This table's games had changed, so nothing was entered. Look again.")
    return column


def _enter(table: Table, column: Column, sheet: Sheet, device: str) -> Replay:
    replay = column.replay
    game, after = (replay.game.key, replay.last_key) if replay else (random_key(), "")
    return enter_winners(table, Post(game, random_key(), after, device), sheet)


def _carry_on(table: Table, replay: Replay, visit: int) -> None:
    """Who drops out of a table's newest game sits out later ones, and who is put in plays on."""
    if table.games.filter(number__gt=replay.game.number).exists():
        return
    seated = table.visits.filter(pk=visit)
    if replay.slot_of(visit):
        seated.update(presence=Presence.PLAYING)
    else:
        seated.filter(sittings__game__table=table).update(presence=Presence.SITTING_OUT)
