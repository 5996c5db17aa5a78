from datetime import timedelta

from django.utils import timezone

from tests import cast
from tournaments.actions.nights import close_night
from tournaments.models import Device
from tournaments.queries.devices import tablets


def last_heard(**ago):
    Device.objects.update(heard_at=timezone.now() - timedelta(**ago))


def test_only_tables_with_a_tablet_are_listed(night, tablet, desk):
    cast.paired("board")
    assert {number: str(each) for number, each in tablets(night).items()} == {1: "Table 1 tablet"}


def test_a_tablet_falls_silent_and_is_heard_again(night, tablet):
    last_heard(seconds=45)
    assert not tablets(night)[1].silent
    last_heard(minutes=2)
    assert tablets(night)[1].silent
    tablet.get("/table/1/")
    assert not tablets(night)[1].silent


def test_a_dead_tablet_is_not_missed_once_another_has_taken_over(night, tablet):
    last_heard(minutes=20)
    cast.paired("table", 1)
    assert not tablets(night)[1].silent


def test_the_clubs_own_tablet_counts_only_once_it_is_heard_tonight(night, tablet):
    Device.objects.update(night=None)
    last_heard(days=7)
    assert tablets(night) == {}
    tablet.get("/table/1/")
    assert list(tablets(night)) == [1]


def test_a_closed_night_has_no_tablets(night, tablet):
    assert tablets(close_night(night)) == {}


def test_being_heard_is_written_at_most_once_in_30_seconds(night, tablet):
    last_heard(seconds=10)
    before = tablets(night)[1].heard_at
    tablet.get("/table/1/")
    assert tablets(night)[1].heard_at == before
