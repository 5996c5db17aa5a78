from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.pass_the_trash import Low
from games.refusal import Refusal
from tests import cast
from tests.pages import words_on
from tournaments.actions.check_in import go_home
from tournaments.actions.games import use_new_seats
from tournaments.actions.log import Post
from tournaments.actions.players import set_seating
from tournaments.actions.rounds import record
from tournaments.actions.table_games import choose_game
from tournaments.models import Device, Player, Presence
from tournaments.queries.room import room_of, tile_of


def dealt_in(night, number=1):
    return [each.visit.player.name.split()[0] for each in cast.game(night, number).sittings]


def test_a_move_asks_before_it_changes_a_paper_tables_game(screen, night):
    ada = cast.visit(night, "Ada").pk
    assert "Have cards been dealt at table 1 or 2?" in screen("seat", night, ada, to="2-5:")
    assert tile_of(cast.visit(night, "Ada")) == (1, 1)
    screen("seat", night, ada, to="2-5:", dealt="no")
    assert (dealt_in(night), dealt_in(night, 2)[-1]) == (["Ben", "Cy", "Dot"], "Ada")


def test_someone_moved_during_a_paper_game_stays_in_it(screen, night):
    said = screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:", dealt="yes")
    assert "At tables 1 and 2, the game in hand keeps its players." in said
    assert "Ada" in dealt_in(night)
    assert "Ada" not in dealt_in(night, 2)


def test_a_move_in_mid_game_waits_and_then_the_tablet_says_where_to_go(screen, night, tablet):
    cast.lose(night, "Ben")
    ada = cast.visit(night, "Ada").pk
    assert "finished first" in screen("seat", night, ada, to="2-5:", dealt="no")
    assert "Ada" in dealt_in(night)
    assert "Ada" not in dealt_in(night, 2)
    cast.win(night, "Cy")
    assert "Go to table 2, seat 5" in words_on(tablet.get(reverse("table", args=[1])))


def test_a_table_with_a_tablet_is_told_of_a_move_and_decides_for_itself(screen, night, tablet):
    said = screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:", dealt="no")
    assert "At table 1, the tablet says who goes where." in said
    assert "Ada: Go to table 2, seat 5" in words_on(tablet.get(reverse("table", args=[1])))
    assert "Ada" in dealt_in(night)


def test_a_table_that_everyone_has_left_can_drop_its_undealt_game(screen, night, tablet):
    for seat, name in enumerate(("Ada", "Ben", "Cy", "Dot"), 5):
        screen("seat", night, cast.visit(night, name).pk, to=f"2-{seat}:", dealt="no")
    page = tablet.post(reverse("use-new-seats", args=[1]), follow=True)
    assert (page.status_code, cast.game(night)) == (200, None)


@pytest.mark.parametrize("silent", [False, True])
def test_a_first_round_takes_a_moved_player_out_of_a_game_known_to_be_empty(
    screen, night, tablet, silent
):
    screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:", dealt="no")
    if silent:
        Device.objects.filter(role="table").update(heard_at=timezone.now() - timedelta(minutes=5))
    now = cast.game(night, 2)
    post = Post(now.game.key, "first", now.last_key, "Desk")
    record(now.game.table, post, lambda state: Low(cast.slots(now, "Eli")))
    assert ("Ada" in dealt_in(night)) == silent


def test_the_desk_cannot_begin_a_game_for_someone_who_is_playing_elsewhere(screen, night):
    screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:", dealt="yes")
    use_new_seats(cast.table(night, 2))
    cast.lose(night, "Eli", at=2)
    with pytest.raises(Refusal, match="Ada Example is playing at table 2"):
        cast.lose(night, "Ben")


def test_a_second_tap_does_not_swap_two_people_back(screen, night):
    ada, eli = cast.visit(night, "Ada"), cast.visit(night, "Eli")
    for _ in range(2):
        screen("seat", night, ada.pk, to=f"2-1:{eli.player_id}", dealt="no")
    assert [tile_of(cast.visit(night, name)) for name in ("Ada", "Eli")] == [(2, 1), (1, 1)]


def test_a_seat_taken_since_the_page_was_drawn_is_refused(screen, night):
    assert "Eli Example already has" in screen(
        "seat", night, cast.visit(night, "Ada").pk, to="2-1:", dealt="no"
    )


def test_someone_going_home_is_told_what_they_have_to_settle(screen, night):
    cast.win(night, "Ada")
    ada, ben, cy = (cast.visit(night, name).pk for name in ("Ada", "Ben", "Cy"))
    assert "Settle up" not in screen("seat", night, cy, do="home")
    night.money = "desk"
    night.save(update_fields=["money"])
    assert "they have $0.30 to pay" in screen("seat", night, ben, do="home")
    assert "they have $0.90 to collect" in screen("seat", night, ada, do="home")


def test_going_home_is_asked_about_only_in_mid_game(screen, night):
    cast.lose(night, "Ben")
    ada, eli = cast.visit(night, "Ada").pk, cast.visit(night, "Eli").pk
    assert "Eli Example has gone home." in screen("seat", night, eli, do="home")
    assert "Leave in the middle of a game?" in screen("seat", night, ada, do="home")
    assert cast.visit(night, "Ada").presence == Presence.PLAYING
    assert "Went home Ada Example Eli Example" in screen("seat", night, ada, do="leave")
    assert "The tile for Ada Example" in screen("seat", night, ada, do="back")


