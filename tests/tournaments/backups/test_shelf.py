from datetime import UTC, datetime, timedelta

import pytest

from tournaments.backups import shelf
from tournaments.backups.shelf import Reason

pytestmark = pytest.mark.usefixtures("data_folder")
THURSDAY = datetime(2030, 1, 3, 18, tzinfo=UTC)


def shelve(at, reason=Reason.GAMES):
    copy = shelf.next_copy(reason, at)
    copy.file.touch()
    shelf.thin(copy.file)
    return copy


def kept():
    return shelf.copies(shelf.first_folder())


def test_three_years_of_thursdays_thin_to_recent_days_months_and_years():
    for week in range(156):
        for minute in range(0, 120, 10):
            shelve(THURSDAY + timedelta(weeks=week, minutes=minute))
    times = [copy.made_at for copy in kept()]
    last = THURSDAY + timedelta(weeks=155, minutes=110)
    assert times[:10] == [last - timedelta(minutes=10 * n) for n in range(10)]
    assert times[10:17] == [last - timedelta(weeks=n) for n in range(1, 8)]
    assert [(at.year, at.month) for at in times[17:]] == [
        *((2032, month) for month in range(10, 0, -1)),
        (2031, 12),
        (2030, 12),
    ]


def test_the_copy_from_before_a_restore_outlasts_a_busy_evening():
    safeguard = shelve(THURSDAY, Reason.RESTORE)
    for minute in range(1, 30):
        shelve(THURSDAY + timedelta(minutes=minute))
    assert safeguard in kept()
    assert len(kept()) == 11


def test_a_new_copy_stays_when_the_clock_has_gone_backwards():
    for minute in range(12):
        shelve(THURSDAY + timedelta(minutes=minute))
    assert shelve(THURSDAY - timedelta(hours=1)).file.exists()


def test_two_copies_in_one_second_are_both_kept_in_order():
    first, second = shelve(THURSDAY), shelve(THURSDAY)
    assert kept() == [second, first]


def test_somebody_elses_files_are_left_alone():
    theirs = shelf.first_folder() / "cardnight_my_own.sqlite3"
    theirs.touch()
    for minute in range(12):
        shelve(THURSDAY + timedelta(minutes=minute))
    assert theirs.exists()
    assert len(kept()) == 10
