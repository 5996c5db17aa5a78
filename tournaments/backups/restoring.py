"""Putting a backup in the club's place."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from django.db import DatabaseError, connection
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from games.refusal import Refusal
from tournaments.backups import copies, history, rows, versions
from tournaments.backups.copies import Copy, Reason
from tournaments.backups.drafts import scratch
from tournaments.backups.files import MOST_BYTES, is_damaged
from tournaments.backups.keeping import back_up, keep_copy
from tournaments.backups.labels import Label, history_in, label_of
from tournaments.backups.replacing import replacing_club
from tournaments.disk_errors import FULL, READ_ONLY, explain
from tournaments.models import (
    Club,
    Device,
    Game,
    Invitation,
    LogLine,
    Night,
    Payment,
    Player,
    Stage,
    WrongCode,
)

NOT_OURS = "That file isn't a Cardnight backup."
DAMAGED = "That backup is damaged. Try an earlier one."


@dataclass(frozen=True)
class ClubSummary:
    club: str
    players: int
    nights: int
    games: int
    last_night: date | None
    open_nights: int
    entries: int  # lines in the games' logs
    payments: int


@dataclass(frozen=True)
class Backup:
    """A checked working copy, of this version and with no pairings."""

    database: Database
    summary: ClubSummary


def summary(alias: str = "default") -> ClubSummary | None:
    """None for a database with nothing in it worth keeping."""
    club = Club.objects.using(alias).first()
    players = Player.objects.using(alias).filter(erased=False).count()
    if club is None and not players:
        return None
    nights = Night.objects.using(alias).values_list("date", flat=True)
    games = Game.objects.using(alias).exclude(ending="").count()
    name = club.name if club else "A club with no name yet"
    open_nights = nights.exclude(stage=Stage.CLOSED).count()
    entries, payments = (model.objects.using(alias).count() for model in (LogLine, Payment))
    played = (nights.count(), games, nights.first(), open_nights)
    return ClubSummary(name, players, *played, entries, payments)


@contextmanager
def checked(file: Path) -> Iterator[Backup]:
    """Refuses what can't be restored. The file itself is never changed."""
    _check_outside(file)
    with scratch(copies.first_folder()) as draft:
        shutil.copyfile(file, draft)
        if is_damaged(draft, thorough=True):
            raise Refusal(DAMAGED)
        with rows.opened(draft) as database:
            try:
                backup = _make_ready(database)
            except DatabaseError as error:
                cause = explain(error)
                raise Refusal(cause if cause in (FULL, READ_ONLY) else DAMAGED) from error
            yield backup


def restore(backup: Backup, keep: Iterable[Device] = ()) -> Copy | None:
    """All or nothing. Returns the copy kept of the club that it replaced, if there was one.

    Every device is signed out, apart from those to `keep`.
    """
    with replacing_club(backup.database):
        replaced = _make_way_for(backup.database) if summary() else None
        Device.objects.using(backup.database.alias).bulk_create(keep)
    if connection.vendor == "sqlite":
        with suppress(OSError, sqlite3.Error):  # so that the newest backup is of the club as it is
            back_up(Reason.RESTORED)
    return replaced


def _make_way_for(new: Database) -> Copy:
    """The club is kept, and its history goes on in the new one, so no stick seems ahead of that."""
    file = Path(new.settings_dict["NAME"])
    here, there = history.present_revision(), history.present_revision(new.alias)
    # They are the same if this restore is a second click.
    loses_nothing = here.key in history_in(file) or here.fingerprint == there.fingerprint
    kept = keep_copy(Reason.CATCH_UP if loses_nothing else Reason.RESTORE)
    if kept.belongs_to(label_of(file) or Label()):
        there.save(using=new.alias)  # format 1 has none yet
        history.supersede(history_in(kept.file), new.alias)
    return kept


def newest_good(newest_first: list[Copy]) -> Copy | None:
    for copy in newest_first:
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
    for model in versions.models(database):
        model._base_manager.using(database.alias).first()  # fails if a table or column is missing
    for model in (Device, Invitation, WrongCode):
        model.objects.using(database.alias).delete()
    if (found := summary(database.alias)) is None:
        raise Refusal("That backup is empty: it was made before the club was set up.")
    return Backup(database, found)
