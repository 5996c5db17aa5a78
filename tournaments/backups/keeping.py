"""Making the automatic copies, on the laptop and in the second folder."""

import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from tournaments.backups import shelf
from tournaments.backups.drafts import whole_or_nothing
from tournaments.backups.files import club_file, copy_club
from tournaments.backups.shelf import Copy, Reason


def back_up(reason: Reason) -> Copy:
    copy = shelf.next_copy(reason, _now())
    copy_club(copy.file)
    shelf.thin(copy.file)
    return copy


def copy_to_second_folder() -> None:
    """Bring the second folder up to date, if it is there. The desk says when it is behind."""
    folder = shelf.second_folder()
    if folder is None or not (copies := shelf.copies(shelf.first_folder())):
        return
    newest, target = copies[0].file, folder / copies[0].file.name
    with suppress(OSError):
        # Never make the folder: with the stick out, that would fill the laptop's own disk.
        if target.exists() or shutil.disk_usage(folder).free < newest.stat().st_size:
            return
        with whole_or_nothing(target) as draft:
            shutil.copyfile(newest, draft)
        shelf.thin(target)


def set_aside() -> Path:
    """Move a damaged club's file out of the way. An expert may yet get something from it."""
    connection.close()
    aside: Path = settings.DATA_FOLDER / f"damaged_{_now():{shelf.STAMP}}.sqlite3"
    with suppress(FileNotFoundError):
        Path(f"{club_file()}-journal").replace(f"{aside}-journal")
    return club_file().replace(aside)


def was_damaged() -> bool:
    return any(settings.DATA_FOLDER.glob("damaged_*.sqlite3"))


def had_a_club() -> bool:
    """Whether an empty database is a loss to be mended, rather than a first run."""
    return was_damaged() or bool(shelf.copies(shelf.first_folder()))


def _now() -> datetime:
    return timezone.now().astimezone()
