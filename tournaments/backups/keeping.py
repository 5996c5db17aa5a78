"""Making the automatic copies, on the laptop and in the second folder."""

import shutil
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.refusal import Refusal
from tournaments.backups import copies, sticks
from tournaments.backups.copies import Copy, Reason
from tournaments.backups.drafts import whole_or_nothing
from tournaments.backups.files import club_file, copy_club
from tournaments.backups.labels import history_in, own_label
from tournaments.backups.thinning import thin_around
from tournaments.disk_errors import FAILING


def back_up(reason: Reason) -> Copy:
    """On the laptop, and on the stick unless that has a later version."""
    copy = keep_copy(reason)
    if (folder := sticks.second_folder()) and not has_reached(folder, copy):
        _copy_to(folder, copy)
    return copy


def keep_copy(reason: Reason) -> Copy:
    """On the laptop alone, just before a change that others may be waiting for."""
    file = copies.next_file(reason, _now())
    copy_club(file)
    if (copy := copies.read_copy(file)) is None:
        raise Refusal(FAILING)
    thin_around(copy)
    return copy


def keep_other_version(file: Path) -> None:
    with whole_or_nothing(copies.next_file(Reason.SET_ASIDE, _now())) as draft:
        shutil.copyfile(file, draft)


def catch_up_second_folder() -> None:
    """For a stick that was out, or full, when the last backup was made."""
    folder = sticks.second_folder()
    if folder and (last := last_backup()) and not has_reached(folder, last):
        _copy_to(folder, last)


def has_reached(folder: Path, copy: Copy) -> bool:
    return (folder / copy.file.name).exists() or _is_ahead(folder, copy)


def last_backup(folder: Path | None = None) -> Copy | None:
    """Of this club, on the laptop or in that folder. Either may hold another club's too."""
    own, found = own_label(), copies.in_folder(folder or copies.first_folder())
    return next((copy for copy in found if copy.belongs_to(own)), None)


def _is_ahead(folder: Path, copy: Copy) -> bool:
    longer = (c for c in copies.in_folder(folder) if c.label.revisions > copy.label.revisions)
    return any(copy.label.revision in history_in(each.file) for each in longer)


def _copy_to(folder: Path, copy: Copy) -> None:
    target = folder / copy.file.name
    with suppress(OSError):  # the desk says when the stick is behind
        if shutil.disk_usage(folder).free > copy.file.stat().st_size:
            with whole_or_nothing(target) as draft:
                shutil.copyfile(copy.file, draft)
            thin_around(replace(copy, file=target))


def set_aside() -> Path:
    """Move a damaged club's file out of the way. An expert may yet get something from it."""
    connection.close()
    aside: Path = settings.DATA_FOLDER / f"damaged_{_now():{copies.STAMP}}.sqlite3"
    with suppress(FileNotFoundError):
        Path(f"{club_file()}-journal").replace(f"{aside}-journal")
    return club_file().replace(aside)


def was_damaged() -> bool:
    return any(settings.DATA_FOLDER.glob("damaged_*.sqlite3"))


def had_a_club() -> bool:
    """Whether an empty database is a loss to be mended, rather than a first run."""
    return was_damaged() or bool(copies.in_folder(copies.first_folder()))


def _now() -> datetime:
    return timezone.now().astimezone()
