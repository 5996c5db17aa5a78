"""How safe the club is just now, for the desk to show."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from games.refusal import Refusal
from tournaments.backups import shelf
from tournaments.trouble import explain

LITTLE_ROOM = 50_000_000  # bytes
_failure: str | None = None


@dataclass(frozen=True)
class Status:
    last: shelf.Copy | None
    second_folder: Path | None
    second_last: shelf.Copy | None
    notices: list[str]


def note_failure(error: Exception | None) -> None:
    """Why the last automatic backup failed, if it did. In memory, as the disk may be the cause."""
    global _failure
    why = str(error) if isinstance(error, Refusal) else explain(error)
    _failure = f"The last backup failed, and will be tried again. {why or ''}" if error else None


def status() -> Status:
    first, second = shelf.first_folder(), shelf.second_folder()
    last, second_last = (next(iter(shelf.copies(folder)), None) for folder in (first, second))
    notices = [_failure] if _failure else []
    if shutil.disk_usage(first).free < LITTLE_ROOM:
        notices.append("The laptop's disk is nearly full. Delete some files that you don't need.")
    if second and not second_last:
        notices.append(
            "The USB stick for backups isn't plugged in. The laptop has its own copies, "
            "and the stick will catch up when it is back."
        )
    elif last and second_last and second_last.made_at < last.made_at:
        notices.append(
            "The USB stick doesn't have the last backup yet. If this stays, it may be full."
        )
    return Status(last, second, second_last, notices)
