import pytest
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tournaments.actions.check_in import go_home
from tournaments.actions.players import set_seating
from tournaments.actions.table_games import choose_game
from tournaments.models import Player
from tournaments.queries.room import room_of, tile_of


def dealt_in(night, number=1):
    return [each.visit.player.name.split()[0] for each in cast.game(night, number).sittings]


def test_a_move_in_mid_game_waits_and_then_the_tablet_says_where_to_go(screen, night, tablet):
    cast.lose(night, "Ben")
    ada = cast.visit(night, "Ada").pk
    assert "finished first" in screen("seat", night, ada, to="2-5:", dealt="no")
    assert "Ada" in dealt_in(night)
    assert cast.game(night, 2) is None
    cast.win(night, "Cy")
    assert len(cast.win(night, "Ada", at=2).sittings) == 5
    assert "Go to table 2, seat 5" in words_on(tablet.get(reverse("table", args=[1])))


def test_a_table_with_a_tablet_is_told_of_a_move_and_decides_for_itself(screen, night, tablet):
    screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:", dealt="no")
    assert "Ada: Go to table 2, seat 5" in words_on(tablet.get(reverse("table", args=[1])))
    assert "Ada" in dealt_in(night)


def test_a_table_that_everyone_has_left_can_drop_its_undealt_game(screen, night, tablet):
    for seat, name in enumerate(("Ada", "Ben", "Cy", "Dot"), 5):
        screen("seat", night, cast.visit(night, name).pk, to=f"2-{seat}:", dealt="no")
    page = tablet.post(reverse("use-new-seats", args=[1]), follow=True)
    assert (page.status_code, cast.game(night)) == (200, None)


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


def test_going_home_takes_one_tap_even_in_mid_game(screen, night):
    cast.lose(night, "Ben")
    ada = cast.visit(night, "Ada").pk
    assert "Still in the game at table 1." in screen("seat", night, ada)
    assert "Went home Ada Example" in screen("seat", night, ada, do="home")
    assert cast.game(night).state.leavers == ("1",)
    assert "The tile for Ada Example" in screen("seat", night, ada, do="back")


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
    set_seating(cast.player(0), cast.group(), is_host=True)
    choose_game(cast.table(night), "rummy")
    assert "Table 2 has no host." in screen("play", night)
    assert "Table 1 has 8 players, and Rummy takes" in screen("play", night)


def test_the_chart_says_which_wishes_are_not_met(screen, night):
    set_seating(cast.player(0), cast.group(), companion=cast.player(4))
    assert "are companions, but sit at different tables" in screen("seats", night)


@pytest.mark.parametrize("at_once", [True, False])
def test_a_new_draw_reaches_an_empty_game_only_if_the_desk_says_so(screen, night, at_once):
    before = dealt_in(night)
    screen("draw-again", night, dealt="no" if at_once else "yes")
    seated = [v.player.name.split()[0] for v in cast.table(night).visits.order_by("seat")]
    assert seated != before
    assert dealt_in(night) == (seated if at_once else before)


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
    screen("seat", night, ben, do="leave")
    screen("seat", night, dot, do="leave", **{"dealt-at": 1})
    assert dealt_in(night) == ["Ada", "Cy", "Dot"]
    assert [each.payout for each in cast.win(night, "Ada").sittings] == [90, 0, 0]


def test_a_club_with_real_tiles_has_both_ways_to_draw_again_on_the_seats_page(desk):
    night = cast.seated_night(4, real_tiles=True)
    page = desk.get(f"/tonight/{night.pk}/draw-again/", follow=True)
    assert page.redirect_chain == [(f"/tonight/{night.pk}/seats/", 302)]
    assert 'name="real-tiles">Draw again from our bag</button>' in page.text
    assert '"submit">Let Cardnight draw again</button>' in page.text


def test_before_play_a_check_in_is_taken_back_without_a_preview(desk):
    night = cast.seated_night(4)
    seat = f"/tonight/{night.pk}/seats/{cast.visit(night, 'Cy').pk}/"
    assert f'formaction="{seat}take-back/">Was never here' in desk.get(seat).text
    page = desk.post(f"{seat}take-back/", {"seen": 0}, follow=True)
    assert ("/undo/" in page.text, night.visits.count()) == (True, 3)
