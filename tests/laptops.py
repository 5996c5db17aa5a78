"""Two laptops and the USB stick that goes between them, in one process and on SQLite."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

from django.conf import settings
from django.core.management import call_command

from cardnight.background_tasks import BackgroundTasks
from tests import cast
from tournaments.actions.nights import close_night
from tournaments.backups.files import club_file


def plug_in(monkeypatch, *roots, opts="rw,removable", fstype="FAT32"):
    """As Windows reports its drives. Nothing else is plugged in."""
    found = [SimpleNamespace(mountpoint=str(root), opts=opts, fstype=fstype) for root in roots]
    monkeypatch.setattr("psutil.disk_partitions", lambda: found)


def go_to(name):
    """Leave this laptop as it is, and start Cardnight on another. The first is called "data"."""
    _copy(club_file(), settings.DATA_FOLDER / "left.sqlite3")
    settings.DATA_FOLDER = folder = settings.DATA_FOLDER.with_name(name)
    if folder.exists():
        _copy(folder / "left.sqlite3", club_file())
    else:
        folder.mkdir()
        call_command("flush", interactive=False)
    start()


def start():
    BackgroundTasks().run_due(0)


def run_a_night(winner="Ada"):
    night = cast.playing_night(4)
    cast.win(night, winner)
    close_night(night)
    start()
    return night


def _copy(source, target):
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)
