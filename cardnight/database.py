"""Making the club's database ready: whole, and of this version."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connection

from games.refusal import Refusal
from tournaments.backups import versions
from tournaments.backups.copies import Reason
from tournaments.backups.files import club_file, is_damaged
from tournaments.backups.keeping import keep_copy, set_aside

UPGRADE_LOCK = 8052  # any number that no other user of the database takes


def is_a_file() -> bool:
    return connection.vendor == "sqlite"


def prepare(meanwhile: Callable[[], object] = lambda: None) -> None:
    """Checking years of nights takes a moment, in which `meanwhile` can do something useful."""
    with ThreadPoolExecutor(1) as pool:
        damaged = pool.submit(is_damaged, club_file()) if is_a_file() else None
        meanwhile()
    if damaged and damaged.result():
        print(f"The club's file was damaged. It has been put aside as {set_aside()}.")
        print("The desk will offer the newest good backup.")
    upgrade()


def refuse_if_newer() -> None:
    if versions.is_newer(connection):
        raise Refusal("This club was last used by a newer Cardnight. Please use that version.")


def upgrade() -> None:
    with _taking_turns():
        refuse_if_newer()
        if not versions.is_behind(connection):
            return
        if versions.is_ours(connection):
            print("Backing up the club, then upgrading it to this version.", file=sys.stderr)
            keep_copy(Reason.UPGRADE)
        versions.migrate(connection)


@contextmanager
def _taking_turns() -> Iterator[None]:
    """Several processes may start on one PostgreSQL database at the same moment."""
    if is_a_file():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [UPGRADE_LOCK])
