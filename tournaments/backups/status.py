"""How safe the club is just now, for the desk to show."""

import shutil

from games.refusal import Refusal
from tournaments.backups import copies, sticks
from tournaments.backups.keeping import has_reached, last_backup
from tournaments.disk_errors import explain

LITTLE_ROOM = 50_000_000  # bytes
_failure: str | None = None


def why_it_failed(error: Exception | None) -> str | None:
    return str(error) if isinstance(error, Refusal) else explain(error)


def note_failure(error: Exception | None) -> None:
    """Why the last automatic backup failed, if it did. In memory, as the disk may be the cause."""
    global _failure
    why = why_it_failed(error)
    _failure = f"The last backup failed, and will be tried again. {why or ''}" if error else None


def is_on_the_stick() -> bool:
    """Whether the last backup itself is there, and not just some later version."""
    folder = sticks.second_folder()
    return bool(folder and (last := last_backup()) and (folder / last.file.name).exists())


def notices() -> list[str]:
    found = [_failure] if _failure else []
    if shutil.disk_usage(copies.first_folder()).free < LITTLE_ROOM:
        found.append("The laptop's disk is nearly full. Delete some files that you don't need.")
    if not sticks.chosen_folder():
        return found
    if (folder := sticks.second_folder()) is None:
        found.append(
            "The USB stick for backups isn't plugged in. The laptop has its own copies, "
            "and the stick will catch up when it is back."
        )
    elif (last := last_backup()) and not has_reached(folder, last):
        found.append(
            "The USB stick doesn't have the last backup yet. If this stays, it may be full."
        )
    return found
