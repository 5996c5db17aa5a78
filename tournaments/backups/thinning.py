"""Which old copies can go."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime

from tournaments.backups.copies import Copy, Reason, in_folder
from tournaments.backups.labels import history_in

NEWEST, DAYS, MONTHS, SAFEGUARDS = 10, 8, 12, 5  # how many of each stay


def thin_around(fresh: Copy) -> None:
    """Only what led up to the fresh copy is thinned, never another club or laptop's work."""
    history = {"", *history_in(fresh.file)}
    earlier = [
        copy
        for copy in in_folder(fresh.file.parent)
        if copy.belongs_to(fresh.label) and copy.label.revision in history and copy != fresh
    ]
    for copy in surplus([fresh, *earlier]):
        with suppress(OSError):  # Windows won't delete an open file, so it goes next time
            copy.file.unlink()


def surplus(newest_first: list[Copy]) -> list[Copy]:
    safeguards = [c for c in newest_first if c.reason in (Reason.UPGRADE, Reason.REMOVAL)]
    kept = {
        *newest_first[:NEWEST],
        *_last_of_each(newest_first, lambda at: at.date())[:DAYS],
        *_last_of_each(newest_first, lambda at: (at.year, at.month))[:MONTHS],
        *_last_of_each(newest_first, lambda at: at.year),
        *safeguards[:SAFEGUARDS],
        *(c for c in newest_first if c.reason in (Reason.RESTORE, Reason.SET_ASIDE)),
    }
    nights = {night for copy in kept for night in copy.label.nights}
    for copy in newest_first:
        if not copy.label.nights <= nights:
            kept.add(copy)
            nights |= copy.label.nights
    return [copy for copy in newest_first if copy not in kept]


def _last_of_each(newest_first: list[Copy], span: Callable[[datetime], Hashable]) -> list[Copy]:
    last: dict[Hashable, Copy] = {}
    for copy in newest_first:
        last.setdefault(span(copy.made_at), copy)
    return list(last.values())
