"""Swapping the club for another, with no moment at which a round could fall between the two."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.apps import apps
from django.db import connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from tournaments.backups import rows
from tournaments.models import Club, Night


def replacing_club(new: Database) -> AbstractContextManager[None]:
    """Other writers wait from the start of the block. At its end, `new` is the club."""
    return _replacing_file(new) if connection.vendor == "sqlite" else _replacing_rows(new)


@contextmanager
def _replacing_file(new: Database) -> Iterator[None]:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            # The transaction's lock now outlasts it, until the connection is closed.
            cursor.execute("PRAGMA locking_mode=EXCLUSIVE")
            yield
        # In one transaction, so that a server that has the club open carries on with the new one.
        # From the connection that was checked: opening a file that has gone makes an empty one.
        new.connection.backup(connection.connection)
    finally:
        connection.close()


@contextmanager
def _replacing_rows(new: Database) -> Iterator[None]:
    # In the order that actions take their locks, so that neither waits for the other for ever.
    models = sorted(apps.get_models(), key=lambda model: (model is not Club, model is not Night))
    tables = ", ".join(model._meta.db_table for model in models)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        yield
        rows.copy_rows(new, connection)
