"""An Undo that could restore only part of what it changed is refused, and says why."""

import pytest

from tests import cast
from tests.pages import words_on
from tests.tournaments.views.desk.forms import at, faults, send
from tests.tournaments.views.desk.test_winners_grid import tap
from tests.tournaments.views.test_undo import press, seat, undo
from tests.tournaments.views.test_undo_corrections import (
    ADA,
    BEN,
    CY,
    coins,
    correct,
    correct_details,
    fill_in,
    seated,
)
from tournaments.actions import nights
from tournaments.forms.paper import NOBODY


def pot(night):
    return sum(each.payout for each in cast.game(night).sittings)


@pytest.mark.parametrize(("name", "fields"), [("Dot", {"do": "home"}), ("Eli", {"to": "1-5:"})])
def test_a_paper_game_keeps_its_players_once_the_seats_have_changed(desk, night, name, fields):
    tap(desk, night, "Ben", 1)
    page = tap(desk, night, "Ada", 2)
    press(desk, seat(night, name), told=(3, False), **fields)
    assert "table 1 has been changed again since" in words_on(undo(desk, page))
    tap(desk, night, "Cy", 2, "won-alone")
    assert (pot(night), faults()) == (120, [])


def test_nobody_comes_back_into_a_game_at_its_old_stakes(desk):
    night = cast.playing_night(4)
    page = correct(desk, cast.lose(night, "Ada"), "seat-order/", **seated(ADA, BEN, CY, NOBODY))
    correct_details(desk, night, coin="25c", every_game=True)
    assert "the stakes of game 1 have been changed since" in words_on(undo(desk, page))
    cast.win(night, "Ada")
    assert (pot(night), faults()) == (225, [])


def test_new_stakes_stay_once_a_host_has_taken_them(desk, night, tablet):
    page = correct_details(desk, night, coin="25c")
    asked = words_on(tablet.get("/table/1/"))
    assert "Has game 1 been dealt? If not: It is now 75 cents each." in asked
    tablet.post("/table/1/new-seats/")
    assert "table 1 has taken the new stakes for game 1" in words_on(undo(desk, page))
    assert (cast.table(night).night.buy_in, cast.game(night).start.rules.buy_in) == (75, 75)


def test_but_not_while_the_host_has_yet_to_answer(desk, night, tablet):
    undo(desk, correct_details(desk, night, coin="25c"))
    assert "been dealt?" not in tablet.get("/table/1/").text
    assert (cast.table(night).night.buy_in, cast.game(night).start.rules.buy_in) == (30, 30)


def test_settings_stay_once_a_night_has_been_opened_with_them(desk):
    page = fill_in(desk, "/settings/money/", coin="25c")
    night = cast.seated_night(4)
    assert "a night has been opened with those settings" in words_on(undo(desk, page))
    assert (cast.group().coin, night.coin) == (25, 25)


def test_settings_are_put_right_in_settings_and_not_by_reopening_the_night(desk, night):
    page = fill_in(desk, "/settings/money/", coin="25c")
    nights.close_night(night)
    assert 'href="/settings/money/">Go back' in undo(desk, page).text


def test_a_winners_form_sent_again_after_its_undo_is_not_called_saved(desk, night):
    form = desk.get(at(night) + "winners/")
    undo(desk, send(desk, form, winners=cast.visit(night, "Ada").pk))
    said = words_on(send(desk, form, winners=cast.visit(night, "Ben").pk))
    assert ("is saved" in said, "behind the game" in said, pot(night)) == (False, True, 0)


def test_nor_is_a_correction(desk, night):
    game = cast.lose(night, "Ada")
    preview = send(desk, desk.get(at(night, game=game) + "1/change/"), players=CY)
    undo(desk, send(desk, preview, confirm=1))
    assert "nothing was changed" in words_on(send(desk, preview, confirm=1))
    assert coins(night) == [2, 3, 3, 3]
