"""USB sticks, found for an organizer who shouldn't have to know what a path is."""

import ctypes
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from django.conf import settings

from games.refusal import Refusal
from tournaments.backups import copies
from tournaments.backups.drafts import whole_or_nothing

FOLDER = "Cardnight backups"
# Windows says which drives are removable. Elsewhere, sticks are known by their format and place.
FORMATS = ("msdos", "vfat", "exfat")
PLACES = ("/Volumes/", "/media/", "/run/media/")


class Stick(NamedTuple):
    root: Path

    @property
    def name(self) -> str:
        """As the computer's own windows show it, such as KINGSTON (E:)."""
        if sys.platform != "win32":
            return self.root.name
        label = ctypes.create_unicode_buffer(261)
        unwanted = None, None, None, None, 0
        ctypes.windll.kernel32.GetVolumeInformationW(str(self.root), label, len(label), *unwanted)
        return f"{label.value or 'USB Drive'} ({self.root.drive})"


def sticks() -> list[Stick]:
    return [
        Stick(Path(each.mountpoint))
        for each in psutil.disk_partitions()
        if ("removable" in each.opts.split(",") and each.fstype)  # an empty card slot has none
        or (each.fstype in FORMATS and each.mountpoint.startswith(PLACES))
    ]


def chosen_folder() -> Path | None:
    """Kept beside the club and not in it, since a path means nothing on another laptop."""
    note = settings.DATA_FOLDER / "second-folder"
    name = note.read_text(encoding="utf-8") if note.exists() else ""
    return Path(name) if name else None


def choose_folder(folder: Path | None) -> None:
    (settings.DATA_FOLDER / "second-folder").write_text(str(folder or ""), encoding="utf-8")


def adopt(copy: copies.Copy) -> None:
    """A laptop that takes the club from a stick backs up to it, unless it has one already."""
    if not copy.on_laptop and chosen_folder() is None:
        choose_folder(copy.file.parent)


def second_folder() -> Path | None:
    """Where the chosen folder is today: a stick's letter changes, but not what is on it."""
    if (chosen := chosen_folder()) is None:
        return None
    tails = [chosen.parts[at:] for at in range(1, len(chosen.parts))]
    moved = (stick.root.joinpath(*tail) for stick in sticks() for tail in tails)
    return next(filter(os.path.isdir, (chosen, *moved)), None)


def copies_on_sticks() -> list[copies.Copy]:
    """In the second folder, and on any stick that another laptop has filled."""
    folders = {second_folder()}
    for stick in sticks():
        with suppress(OSError):
            folders.update(stick.root.glob(f"{FOLDER}*"))
    return copies.newest_first(copy for folder in folders for copy in copies.in_folder(folder))


def all_copies() -> list[copies.Copy]:
    return copies.newest_first([*copies.in_folder(copies.first_folder()), *copies_on_sticks()])


def use_as_second_folder(place: Path, club: str) -> None:
    name = " ".join([FOLDER, "of", *re.findall(r"\w+", club)])[:60].strip()
    try:
        if not place.is_absolute() or not place.is_dir():
            raise Refusal(f"There is no folder {place}. Is the stick plugged in?")
        if place.resolve().is_relative_to(settings.DATA_FOLDER.resolve()):
            raise Refusal("That is Cardnight's own folder. Choose one somewhere else.")
        folder = place if place.name == name else place / name
        folder.mkdir(exist_ok=True)  # not private, or Windows would shut another laptop out
        with whole_or_nothing(folder / "Read me.txt") as draft:
            draft.write_text(READ_ME, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"Cardnight can't save in {place}: {error.strerror}.") from None
    choose_folder(folder)


READ_ME = """\
Each file here is a whole card club: its players, nights and settings.
To use one on another computer, start Cardnight there and choose "Open our club from a backup".
"""
