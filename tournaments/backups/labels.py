"""What a backup's file says of itself, read quickly and whichever version made it."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote
from uuid import UUID

from tournaments.models import Club, Night, Revision


@dataclass(frozen=True)
class Label:
    club: UUID | None = None  # format 1 has no identity, and no history
    revisions: int = 0
    revision: str = ""  # the last one's key
    # When each was opened, and first closed. These serve as names, so a wrong clock is harmless.
    nights: frozenset[datetime] = frozenset()

    def same_club(self, other: "Label") -> bool:
        """Two laptops that each upgraded a club gave it two identities, but share its nights."""
        return self.club == other.club or not self.nights.isdisjoint(other.nights)


def own_label() -> Label:
    last = Revision.objects.last()
    times = Night.objects.values_list("opened_at", "closed_at")
    return Label(
        Club.objects.values_list("identity", flat=True).first(),
        Revision.objects.count(),
        last.key if last else "",
        frozenset(time for night in times for time in night if time),
    )


def label_of(file: Path) -> Label | None:
    """None for a file that can't be read."""
    try:
        facts = file.stat()
        return _read_label(file, facts.st_size, facts.st_mtime_ns)
    except (OSError, sqlite3.Error, ValueError, TypeError):
        return None


def history_in(file: Path) -> dict[str, str]:
    """Fingerprints by their revisions' keys. A file of format 1, or a bad one, has none."""
    try:
        with _reading(file) as database:
            query = "SELECT key, fingerprint FROM tournaments_revision ORDER BY id"
            return dict(database.execute(query))
    except sqlite3.Error:
        return {}


@lru_cache(200)
def _read_label(file: Path, *_size_and_time: int) -> Label:
    with _reading(file) as database:
        times = database.execute("SELECT opened_at, closed_at FROM tournaments_night")
        nights = frozenset(_moment(time) for night in times for time in night if time)
        if "tournaments_revision" not in set(_column(database, "SELECT name FROM sqlite_master")):
            return Label(nights=nights)
        club = next(map(UUID, _column(database, "SELECT identity FROM tournaments_club")), None)
        keys = list(_column(database, "SELECT key FROM tournaments_revision ORDER BY id"))
        return Label(club, len(keys), keys[-1] if keys else "", nights)


def _reading(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"file:{quote(bytes(file))}?mode=ro", uri=True))


def _column(database: sqlite3.Connection, query: str) -> Iterable[str]:
    return (value for (value,) in database.execute(query).fetchall())


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(text).replace(tzinfo=UTC)
