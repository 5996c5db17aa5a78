"""A club that was made by start.py with the Microsoft Store's Python.

Windows keeps what that Python writes in a folder of its own, and deletes it along with that Python.
"""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock

from cardnight.folder import DATABASE, STARTING_LOCK, is_served, make_private, usual_folder
from games.refusal import Refusal

STILL_RUNNING = "An older Cardnight is still running. Close its black window, then try again."


def folders() -> list[Path]:
    """Those that hold a club, the last used first. Each version of that Python has its own."""
    home = usual_folder()
    hidden = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{home.name}/{DATABASE}"
    clubs = sorted(home.parent.glob(hidden), key=lambda club: club.stat().st_mtime, reverse=True)
    return [club.parent for club in clubs]


def bring_club_home() -> None:
    """Into the usual folder, unless that has a club."""
    home = usual_folder()
    if (home / DATABASE).exists() or not folders():
        return
    make_private(home)
    with FileLock(home / STARTING_LOCK):
        if not (home / DATABASE).exists():  # or a second double-click got here first
            _move(folders()[0], home)


def _move(old: Path, home: Path) -> None:
    """The club itself goes last and in one step, so that there is always exactly one."""
    if is_served(old):
        raise Refusal(STILL_RUNNING)
    # Reading takes back a save that was cut short. Its journal, left here, could undo later ones.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(old / DATABASE)) as club:
        club.execute("PRAGMA schema_version")
    left_out = shutil.ignore_patterns(DATABASE, "*.lock")
    shutil.copytree(old, home, ignore=left_out, dirs_exist_ok=True)
    (old / DATABASE).replace(home / DATABASE)
