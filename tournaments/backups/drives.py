"""USB sticks, found for an organizer who shouldn't have to know what a path is."""

import os
import re
import string
from pathlib import Path

from django.conf import settings

from games.refusal import Refusal
from tournaments.backups import shelf
from tournaments.backups.drafts import whole_or_nothing

FOLDER = "Cardnight backups"
MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*")  # a Mac's, then Linux's


def drives() -> list[Path]:
    if os.name == "nt":
        places = [Path(f"{letter}:\\") for letter in string.ascii_uppercase[3:]]
        return [place for place in places if os.access(place, os.R_OK)]
    return [place for each in MOUNTS for place in Path("/").glob(each) if os.path.ismount(place)]


def all_copies() -> list[shelf.Copy]:
    """On the laptop, in the second folder, and on any stick that another laptop has filled."""
    sticks = [folder for drive in drives() for folder in drive.glob(f"{FOLDER}*")]
    folders = {shelf.first_folder(), shelf.second_folder(), *sticks}
    found = [copy for folder in folders for copy in shelf.copies(folder)]
    return sorted(found, key=lambda copy: (copy.made_at, copy.on_laptop), reverse=True)


def use_as_second_folder(place: Path, club: str) -> None:
    """Each club gets a folder of its own there, so that none thins another's copies."""
    name = " ".join([FOLDER, "of", *re.findall(r"\w+", club)])[:60].strip()
    try:
        if not place.is_absolute() or not place.is_dir():
            raise Refusal(f"There is no folder {place}. Is the stick plugged in?")
        if place.resolve().is_relative_to(settings.DATA_FOLDER.resolve()):
            raise Refusal("That is Cardnight's own folder. Choose one somewhere else.")
        folder = place if place.name == name else place / name
        folder.mkdir(mode=0o700, exist_ok=True)
        with whole_or_nothing(folder / "Read me.txt") as draft:
            draft.write_text(READ_ME, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"Cardnight can't save in {place}: {error.strerror}.") from None
    shelf.set_second_folder(folder)


READ_ME = """\
Each file here is a whole card club: its players, nights and settings.
To use one on another computer, start Cardnight there and choose "Open our club from a backup".
"""
