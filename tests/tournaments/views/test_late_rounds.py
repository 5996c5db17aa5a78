"""Rounds that were still on a tablet when the desk closed the night."""

from datetime import timedelta

import pytest

from games.entries import Dealer
from tests import cast
from tests.tournaments.views.test_table import form, post, saved
from tournaments.actions import nights, rounds
from tournaments.models import Game, Night

pytestmark = pytest.mark.usefixtures("data_folder")


def move_back_a_day(night):
    Night.objects.update(date=night.date - timedelta(days=1))


def test_a_proposed_game_takes_its_rounds_after_reopening(tablet, night):
    replay = cast.game(night)
    rounds.add_entries(replay.game, Dealer(*cast.slots(replay, "Cy")))
    waiting = form(night, "Ben", waited=1)
    for _ in range(2):
        nights.close_night(night)
        assert not Game.objects.shown().exists()
        assert saved(post(tablet, waiting)) is None
        nights.reopen_night(night)
    assert saved(post(tablet, waiting)) == "yes"
    state = cast.game(night).state
    assert (state.words.name(state.dealer), list(state.scores.values())) == ("Cy", [3, 2, 3, 3])


def test_the_next_day_the_desk_says_that_a_tablet_has_rounds(desk, tablet, night):
    waiting, reopen = form(night, "Ben", waited=1), f"/tonight/{night.pk}/reopen/"
    nights.close_night(night)
    move_back_a_day(night)
    desk.post(reopen)
    assert not Game.objects.shown().exists()
    nights.close_night(night)
    desk.post(reopen, {"tablets": "on"})
    assert saved(post(tablet, waiting)) == "yes"


def test_a_game_entered_from_paper_meanwhile_is_not_played_twice(night):
    nights.close_night(night)
    move_back_a_day(night)
    nights.reopen_night(night)
    cast.win(night, "Ada")
    nights.reopen_night(nights.close_night(night), for_tablets=True)
    assert cast.table(night).games.get().over
