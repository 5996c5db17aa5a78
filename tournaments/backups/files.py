"""Writing and checking a backup's file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from games.refusal import Refusal
from tournaments.backups import rows, versions
from tournaments.backups.drafts import whole_or_nothing
from tournaments.trouble import DAMAGED, explain

MOST_BYTES = 500_000_000


def club_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_club(target: Path) -> None:
    """The club as of one instant, while it is in use."""
    with whole_or_nothing(target) as draft:
        if connection.vendor == "sqlite":
            copy_pages(club_file(), draft, durable=False)
        else:
            with rows.opened(draft) as copy:
                versions.migrate(copy)
                rows.copy_rows(connection, copy)
        if is_damaged(draft):
            raise Refusal(DAMAGED)


def copy_pages(source: Path, target: Path, *, durable: bool) -> None:
    """Writers wait while the source is read, so a backup leaves the slow disk for afterwards."""
    with closing(_connect(source)) as old, closing(_connect(target)) as new:
        new.execute(f"PRAGMA synchronous={'EXTRA' if durable else 'OFF'}")
        if not durable:
            new.execute("PRAGMA journal_mode=OFF")
        old.backup(new)


def is_damaged(file: Path, *, thorough: bool = False) -> bool:
    """A file that is merely busy or read-only raises instead, and is never taken for damaged."""
    if not file.exists():
        return False
    try:
        with closing(_connect(file)) as database:
            check = "integrity_check" if thorough else "quick_check"
            if database.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
                return True
            return thorough and bool(database.execute("PRAGMA foreign_key_check").fetchone())
    except UnicodeDecodeError:  # SQLite's complaint quoted a garbled name
        return True
    except sqlite3.DatabaseError as error:
        if explain(error) in (DAMAGED, None):
            return True
        raise


def _connect(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(file, timeout=20)
