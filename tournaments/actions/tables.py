"""The furniture: more chairs, another table, a table put away or split."""

from django.db import transaction
from django.db.models import F

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.actions.seats import store_seats
from tournaments.calc.seating.evening_out import Aim, Plan, even_out
from tournaments.models import Night, Table
from tournaments.queries.room import room_of

MOST_TABLES = 60


@transaction.atomic
def add_chairs(night: Night, number: int | None = None) -> list[int]:
    """One more chair at this table, or at every table whose game can take one. Says which."""
    night = lock_night(night)
    room = room_of(night)
    asked = [n for n in room.ordinary if number in (None, n)]
    growing = [n for n in asked if room.tables[n].can_grow]
    if number and not growing:
        raise Refusal(f"Table {number} can't take another player. Open a table instead.")
    if not growing:
        raise Refusal("No table can take another player. Open a table instead.")
    night.tables.filter(number__in=growing).update(chairs=F("chairs") + 1)
    return growing


@transaction.atomic
def open_table(night: Night, game: str = "", chairs: int = 0) -> Table:
    """Set out a table that was put away, or else one more."""
    night = lock_night(night)
    tables = list(night.tables.all())
    table = next((each for each in tables if not each.in_use), None)
    if table is None:
        if len(tables) >= MOST_TABLES:
            raise Refusal(f"A night can have at most {MOST_TABLES} tables.")
        usual = min((each.chairs for each in tables), default=night.group.chairs)
        table = Table(night=night, number=len(tables) + 1, chairs=usual)
    table.game, table.chairs = game or night.game, max(table.chairs, chairs)
    table.in_use = table.new_draw = True
    table.save()
    return table


@transaction.atomic
def put_away_table(night: Night, number: int) -> None:
    """The draw passes over it from now on. Its games stay on the books."""
    night = lock_night(night)
    if night.visits.filter(table__number=number).exists():
        raise Refusal(f"Table {number} has people at it. Move them first.")
    if not night.tables.filter(in_use=True).exclude(number=number).exists():
        raise Refusal("The last table can't be put away.")
    night.tables.filter(number=number).update(in_use=False, final=False)


@transaction.atomic
def split_table(table: Table) -> Plan:
    """Share a table that is too big for its next game with as few empty tables as will do."""
    night = lock_night(table.night)
    table.refresh_from_db()
    room = room_of(night)
    if table.number not in room.too_big:
        raise Refusal(f"{table} isn't too big for {table.game_title}.")
    if table.final:
        raise Refusal("The final can't be split. Choose a game that all the finalists can play.")
    places = room.tables[table.number].places
    needed = (room.heads(table.number) - 1) // places
    empty = [number for number in room.ordinary if not room.heads(number)][:needed]
    night.tables.filter(number__in=empty).update(in_use=False)
    more = [open_table(night, table.game, places).number for _ in range(needed)]
    plan = even_out(room_of(night), Aim.EVERY_TABLE, [table.number, *more])
    if table.number in plan.room.too_big:
        raise Refusal(f"Fixed seats keep {table} too big. Move someone by hand.")
    store_seats(night, plan.room)
    return plan
