"""Which group to expect, and at how many tables."""

from collections import Counter
from datetime import datetime, timedelta
from math import ceil
from statistics import mode

from tournaments.models import Group, Night, Player, Stage

WEEKS_LOOKED_AT = 12


def likely_tables(group: Group) -> int:
    """With no night to go by, no more than the list could fill: those at a spare one must move."""
    if group.real_tiles or group.nights.exists():
        return group.tables
    listed = Player.objects.filter(retired=False).count()
    return min(group.tables, ceil(listed / group.chairs)) or group.tables


def usual_weekday(group: Group) -> int | None:
    """That of most of its latest nights, if it has had any."""
    latest = group.nights.values_list("date", flat=True)[:WEEKS_LOOKED_AT]
    return mode(day.weekday() for day in latest) if latest else None


def usual_group(groups: list[Group], now: datetime) -> Group | None:
    """The one that usually meets on this weekday, by its own word or by its latest nights.

    Of several, it is one that hasn't finished today, and whose starting time is nearest.
    `now` is the time on the hall's clock.
    """
    today = now.date()
    same_weekday = [today - timedelta(weeks=n) for n in range(1, WEEKS_LOOKED_AT + 1)]
    met = Counter(Night.objects.filter(date__in=same_weekday).values_list("group", flat=True))
    done = set(Night.objects.filter(date=today, stage=Stage.CLOSED).values_list("group", flat=True))

    def meets_today(group: Group) -> bool:
        # One night on another day than its own was a trial, or made up for a holiday.
        enough = 1 if group.weekday is None else 2
        return group.weekday == today.weekday() or met[group.pk] >= enough

    def remoteness(group: Group) -> tuple[bool, timedelta, int]:
        start = datetime.combine(today, group.starts_at, now.tzinfo)
        return group.pk in done, abs(start - now), -met[group.pk]

    return min(filter(meets_today, groups), key=remoteness, default=None)
