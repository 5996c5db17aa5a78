"""The final: the top of tonight's standings at one table, while the others play on."""

from random import Random, SystemRandom

from django.db import transaction
from django.db.models.functions import Greatest
from django.utils import timezone

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.actions.seats import store_seats
from tournaments.actions.tables import open_table
from tournaments.actions.tv import put_on_tv
from tournaments.calc.seating.final import cut, obstacle, seat_final, table_for
from tournaments.calc.standings import Standing
from tournaments.models import Finalist, GameStatus, Night, OnTv, Presence, Table
from tournaments.queries.final import contenders, final_games, final_sizes, final_table
from tournaments.queries.room import room_of

NEW_TABLE = 0


@transaction.atomic
def set_final(
    night: Night, size: int, random: Random | None = None, *, at: int | None = None, game: str = ""
) -> Table:
    """`at` is a table's number, or NEW_TABLE. Left out, it is the one that disturbs the fewest."""
    night, random = lock_night(night), random or SystemRandom()
    if table := final_table(night):
        raise Refusal(f"Tonight already has a final, at table {table.number}.")
    standings = contenders(night)
    sizes = final_sizes(night, len(standings))
    if not sizes:
        raise Refusal("Too few of those still here have finished a game to hold a final.")
    if size not in sizes:
        raise Refusal(f"The final can have {sizes[0]} to {sizes[-1]} players.")
    game = game or night.game
    if game not in final_games(night, size):
        raise Refusal(f"Choose a game that {size} can play.")
    line = cut(standings, size)
    lucky = line.lot(random)
    Night.objects.filter(pk=night.pk).update(final_seated_at=timezone.now())
    night.visits.update(finalist="")
    night.visits.filter(presence=Presence.HOME).update(finalist=Finalist.GONE)
    _mark(night, line.through, Finalist.BY_STANDING)
    _mark(night, line.level, Finalist.LOST_LOT)
    _mark(night, lucky, Finalist.BY_LOT)

    room = room_of(night)
    finalists = [room.guests[each.totals.player] for each in line.through + lucky]
    if at is None:
        at = table_for(room, finalists, game)
    elif at != NEW_TABLE and (why := obstacle(room, finalists, size, at)):
        raise Refusal(f"{why} Choose another table.")
    number = at or open_table(night).number
    night.tables.filter(number=number).update(game=game, chairs=Greatest("chairs", size))
    store_seats(night, seat_final(room_of(night), finalists, number, random))
    night.visits.filter(table__number=number).update(presence=Presence.PLAYING)
    night.tables.filter(number=number).update(final=True, new_draw=True)
    put_on_tv(night, OnTv.FINAL)
    return night.tables.get(number=number)


@transaction.atomic
def call_off_final(night: Night) -> None:
    """Everyone stays where they now sit, for an ordinary game."""
    night = lock_night(night)
    table = final_table(night)
    if table is None:
        return
    if not table.final:
        raise Refusal("The final has been played.")
    if table.games.unfinished().filter(final=True).exists():
        raise Refusal("The final has begun. Cancel that game first.")
    table.games.filter(status=GameStatus.PROPOSED).update(final=False)
    Night.objects.filter(pk=night.pk).update(final_seated_at=None)
    night.tables.update(final=False)
    night.visits.update(finalist="")


def _mark(night: Night, standings: list[Standing], how: Finalist) -> None:
    night.visits.filter(player__in=[each.totals.player for each in standings]).update(finalist=how)
