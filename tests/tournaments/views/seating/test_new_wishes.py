"""A fixed seat or a companion, set for someone who is here already."""

import pytest

from tests import cast
from tests.pages import words_on
from tests.tournaments.views.desk.forms import answer, send
from tournaments.actions.players import set_seating
from tournaments.queries.room import tile_of


@pytest.fixture
def night(club):
    return cast.seated_night(8, 3)


def wish(desk, number, **fields):
    return send(desk, desk.get(f"/players/{cast.player(number).pk}/seating/"), **fields)


def tiles(night, names):
    return [tuple(tile_of(cast.visit(night, name))) for name in names.split()]


def test_a_fixed_seat_is_given_tonight_and_its_holder_swaps(desk, night):
    said = words_on(wish(desk, 0, fixed_table=2, fixed_seat=1))
    assert "Ada Example moves to table 2, seat 1." in said
    assert "Ida Example moves to table 1, seat 1." in said
    assert tiles(night, "Ada Ida") == [(2, 1), (1, 1)]


def test_companions_take_a_free_chair_before_anyone_elses(desk, night):
    wish(desk, 10, companion=cast.player(3).pk)
    assert tiles(night, "Kay Dot") == [(2, 3), (2, 4)]


def test_a_companion_comes_to_a_fixed_seat_without_parting_another_pair(desk, night):
    set_seating(cast.player(1), cast.group(), companion=cast.player(2))
    wish(desk, 0, fixed_table=1, fixed_seat=1, companion=cast.player(8).pk)
    assert tiles(night, "Ada Ben Ida Hal") == [(1, 1), (1, 2), (1, 8), (2, 1)]


def test_the_page_says_when_a_wish_must_wait(desk, night):
    assert "is not set out tonight. That waits" in words_on(
        wish(desk, 0, fixed_table=7, fixed_seat=1)
    )
    assert (
        "the next time Zed Example draws a tile" in wish(desk, 23, fixed_table=1, fixed_seat=2).text
    )


def test_a_game_that_has_been_dealt_is_finished_first(desk):
    night = cast.playing_night(4, 4)
    answer(desk, wish(desk, 0, fixed_table=2, fixed_seat=5), {1: (1, True), 2: (1, False)})
    assert [len(cast.game(night, number).sittings) for number in (1, 2)] == [4, 5]
    assert tiles(night, "Ada") == [(2, 5)]
