"""Which game a table plays. A game that has been dealt is always finished as it began."""

from contextlib import suppress

from django.db import transaction

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.games import say_dealt, say_not_dealt, start_game
from tournaments.actions.lock import lock_night
from tournaments.actions.tables import split_table
from tournaments.calc.seating.evening_out import Plan
from tournaments.models import GameStatus, Table
from tournaments.queries.games import latest_replay
from tournaments.queries.room import refuse_in_a_drive
from tournaments.queries.setups import next_rules
from tournaments.queries.table_games import likely_dealt


@transaction.atomic
def choose_game(table: Table, slug: str) -> Table:
    refuse_in_a_drive(table.night)
    if slug not in GAMES:
        raise Refusal("Choose one of the games on the list.")
    night = lock_night(table.night)
    if night.last_game and (game := table.games.filter(status=GameStatus.PROPOSED).first()):
        # A game that the table can't play is dropped, and no other could be started.
        GAMES[slug].check_size(game.sittings.count(), next_rules(table, slug))
    night.tables.filter(pk=table.pk).update(game=slug)
    return night.tables.get(pk=table.pk)


@transaction.atomic
def choose_at_table(table: Table, slug: str, dealt: bool | None, device: str) -> None:
    """The host also says whether a game with no rounds was `dealt`, or else the likely is taken."""
    replay = latest_replay(choose_game(table, slug))
    if replay and replay.game.slug != slug and (likely := likely_dealt(replay)) is not None:
        if likely if dealt is None else dealt:
            say_dealt(table, replay.game.key, device)
        else:
            say_not_dealt(table, device)


@transaction.atomic
def split_for_game(table: Table) -> Plan:
    """Split the table and, unless its players are still in a game, start one at each part."""
    plan, last = split_table(table), table.games.last()
    if table.night.live and (last is None or last.over):
        numbers = {table.number, *(move.new.table for move in plan.moves)}
        for each in table.night.tables.filter(number__in=numbers):
            with suppress(Refusal):
                start_game(each)
    return plan