def test_a_leaver_at_a_paper_table_may_have_played_the_game_that_looks_empty(screen, night, tablet):
    assert "tick them" not in screen("seat", night, cast.visit(night, "Ada").pk, do="leave")
    assert "at table 2, tick them" in screen("seat", night, cast.visit(night, "Eli").pk, do="home")


def test_sitting_out_shows_on_the_chart_until_it_is_taken_back(screen, night):
    ada = cast.visit(night, "Ada").pk
    assert "Ada Example Sitting out" in screen("seat", night, ada, do="sit-out")
    assert "Sitting out" not in screen("seat", night, ada, do="play")


def test_the_wrong_person_is_replaced_by_someone_new_after_a_game(screen, night):
    cast.win(night, "Ada")
    visit = cast.visit(night, "Ada")
    assert "Either choose a name" in screen("replace-player", night, visit.pk, name="")
    assert "already on the club" in screen("replace-player", night, visit.pk, name="ben example")
    assert "checked in too" in screen("replace-player", night, visit.pk, player=cast.player(1).pk)
    screen("replace-player", night, visit.pk, name="Nora Newcomer")
    assert Player.objects.get(visits__sittings__won=True).name == "Nora Newcomer"


def test_tables_are_opened_put_away_and_given_chairs(screen, night):
    assert "Table 3 0 of 8" in screen("seats", night, open="")
    assert "Table 1 4 of 9" in screen("seats", night, table=1, chair="")
    assert "has people at it" in screen("seats", night, table=1, **{"put-away": ""})
    assert "of 8" in screen("seats", night, table=3, **{"put-away": ""})
    assert list(room_of(night).tables) == [1, 2]


def test_the_play_screen_offers_evening_out_when_people_have_left(screen, night):
    assert "Even out" not in screen("play", night)
    for name in ("Ada", "Ben"):
        go_home(cast.visit(night, name))
    assert "The tables are uneven. 1 move would mend that." in screen("play", night)
    assert "nobody was moved" in screen("even-out", night, aim="moves", plan="out of date")


def test_the_play_screen_points_out_no_host_and_a_table_too_big(screen, club):
    night = cast.playing_night(8, 8)
    set_seating(cast.player(0), is_host=True)
    choose_game(cast.table(night), "rummy")
    assert "Table 2 has no host." in screen("play", night)
    assert "Table 1 has 8 players, and Rummy takes" in screen("play", night)


def test_the_chart_says_which_wishes_are_not_met(screen, night):
    set_seating(cast.player(0), companion=cast.player(4))
    assert "are companions, but sit at different tables" in screen("seats", night)


@pytest.mark.parametrize("at_once", [True, False])
def test_a_new_draw_reaches_an_empty_game_only_if_the_desk_says_so(screen, night, at_once):
    before = dealt_in(night)
    screen("draw-again", night, dealt="no" if at_once else "yes")
    seated = [v.player.name.split()[0] for v in cast.table(night).visits.order_by("seat")]
    assert seated != before
    assert dealt_in(night) == (seated if at_once else before)


def test_the_desk_is_asked_only_about_unrecorded_games_with_no_tablet(screen, night, tablet):
    assert "Have cards been dealt at table 2?" in screen("draw-again", night)
    cast.lose(night, "Eli", at=2)
    assert "Have cards been dealt" not in screen("draw-again", night)


def test_a_full_table_shows_no_free_seat(screen, night):
    choose_game(cast.table(night), "damn")
    assert "Dot Example Table 2" in screen("seats", night)


def test_the_moves_to_read_out_come_one_to_a_line(desk, club):
    url = reverse("even-out", args=[cast.seated_night(7, 3).pk])
    offer = desk.get(url).context["offer"]
    page = desk.post(url, {"aim": offer.aim, "plan": offer.plan.key}, follow=True)
    assert page.text.count(".<br>") == len(offer.plan.moves) - 1 == 1


def test_after_the_real_tiles_are_collected_the_desk_is_told_who_has_no_seat(screen, club):
    night = cast.playing_night(4, 4, real_tiles=True)
    assert "Tables 1 and 2: seats 1 to 8" in screen("draw-again", night, **{"real-tiles": ""})
    assert "8 people have no seat yet." in screen("play", night)
    screen("check-in", night, player=cast.player(0).pk, tile="1-1")
    assert "Table 1: seats 2 to 8 Table 2: seats 1 to 8" in screen("check-in", night)


def test_a_leaver_pays_for_a_game_whose_rounds_are_still_on_the_tablet(screen, night, tablet):
    ben, dot = (cast.visit(night, name).pk for name in ("Ben", "Dot"))
    assert "Have cards been dealt at table 1?" in screen("seat", night, dot, do="home")
    screen("seat", night, ben, do="leave")
    screen("seat", night, dot, do="leave", **{"dealt-at": 1})
    assert dealt_in(night) == ["Ada", "Cy", "Dot"]
    assert [each.payout for each in cast.win(night, "Ada").sittings] == [90, 0, 0]
