"""Putting a backup in the club's place."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from django.db import DatabaseError, connection
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from games.refusal import Refusal
from tournaments.backups import rows, shelf, versions
from tournaments.backups.files import MOST_BYTES, club_file, copy_pages, is_damaged
from tournaments.backups.keeping import back_up
from tournaments.backups.shelf import Copy, Reason
from tournaments.models import Club, Device, Invitation, Night, Player, WrongCode
from tournaments.trouble import explain

NOT_OURS = "That file isn't a Cardnight backup."
DAMAGED = "That backup is damaged. Try an earlier one."


@dataclass(frozen=True)
class Backup:
    """A checked working copy, of this version and with no pairings."""

    database: Database
    club: str
    players: int
    nights: int
    last_night: date | None


@contextmanager
def checked(file: Path) -> Iterator[Backup]:
    """Refuses what can't be restored. The file itself is never changed."""
    _check_outside(file)
    with tempfile.TemporaryDirectory(dir=shelf.first_folder(), prefix=".") as scratch:
        draft = Path(shutil.copyfile(file, Path(scratch, "club")))
        if is_damaged(draft, thorough=True):
            raise Refusal(DAMAGED)
        with rows.opened(draft) as database:
            try:
                backup = _make_ready(database)
            except DatabaseError as error:
                raise Refusal(explain(error) or DAMAGED) from error
            yield backup


def restore(backup: Backup) -> Copy | None:
    """All or nothing. Returns the copy kept of the club that it replaced, if there was one."""
    replaced = back_up(Reason.RESTORE) if Club.objects.exists() or Player.objects.exists() else None
    if connection.vendor == "sqlite":
        copy_pages(backup.database.settings_dict["NAME"], club_file(), durable=True)
    else:
        rows.copy_rows(backup.database, connection)
    return replaced


def newest_good() -> Copy | None:
    both = shelf.copies(shelf.first_folder()) + shelf.copies(shelf.second_folder())
    for copy in sorted(both, reverse=True):
        with suppress(Refusal), checked(copy.file):
            return copy
    return None


def _check_outside(file: Path) -> None:
    if not file.is_file():
        raise Refusal(f"There is no file {file}.")
    if file.stat().st_size > MOST_BYTES:
        raise Refusal(f"That file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    try:
        with file.open("rb") as stream:
            header = stream.read(16)
    except OSError as error:
        raise Refusal(f"{file} can't be read: {error.strerror}.") from None
    if header != b"SQLite format 3\0":
        raise Refusal(NOT_OURS)


def _make_ready(database: Database) -> Backup:
    if not versions.is_ours(database):
        raise Refusal(NOT_OURS)
    if versions.is_newer(database):
        raise Refusal("That backup was made by a newer Cardnight. Upgrade this one first.")
    versions.migrate(database)
    for model in (Device, Invitation, WrongCode):
        model.objects.using(database.alias).delete()
    club = Club.objects.using(database.alias).first()
    players = Player.objects.using(database.alias).filter(erased=False).count()
    if club is None and not players:
        raise Refusal("That backup is empty: it was made before the club was set up.")
    nights = Night.objects.using(database.alias).values_list("date", flat=True)
    name = club.name if club else "A club with no name yet"
    return Backup(database, name, players, nights.count(), nights.first())
