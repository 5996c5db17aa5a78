from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.refusal import Refusal
from tests import cast
from tests.pages import rows, words_on
from tournaments.actions.check_in import go_home
from tournaments.actions.final import set_final
from tournaments.actions.games import start_game
from tournaments.actions.players import set_seating
from tournaments.actions.table_games import choose_game
from tournaments.models import Device, Player, Presence
from tournaments.queries.final import final_table
from tournaments.queries.room import room_of, tile_of


@pytest.fixture
def screen(desk):
    """The words of a night's page, after posting any fields to it."""

    def screen(name, night, /, *args, **fields):
        url = reverse(name, args=[night.pk, *args])
        if not fields:
            return words_on(desk.get(url))
        return words_on(desk.post(url, fields, follow=True, headers={"Referer": url}))

    return screen


def dealt_in(night, number=1):
    return [each.visit.player.name.split()[0] for each in cast.game(night, number).sittings]


def test_a_move_before_any_round_changes_both_games(screen, night):
    screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:")
    assert (dealt_in(night), dealt_in(night, 2)[-1]) == (["Ben", "Cy", "Dot"], "Ada")


def test_a_move_in_mid_game_waits_and_then_the_tablet_says_where_to_go(screen, night, tablet):
    cast.lose(night, "Ben")
    assert "finished first" in screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:")
    assert "Ada" in dealt_in(night)
    assert "Ada" not in dealt_in(night, 2)
    cast.win(night, "Cy")
    assert "Go to table 2, seat 5" in words_on(tablet.get(reverse("table", args=[1])))


def test_a_move_leaves_a_silent_tablets_game_alone(screen, night, tablet):
    Device.objects.filter(role="table").update(heard_at=timezone.now() - timedelta(minutes=5))
    screen("seat", night, cast.visit(night, "Ada").pk, to="2-5:")
    assert "Ada" in dealt_in(night)


def test_a_second_tap_does_not_swap_two_people_back(screen, night):
    ada, eli = cast.visit(night, "Ada"), cast.visit(night, "Eli")
    for _ in range(2):
        screen("seat", night, ada.pk, to=f"2-1:{eli.player_id}")
    assert [tile_of(cast.visit(night, name)) for name in ("Ada", "Eli")] == [(2, 1), (1, 1)]


def test_a_seat_taken_since_the_page_was_drawn_is_refused(screen, night):
    assert "Eli Example already has" in screen(
        "seat", night, cast.visit(night, "Ada").pk, to="2-1:"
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
    assert "tick them" not in screen("seat", night, cast.visit(night, "Ada").pk, do="home")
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
    screen("draw-again", night, **{"at-once" if at_once else "draw": ""})
    seated = [v.player.name.split()[0] for v in cast.table(night).visits.order_by("seat")]
    assert seated != before
    assert dealt_in(night) == (seated if at_once else before)


def test_only_tablets_in_touch_can_vouch_that_nobody_has_dealt(desk, night, tablet):
    url = reverse("draw-again", args=[night.pk])
    assert desk.get(url).context["undealt"] == {"tables": [1, 2], "surely": False}
    cast.lose(night, "Eli", at=2)
    assert desk.get(url).context["undealt"] == {"tables": [1], "surely": True}


def test_after_the_real_tiles_are_collected_the_desk_is_told_who_has_no_seat(screen, club):
    night = cast.playing_night(4, 4, real_tiles=True)
    assert "Tables 1 and 2: seats 1 to 8" in screen("draw-again", night, **{"real-tiles": ""})
    assert "8 people have no seat yet." in screen("play", night)


def test_a_tie_at_the_cut_is_shown_before_and_after_the_lot(desk, screen, night):
    assert "too few of those still here" in screen("final", night)
    cast.win(night, "Ada")
    url = reverse("final", args=[night.pk])
    assert "3 players are level for 1 seat" in words_on(desk.get(url, {"size": 2}))
    seated = desk.post(url, {"size": 2}, follow=True)
    assert sorted(row[1] for row in rows(seated)[1:]) == ["By lot", "By the standings"]
    assert "not drawn in the lot" in words_on(seated)
    assert "called off" in screen("final", night, **{"call-off": ""})
    assert final_table(night) is None


def test_the_final_waits_for_a_finalist_who_is_still_playing(screen, club):
    night = cast.playing_night(4, 4)
    cast.win(night, "Ada", "Ben")
    cast.win(night, "Eli", at=2)
    start_game(cast.table(night, 2))
    cast.lose(night, "Fay", at=2)
    table = set_final(night, 3)
    assert "after the game at table 2" in screen("final", night)
    with pytest.raises(Refusal, match="The final waits for Eli Example"):
        start_game(table)
    cast.win(night, "Gus", at=2)
    cast.win(night, "Eli", at=table.number)
    assert "Eli Example won the final" in screen("play", night)


def test_a_paper_night_has_a_final_too(screen, club):
    night = cast.playing_night(4, 4, day=club.today() - timedelta(days=1))
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    screen("final", night, size=2)
    cast.win(night, "Ada", at=final_table(night).number)
    assert "Ada Example is the night’s champion." in screen("final", night)
