from datetime import UTC, datetime, timedelta
from pathlib import Path

from tournaments.backups.copies import Copy, Reason
from tournaments.backups.labels import Label
from tournaments.backups.thinning import surplus

THURSDAY = datetime(2030, 1, 3, 18, tzinfo=UTC)


def shelve(shelf, at, reason=Reason.GAMES, nights=()):
    """Put a copy on top of the list, and thin it."""
    shelf.insert(0, copy := Copy(at, reason, Path(), Label(nights=frozenset(nights))))
    for each in surplus(shelf):
        shelf.remove(each)
    return copy


def busy_weeks(shelf, weeks):
    for week in range(weeks):
        for minute in range(0, 120, 10):
            shelve(shelf, THURSDAY + timedelta(weeks=week, minutes=minute))


def test_three_years_of_thursdays_thin_to_recent_days_months_and_years():
    busy_weeks(shelf := [], 156)
    times = [copy.made_at for copy in shelf]
    last = THURSDAY + timedelta(weeks=155, minutes=110)
    assert times[:10] == [last - timedelta(minutes=10 * n) for n in range(10)]
    assert times[10:17] == [last - timedelta(weeks=n) for n in range(1, 8)]
    assert [(at.year, at.month) for at in times[17:]] == [
        *((2032, month) for month in range(10, 0, -1)),
        (2031, 12),
        (2030, 12),
    ]


def test_every_version_that_was_given_up_stays_for_good():
    shelf = []
    given_up = [shelve(shelf, THURSDAY, why) for why in [Reason.RESTORE] * 6 + [Reason.SET_ASIDE]]
    busy_weeks(shelf, 60)
    assert shelf[-7:] == given_up[::-1]


def test_the_last_copy_to_have_a_night_stays_for_good():
    shelf, night = [], THURSDAY - timedelta(hours=2)
    _, last = (shelve(shelf, night + timedelta(minutes=n), nights=[night]) for n in range(2))
    busy_weeks(shelf, 60)
    assert [copy for copy in shelf if copy.label.nights] == [last]
