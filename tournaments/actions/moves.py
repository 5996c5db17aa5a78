"""Taking a seat, and bringing new seats into the games in which nothing has been played."""

from collections.abc import Collection

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.games import use_new_seats
from tournaments.actions.lock import lock_night, lock_table
from tournaments.actions.seats import lock_visit, move, swap_seats
from tournaments.calc.seating.room import Tile
from tournaments.models import Night, Table, Visit
from tournaments.queries.games import Replay, latest, running


@transaction.atomic
def take_seat(visit: Visit, tile: Tile, holder: int = 0) -> Visit | None:
    """Move, or swap with the player `holder` if they are still there. Returns who swapped.

    Naming the holder keeps a second tap from swapping the two back.
    """
    visit = lock_visit(visit)
    there = visit.night.visits.filter(table__number=tile.table, seat=tile.seat, player=holder)
    if other := there.first():
        swap_seats(visit, other)
        other.refresh_from_db()
    else:
        move(visit, tile)
    return other


@transaction.atomic
def follow_seats(night: Night, numbers: Collection[int] | None = None) -> None:
    """Deal the new seats into the empty games at these tables, or at all of them.

    An empty game that the new seats can't play is dropped. It has cost nobody anything.
    """
    for now in running(lock_night(night)):
        table = now.game.table
        if now.empty and (numbers is None or table.number in numbers):
            try:
                use_new_seats(table)
            except Refusal:
                now.game.delete()


@transaction.atomic
def accept_seats(table: Table, device: str) -> Replay | None:
    """The host says that they haven't dealt. With nobody left to play, the game is dropped."""
    now = latest(table := lock_table(table))
    if now and now.empty and table.visits.count() < now.game.kind.sizes(now.start.rules)[0]:
        now.game.delete()
        return latest(table)
    return use_new_seats(table, device)
