"""Reading a backup through Django, and carrying a club between SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.utils import ConnectionHandler

from tournaments.backups import versions

BATCH = 2000


@contextmanager
def opened(file: Path) -> Iterator[Database]:
    """The file as a second database, for this thread alone."""
    # It is a draft, so it need not survive a crash.
    pragmas = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": pragmas}
    alias = str(file)  # a restore holds one file open while it backs the club up to another
    database = ConnectionHandler({"default": {}, alias: options})[alias]
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


def copy_rows(source: Database, target: Database) -> None:
    """Replace all the target's rows, in one transaction, with the source's as of one instant."""
    models = versions.models(source)
    with snapshot(source), transaction.atomic(target.alias), target.cursor() as cursor:
        for model in models:  # TRUNCATE would have to wait for readers, and could deadlock
            cursor.execute(f"DELETE FROM {model._meta.db_table}")
        for model in models:
            rows = model._base_manager.using(source.alias).order_by("pk").iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target.alias).bulk_create(batch)
        for sql in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)


@contextmanager
def snapshot(database: Database) -> Iterator[None]:
    outermost = not database.in_atomic_block
    with transaction.atomic(database.alias), database.cursor() as cursor:
        if database.vendor == "postgresql" and outermost:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield
