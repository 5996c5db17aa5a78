"""Writing and checking a backup's file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from games.refusal import Refusal
from tournaments.backups import history, rows, versions
from tournaments.backups.drafts import whole_or_nothing
from tournaments.disk_errors import DAMAGED, explain

MOST_BYTES = 500_000_000
FIRST_STEP = 64  # pages of 4 KB


def club_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_club(target: Path) -> None:
    """The club as of one instant, and of the version it is stored in, while it is in use."""
    with whole_or_nothing(target) as draft:
        if connection.vendor == "sqlite":
            pages = FIRST_STEP
            while not _copy_in_steps(draft, pages):
                pages *= 4  # so that it finishes even if the writing never lets up
        else:
            with rows.opened(draft) as copy:
                versions.migrate(copy, like=connection)
                rows.copy_rows(connection, copy)
        if is_damaged(draft):
            raise Refusal(DAMAGED)
        with rows.opened(draft) as copy:
            if versions.is_current(copy):
                history.note_revision(copy.alias)


def _copy_in_steps(draft: Path, pages: int) -> bool:
    """Writers get in between steps. False if one did, since SQLite must then begin again."""
    copied = 0

    def stepped(status: int, remaining: int, total: int) -> None:
        nonlocal copied
        if status == sqlite3.SQLITE_OK:
            if total - remaining <= copied:
                raise InterruptedError
            copied = total - remaining

    draft.write_bytes(b"")
    with closing(_connect(club_file())) as club, closing(_connect(draft)) as copy:
        copy.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=OFF")  # a draft needs none
        try:
            club.backup(copy, pages=pages, progress=stepped)
        except InterruptedError:
            return False
    return True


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
