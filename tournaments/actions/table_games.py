"""Which game a table plays. A game that has begun is always finished as it began."""

from contextlib import suppress

from django.db import transaction

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.games import start_game
from tournaments.actions.lock import lock_night
from tournaments.actions.tables import split_table
from tournaments.calc.seating.evening import Plan
from tournaments.models import Table
from tournaments.queries.devices import tablets
from tournaments.queries.games import latest


@transaction.atomic
def choose_game(table: Table, slug: str) -> Table:
    if slug not in GAMES:
        raise Refusal("Choose one of the games on the list.")
    night = lock_night(table.night)
    night.tables.filter(pk=table.pk).update(game=slug)
    table = night.tables.get(pk=table.pk)
    now = latest(table)
    if now and now.empty and not now.game.over and now.game.slug != slug and not _silent(table):
        now.game.delete()
        _start_if_able(table)
    return table


@transaction.atomic
def split_for_game(table: Table) -> Plan:
    """Split the table, and start the game at each part unless its players are still busy."""
    plan = split_table(table)
    now = latest(table)
    if now is None or now.game.over:
        numbers = {table.number, *(move.new.table for move in plan.moves)}
        for each in table.night.tables.filter(number__in=numbers):
            _start_if_able(each)
    return plan


def _start_if_able(table: Table) -> None:
    """A table that can't start is told why on its own screen."""
    with suppress(Refusal):
        start_game(table)


def _silent(table: Table) -> bool:
    """Such a tablet may be holding rounds of the game that looks empty from here."""
    tablet = tablets(table.night).get(table.number)
    return bool(tablet and tablet.silent)
