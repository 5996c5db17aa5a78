"""The copies that Cardnight keeps by itself: where they are, their names, and which stay."""

import hashlib
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

from django.conf import settings

NEWEST, DAYS, MONTHS, SAFEGUARDS = 10, 8, 12, 5  # how many of each stay
STAMP = "%Y-%m-%d_%H.%M.%S%z"


class Reason(StrEnum):
    START = "when-cardnight-started"
    PLAY = "at-the-start-of-play"
    GAMES = "during-play"
    CLOSE = "when-the-night-closed"
    ASKED = "by-hand"
    UPGRADE = "before-an-upgrade"
    REMOVAL = "before-a-night-was-removed"
    RESTORE = "before-a-restore"
    RESTORED = "after-a-restore"


@dataclass(frozen=True, order=True)
class Copy:
    made_at: datetime
    reason: Reason
    file: Path

    @property
    def why(self) -> str:
        return self.reason.replace("-", " ").replace("cardnight", "Cardnight")

    @property
    def key(self) -> str:
        return key_of(self.file)

    @property
    def on_laptop(self) -> bool:
        return self.file.parent == first_folder()


def key_of(file: Path) -> str:
    return hashlib.sha256(bytes(file)).hexdigest()[:16]


def first_folder() -> Path:
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def second_folder() -> Path | None:
    """Kept beside the club and not in it, since a drive's name means nothing on another laptop."""
    note = settings.DATA_FOLDER / "second-folder"
    name = note.read_text(encoding="utf-8") if note.exists() else ""
    return Path(name) if name else None


def set_second_folder(folder: Path | None) -> None:
    (settings.DATA_FOLDER / "second-folder").write_text(str(folder or ""), encoding="utf-8")


def copies(folder: Path | None) -> list[Copy]:
    """Newest first. Files with other names aren't ours, and are never listed or thinned."""
    found = []
    with suppress(OSError):  # a stick can be pulled out at any moment
        for file in folder.glob("cardnight_*.sqlite3") if folder else ():
            stamp, _, reason = file.stem.removeprefix("cardnight_").rpartition("_")
            with suppress(ValueError):
                made_at = datetime.strptime(stamp, STAMP)  # noqa: DTZ007 (the stamp has a zone)
                found.append(Copy(made_at, Reason(reason), file))
    return sorted(found, reverse=True)


def next_copy(reason: Reason, now: datetime) -> Copy:
    taken = {copy.made_at for copy in copies(first_folder())}
    made_at = now.replace(microsecond=0)
    while made_at in taken:
        made_at += timedelta(seconds=1)
    return Copy(made_at, reason, first_folder() / f"cardnight_{made_at:{STAMP}}_{reason}.sqlite3")


def thin(fresh: Path) -> None:
    """The copy just made always stays, even if the laptop's clock has gone backwards."""
    for copy in surplus(copies(fresh.parent)):
        if copy.file != fresh:
            copy.file.unlink(missing_ok=True)


def surplus(newest_first: list[Copy]) -> list[Copy]:
    risky = (Reason.UPGRADE, Reason.RESTORE, Reason.REMOVAL)
    safeguards = [c for c in newest_first if c.reason in risky]
    kept = {
        *newest_first[:NEWEST],
        *_last_of_each(newest_first, lambda at: at.date())[:DAYS],
        *_last_of_each(newest_first, lambda at: (at.year, at.month))[:MONTHS],
        *_last_of_each(newest_first, lambda at: at.year),
        *safeguards[:SAFEGUARDS],
    }
    return [copy for copy in newest_first if copy not in kept]


def _last_of_each(newest_first: Iterable[Copy], span: Callable[[datetime], Hashable]) -> list[Copy]:
    last: dict[Hashable, Copy] = {}
    for copy in newest_first:
        last.setdefault(span(copy.made_at), copy)
    return list(last.values())
