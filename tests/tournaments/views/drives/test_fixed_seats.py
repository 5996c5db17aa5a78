"""A fixed seat that can't be kept is told at the desk, before play and during it."""

import pytest

from tests import cast, drives
from tests.tournaments.views.drives.desk import change, words
from tournaments.actions import nights

pytestmark = pytest.mark.usefixtures("club")


def fix(desk, number, table, seat):
    chair = {"fixed_table": table, "fixed_seat": seat}
    change(desk, f"/players/{cast.player(number).pk}/seating/", chair)


def told(desk, night):
    return words(desk.get(f"/tonight/{night.pk}/play/"))


def test_a_latecomers_clash_is_told_until_they_have_played_in_the_other_chair(desk):
    fix(desk, 0, 1, 1)
    fix(desk, 1, 1, 2)
    fix(desk, 11, 1, 3)
    night = drives.playing(11)
    drives.play(night, 1)
    assert "can't all be kept" not in told(desk, night)
    change(desk, f"/tonight/{night.pk}/check-in/", {"player": cast.player(11).pk}, 2)
    clash = f"at table 1 can't all be kept, so {cast.player(11)} keeps table 2, seat 1 instead."
    for number in (2, 3):
        assert clash in told(desk, night)
        drives.play(night, number)
    assert "can't all be kept" not in told(desk, night)
    assert drives.room(night).seatings[4][night.visits.latest("pk").pk] == (2, 1, False)


@pytest.mark.parametrize("movement", ["winners-up", "chart"])
def test_the_desk_is_told_when_a_fixed_seats_table_closes(desk, movement):
    fix(desk, 0, 3, 2)
    night = drives.playing(12, movement=movement)
    change(desk, f"/tonight/{night.pk}/seats/{cast.visit(night, 'Ben').pk}/", {"do": "home"}, 1)
    closed = "Tonight has no table 3, seat 2, so Ada Example keeps table 1, seat 1 instead."
    assert closed in told(desk, night)
    drives.play(night, 1, 2)
    assert "Tonight has no" not in told(desk, night)


def test_what_check_in_said_stays_for_the_first_game_only(desk):
    fix(desk, 0, 1, 1)
    fix(desk, 1, 1, 3)
    night, said = drives.checked_in(8), "Ben Example sits opposite another fixed seat"
    assert said in words(desk.get(f"/tonight/{night.pk}/check-in/"))
    nights.start_play(night)
    assert said in told(desk, night)
    drives.play(night, 1)
    assert said not in told(desk, night)
