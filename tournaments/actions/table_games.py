"""Which game a table plays. A game that has begun is always finished as it began."""

from contextlib import suppress

from django.db import transaction

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.games import start_game, use_new_seats
from tournaments.actions.lock import lock_night
from tournaments.actions.moves import follow_seats
from tournaments.actions.tables import split_table
from tournaments.calc.seating.evening import Plan
from tournaments.models import Table
from tournaments.queries.devices import is_silent
from tournaments.queries.games import latest


@transaction.atomic
def choose_game(table: Table, slug: str) -> Table:
    if slug not in GAMES:
        raise Refusal("Choose one of the games on the list.")
    night = lock_night(table.night)
    night.tables.filter(pk=table.pk).update(game=slug)
    table = night.tables.get(pk=table.pk)
    now = latest(table)
    if now and now.empty and not now.game.over and now.game.slug != slug and not is_silent(table):
        if night.last_game:  # a game that was dropped could not be started again
            use_new_seats(table)
        else:
            follow_seats(night, [table.number])
    return table


@transaction.atomic
def split_for_game(table: Table) -> Plan:
    """Split the table, and start the game at each part unless its players are still busy."""
    plan = split_table(table)
    follow_seats(table.night, [table.number])
    now = latest(table)
    if table.night.live and (now is None or now.empty or now.game.over):
        numbers = {table.number, *(move.new.table for move in plan.moves)}
        for each in table.night.tables.filter(number__in=numbers):
            with suppress(Refusal):
                start_game(each)
    return plan
