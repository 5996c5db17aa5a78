from datetime import UTC, date, datetime, timedelta

import pytest

from games.refusal import Refusal
from tests import cast
from tournaments.actions import nights
from tournaments.actions.check_in import check_in
from tournaments.models import Club, Game, Group, Night, Player, Sitting, Stage


def test_thursday_evening_in_arizona_is_dated_thursday(club, monkeypatch):
    Club.objects.update(time_zone="America/Phoenix")
    friday_in_utc = datetime(2026, 3, 13, 1, tzinfo=UTC)
    monkeypatch.setattr("django.utils.timezone.now", lambda: friday_in_utc)
    assert str(nights.open_night(tables=1)) == "Thursday, March 12, 2026"


def test_opening_twice_opens_one_night_even_after_a_reopening(club):
    night = nights.open_night(tables=3, chairs=6)
    assert nights.open_night(tables=5) == night
    nights.reopen_night(nights.close_night(night))
    assert nights.open_night(tables=5) == night
    assert [table.chairs for table in night.tables.all()] == [6, 6, 6]


def test_tonights_choices_are_kept_but_a_paper_nights_are_not(club):
    tonight = nights.open_night(tables=3)
    paper = nights.open_night(tables=9, day=date(2020, 1, 2))
    assert Group.objects.get().tables == 3
    assert Night.objects.get(live=True) == tonight
    assert paper.real_tiles


def test_a_day_to_come_is_refused(club):
    with pytest.raises(Refusal, match="hasn't come yet"):
        nights.open_night(tables=1, day=club.today() + timedelta(days=1))


def test_a_night_left_open_gives_way_to_tonight_and_can_still_be_closed(night):
    cast.win(night, "Ada")
    Night.objects.update(date=night.date - timedelta(days=7))
    tonight = nights.open_night(tables=1)
    assert nights.close_night(night).closed
    assert Night.objects.get(live=True) == tonight


def test_play_needs_two_and_starts_a_game_wherever_it_can(club):
    night = cast.seated_night(1, 0)
    with pytest.raises(Refusal, match="At least two"):
        nights.start_play(night)
    nights.remove_night(night)
    night = nights.start_play(cast.playing_night(3, 1))
    assert [game.table.number for game in Game.objects.all()] == [1]


def test_closing_waits_for_unfinished_games_and_drops_empty_ones(night):
    cast.lose(night, "Ada")
    with pytest.raises(Refusal, match="game 1 at table 1"):
        nights.close_night(night)
    cast.win(night, "Ben")
    assert not nights.close_night(night).live
    assert Sitting.objects.count() == 4


def test_a_closed_night_changes_only_once_reopened_and_then_says_when(night):
    closed = nights.close_night(night)
    assert nights.close_night(night).corrected_at is None
    for change in (nights.call_last_game, nights.remove_night):
        with pytest.raises(Refusal, match="is closed"):
            change(night)
    assert nights.reopen_night(night).live
    again = nights.close_night(night)
    assert again.closed_at == closed.closed_at < again.corrected_at


def test_an_older_night_is_reopened_without_disturbing_tonight(night):
    older = nights.close_night(nights.open_night(tables=1, day=date(2020, 1, 2)))
    assert nights.reopen_night(older).stage == Stage.PLAY
    assert Night.objects.get(live=True) == night


def test_removing_a_night_keeps_its_players_and_their_earlier_visits(night):
    older = nights.open_night(tables=1, day=date(2020, 1, 2))
    check_in(older, cast.player(0))
    cast.win(night, "Ada")
    nights.remove_night(night)
    assert not Game.objects.exists()
    assert (Player.objects.count(), cast.player(0).last_came) == (8, older.date)


def test_tonight_goes_live_again_after_a_second_night_was_opened_by_mistake(night):
    nights.close_night(night)
    mistake = nights.open_night(tables=1)
    nights.reopen_night(night)
    nights.remove_night(mistake)
    assert nights.open_night(tables=1) == Night.objects.get(live=True) == night
