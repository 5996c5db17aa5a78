from datetime import timedelta

import pytest
from django.utils import timezone

from games.entries import Cancel
from tests import cast
from tournaments.actions import check_in, final, nights, pairing, rounds
from tournaments.actions.players import add_player
from tournaments.models import Device, Group, Money, Night

POLL = {"hx-request": "true"}


@pytest.fixture
def tv(night):
    return cast.paired("board")


def board(tv):
    return tv.get("/board/").context["board"]


def test_check_in_shows_the_latest_tiles_and_everyones_seat_by_name(club):
    night = cast.seated_night(3, 2)
    late = check_in.check_in(night, add_player("Abe <b>Late</b>"))
    shown = board(cast.paired("board"))
    assert [each.name for each in shown.latest_tiles] == ["Abe", "Eli", "Dot", "Cy"]
    assert [each.name for each in shown.seats] == ["Abe", "Ada", "Ben", "Cy", "Dot", "Eli"]
    assert shown.seats[0] == ("Abe", late.table, late.seat)


def test_namesakes_are_told_apart_and_names_stay_text(night, tv):
    check_in.check_in(night, add_player("Ada <Other>"))
    page = tv.get("/board/").text
    assert "Ada E." in page
    assert "Ada &lt;." in page


def test_play_shows_how_each_table_stands(night, tv):
    assert board(tv).tables[0] == (1, "4 playing", "Game 1", False)
    cast.lose(night, *["Ada"] * 4)
    cast.win(night, "Fay", at=2)
    assert board(tv).tables == [
        (1, "3 still in", "Game 1, round 5", False),
        (2, "Fay", "won game 1", True),
    ]


def test_a_cancelled_game_has_no_winner(night, tv):
    rounds.add_entries(cast.game(night).game, Cancel())
    assert board(tv).tables[0].headline == "Getting ready"
    nights.call_last_game(night)
    assert board(tv).tables[0].headline == "Finished"


def test_equals_share_a_place(club):
    Group.objects.update(tie_break=True)
    night = cast.playing_night(4)
    cast.lose(night, *["Dot"] * 4)
    cast.win(night, "Ada")
    ranks = [each[:2] for each in board(cast.paired("board")).standings]
    assert ranks == [(1, "Ada"), (2, "Ben"), (2, "Cy"), (4, "Dot")]


def test_seats_give_way_to_standings(night, tv):
    assert "Who sits where" in tv.get("/board/").text
    cast.win(night, "Ada")
    assert "Who sits where" not in tv.get("/board/").text


def test_the_winners_stay_up_for_two_hours_after_closing(night, tv):
    cast.win(night, "Ada")
    cast.win(night, "Ada")
    cast.win(night, "Fay", at=2)
    cast.win(night, "Fay", at=final.set_final(night, 2).number)
    nights.close_night(night)
    assert board(tv).honors == [("Champion of the final", "Fay Example", "2 wins, $1.80")]
    Night.objects.update(closed_at=timezone.now() - timedelta(hours=2))
    assert tv.get("/board/").status_code == 403


def test_a_club_that_plays_for_chips_sees_no_money(club):
    Group.objects.update(money=Money.NONE, tie_break=False)
    night = cast.playing_night(4)
    tv = cast.paired("board")
    cast.win(night, "Ada")
    nights.close_night(night)
    page = tv.get("/board/").text
    assert "First place" in page
    assert "$" not in page


def test_only_the_clubs_own_tv_follows_on_to_the_next_night(night, tv):
    own = cast.paired("board")
    pairing.keep_paired(Device.objects.get(name="TV (2)"), every_week=True)
    nights.close_night(night)
    following = cast.seated_night(2)
    assert (board(tv).night, board(own).night) == (night, following)
    tv.get(cast.link("board"))
    assert board(tv).night == following
    nights.remove_night(following)
    Night.objects.update(closed_at=timezone.now() - timedelta(days=1))
    assert "will wake up" in own.get("/board/").text


def test_a_poll_gets_nothing_until_something_happens(night, tv):
    since = {"since": tv.get("/board/").context["stamp"]}
    assert tv.get("/board/", since, headers=POLL).status_code == 204
    cast.lose(night, "Ada")
    assert tv.get("/board/", since, headers=POLL).text.startswith("<main")


def test_first_place_is_shown_with_its_prize(club):
    Group.objects.update(door_fee=100, prize_shares=[50])
    night = cast.playing_night(4)
    tv = cast.paired("board")
    cast.win(night, "Ada")
    nights.close_night(night)
    assert board(tv).honors == [("First place", "Ada Example", "1 win, $1.20 and a prize of $2.00")]


def test_a_board_left_open_through_an_upgrade_is_told_to_load_the_new_scripts(night):
    asked = POLL | {"hx-current-url": "http://testserver/board/"}
    assert cast.paired("board").get("/board/", headers=asked)["HX-Refresh"] == "true"
