"""Changing the room under its games: dealt games stay as they are, and proposed ones follow."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from django.db import transaction

from tournaments.actions import status
from tournaments.actions.drives.attendance import attendance, take_attendance
from tournaments.actions.drives.scores import say_room_dealt
from tournaments.actions.drives.updating import update_drive
from tournaments.actions.games import take_out_leavers
from tournaments.actions.lock import lock_night
from tournaments.actions.log import DESK
from tournaments.models import Night, Presence, Stage, Table
from tournaments.queries.devices import silent_tables, tables_in_touch, tablets
from tournaments.queries.games import Replay, games_under_way, load_replay
from tournaments.queries.positions import (
    THE_ROOM,
    Position,
    likely_positions,
    proposed_games,
    unknown_tables,
)
from tournaments.queries.setups import Setup, free_to_play, setups
from tournaments.queries.table_games import only_its_end_is_heard

T = TypeVar("T")
Answers = Mapping[int, Position]  # by the table's number


class WhichGame(Exception):
    """The change must wait until the desk says which game each of these tables is on."""

    def __init__(self, night: Night, tables: Collection[int]) -> None:
        self.night, self.tables = night, sorted(tables)


@transaction.atomic
def reseat(night: Night, change: Callable[[], T], answers: Answers, *, ask: bool = True) -> T:
    """Make any change to what tables deal next: seats, who is here, the game, rules or stakes.

    A proposed game follows once it is known not to be dealt. Until then it stays as it was set up,
    and its tablet puts the question to the host. Without `ask`, so it is at a paper table too.
    """
    night = catch_up(night, answers)
    if night.stage != Stage.PLAY:
        return change()
    if night.drive:
        return _reseat_drive(night, change, answers, ask)
    before, unknown = setups(night), unknown_tables(night) - set(answers)
    here = list(night.visits.exclude(presence=Presence.HOME))
    result = change()

    night.refresh_from_db()
    redrawing = {visit.pk for visit in here if visit.redrawing}
    changed = {n: setup for n, setup in setups(night).items() if setup != before.get(n, setup)}
    # The desk was asked when the tiles were collected, and isn't asked again for each one.
    unknown &= {
        n for n, s in changed.items() if replace(s, players=s.players - redrawing) != before[n]
    }
    if unknown and ask:
        raise WhichGame(night, unknown)
    night.visits.filter(redrawing=True).exclude(table=None).update(redrawing=False)
    for replay in games_under_way(night):
        take_out_leavers(replay, DESK, among=[visit.pk for visit in here])

    not_known = unknown | (tables_in_touch(night) - set(answers))
    for number, game in proposed_games(night).items():
        if number in changed:
            table, replay = night.tables.get(number=number), load_replay(night, game)
            if number in not_known:
                if _takes_rules_unasked(table, replay, changed[number]):
                    status.take_new_rules(table, replay)
            elif number not in tablets(night) and free_to_play(table)[1]:
                status.discard([game])  # it waits for someone, so who is in it isn't settled
            else:
                status.bring_up_to_date(table, replay, DESK)
    return result


@transaction.atomic
def catch_up(night: Night, answers: Answers) -> Night:
    night = lock_night(night)
    for table in night.tables.filter(number__in=answers):
        status.catch_up(table, answers[table.number])
    return night


@transaction.atomic
def catch_up_to_close(night: Night, answers: Answers) -> None:
    """A paper game that wasn't dealt is dropped, so that it isn't offered as dealt next time."""
    on_paper = set(answers) - set(tablets(night := catch_up(night, answers)))
    status.discard([game for number, game in proposed_games(night).items() if number in on_paper])


def _reseat_drive(night: Night, change: Callable[[], T], answers: Answers, ask: bool) -> T:
    """The whole room is on one game, so the question is asked of it and not of each table."""
    before, position = attendance(night), answers.get(THE_ROOM) or likely_positions(night)[THE_ROOM]
    if THE_ROOM in answers:
        say_room_dealt(night, position.last_dealt)
    result = change()
    if attendance(night) == before:
        update_drive(night)
    elif ask and THE_ROOM not in answers:
        raise WhichGame(night, [THE_ROOM])
    else:
        take_attendance(night, position.last_dealt + 1)
    return result


def _takes_rules_unasked(table: Table, replay: Replay, setup: Setup) -> bool:
    """House rules only score rounds, so they need no answer while it is known that there are none.

    Stakes always wait for one, because the coins go into the dish before the first round.
    """
    game = replay.game
    fits = replace(setup, players=frozenset(each.visit_id for each in replay.sittings)).playable
    same_stakes = table.night.has_stakes_of(game.rules)
    unheard = only_its_end_is_heard(game) or table.number in silent_tables(table.night)
    return game.slug == setup.slug and fits and same_stakes and not unheard
