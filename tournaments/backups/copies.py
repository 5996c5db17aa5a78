"""The copies that Cardnight keeps by itself: their names, and their order."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from tournaments.backups.labels import Label, label_of

STAMP = "%Y-%m-%d_%H.%M.%S%z"


class Reason(StrEnum):
    START = "when-cardnight-started"
    PLAY = "at-the-start-of-play"
    GAMES = "during-play"
    CLOSE = "when-the-night-closed"
    CHANGE = "after-a-change"
    QUIT = "when-cardnight-stopped"
    ASKED = "by-hand"
    UPGRADE = "before-an-upgrade"
    REMOVAL = "before-a-night-was-removed"
    CATCH_UP = "before-catching-up"
    RESTORE = "before-a-restore"
    RESTORED = "after-a-restore"
    SET_ASIDE = "set-aside-from-another-laptop"


@dataclass(frozen=True)
class Copy:
    made_at: datetime  # by the clock of the laptop that made it, which may have been wrong
    reason: Reason
    file: Path
    label: Label

    @property
    def why(self) -> str:
        return self.reason.replace("-", " ").replace("cardnight", "Cardnight")

    @property
    def key(self) -> str:
        return key_of(self.file)

    @property
    def on_laptop(self) -> bool:
        return self.file.parent == first_folder()

    def belongs_to(self, club: Label) -> bool:
        """One of format 1 from before the first night can't say, and is taken to."""
        return self.label.same_club(club) or self.label == Label()


def key_of(file: Path) -> str:
    return hashlib.sha256(bytes(file)).hexdigest()[:16]


def first_folder() -> Path:
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def in_folder(folder: Path | None) -> list[Copy]:
    """Newest first. A file with another name, or that can't be read, is never listed or thinned."""
    with suppress(OSError):  # a stick can be pulled out at any moment
        files = folder.glob("cardnight_*.sqlite3") if folder else ()
        return newest_first(filter(None, map(read_copy, files)))
    return []


def read_copy(file: Path) -> Copy | None:
    stamp, _, reason = file.stem.removeprefix("cardnight_").rpartition("_")
    with suppress(ValueError):
        made_at = datetime.strptime(stamp, STAMP)  # noqa: DTZ007 (the stamp has a zone)
        if label := label_of(file):
            return Copy(made_at, Reason(reason), file, label)
    return None


def newest_first(found: Iterable[Copy]) -> list[Copy]:
    """By their histories. The clock only orders copies of one state, and those of format 1."""
    tomorrow = timezone.now() + timedelta(days=1)

    def newness(copy: Copy) -> tuple[object, ...]:
        history = copy.label.revisions, len(copy.label.nights)
        return *history, copy.made_at < tomorrow, copy.made_at, copy.on_laptop

    return sorted(found, key=newness, reverse=True)


def next_file(reason: Reason, now: datetime) -> Path:
    while any(first_folder().glob(f"cardnight_{now:{STAMP}}_*")):
        now += timedelta(seconds=1)
    return first_folder() / f"cardnight_{now:{STAMP}}_{reason}.sqlite3"
