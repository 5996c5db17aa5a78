"""Every change to a night starts here, so that two devices' changes take turns."""

import secrets

from django.db import connection
from django.db.models import F

from games.refusal import Refusal
from tournaments.models import Night, Table
from tournaments.queries.prepared import prepared

_locked_night = prepared(lambda pk: Night.objects.select_for_update().filter(pk=pk))
_table = prepared(lambda pk: Table.objects.filter(pk=pk))
_REDRAW_TABLE = f"UPDATE {Table._meta.db_table} SET version = version + 1 WHERE id = %s"


def lock_night(night: Night, *, closed_too: bool = False) -> Night:
    """The night as it is now, held until the transaction ends. All its screens will redraw."""
    # An update takes the row's lock on PostgreSQL; SQLite's transactions begin locked.
    Night.objects.filter(pk=night.pk).update(version=F("version") + 1)
    return _open(Night.objects.filter(pk=night.pk).first(), closed_too)


def lock_table(table: Table) -> Table:
    """As `lock_night`, for a change that the other tables' screens need not hear of."""
    night = _open(next(iter(_locked_night(table.night_id)), None))
    with connection.cursor() as cursor:  # with every round, so spared the ORM's writing of it
        cursor.execute(_REDRAW_TABLE, [table.pk])
    fresh = next(iter(_table(table.pk)), None)
    if fresh is None:
        raise Refusal(f"{table} has been put away.")
    fresh.night = night
    return fresh


def redraw_live_night() -> None:
    """For a change outside the night that its screens show, such as a name."""
    Night.objects.filter(live=True).update(version=F("version") + 1)


def unused_version() -> int:
    """For a night whose sums may be kept. A count would come round again after a restore."""
    return secrets.randbelow(2**30)


def _open(night: Night | None, closed_too: bool = False) -> Night:
    if night is None:
        raise Refusal("That night has been removed.")
    if night.closed and not closed_too:
        raise Refusal("This night is closed. The desk can reopen it to make a change.")
    return night
