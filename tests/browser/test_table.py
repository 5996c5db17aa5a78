"""A host at the tablet, playing Pass the Trash."""

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import (
    more,
    player_button,
    record,
    saved,
    stop_the_clock,
    tap,
    tick,
)
from tests.browser.screens import PHONE, TABLET, TABLET_SIDEWAYS, check_screen, fits
from tournaments.actions import nights
from tournaments.actions.check_in import check_in
from tournaments.actions.games import start_game
from tournaments.actions.seats import swap_seats

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host(night, open_as):
    return open_as("table", 1)


def test_a_whole_game_in_two_taps_a_round(host, night):
    check_screen(host, "table-start", targets=64)
    for number, name in enumerate(["Ben"] * 4 + ["Cy"] * 4 + ["Dot"] * 3, start=2):
        record(host, name)
        expect(host.locator("h1")).to_contain_text(f"Round {number}")
    expect(player_button(host, "Dot")).to_contain_text("Welfare")
    expect(host.locator("#saved.tick")).to_have_text("Saved")
    check_screen(host, "table-late", targets=64)

    record(host, "Dot")
    expect(host.locator(".winner")).to_contain_text("Ada Example")
    expect(host.locator(".prize")).to_have_text("$1.20")
    check_screen(host, "table-won", targets=64)

    tap(host, "Undo round 12")
    expect(host.locator("h1")).to_contain_text("Round 12")
    saved(host)
    assert not cast.game(night).game.over


def test_someone_sits_out_the_next_game(night, open_as):
    cast.win(night, "Ada")
    host = open_as("table", 1)
    host.locator(".order label", has_text="Cy").click()
    tap(host, "Start game 2")
    expect(host.locator(".seats .name b")).to_have_text(["Ada", "Ben", "Dot"])


def test_ticking_everyone_asks_about_kings(host, night):
    tick(host, "Ada", "Ben", "Cy", "Dot")
    expect(host.get_by_role("button", name="Record round")).to_be_hidden()
    check_screen(host, "table-kings", targets=64)
    tap(host, "No, a lower card")
    expect(host.locator(".purse", has_text="2 dimes")).to_have_count(4)


def test_no_tick_records_nothing(host, night):
    tap(host, "Record round")
    expect(host.locator("#news")).to_contain_text("Tap who had the low card first")
    assert not cast.game(night).played


@pytest.mark.real_timers("pause")
def test_a_name_tapped_straight_after_a_round_counts(host, night):
    stop_the_clock(host)  # so that the moment after the round lasts, however slow the machine
    record(host, "Ben")
    expect(host.locator("h1")).to_contain_text("Round 2")
    player_button(host, "Cy").click()
    expect(player_button(host, "Cy").locator("input")).to_be_checked()
    expect(host.locator("body.settling")).to_have_count(1)


def test_ten_players_dimes_are_matched_without_scrolling(club, open_as):
    cast.playing_night(10)
    host = open_as("table", 1, size=TABLET_SIDEWAYS)
    more(host, "Match the dimes")
    check_screen(host, "table-match-10", targets=64)
    assert fits(host)


def test_catching_up_after_missed_rounds(host, night):
    tap(host, "More")
    expect(host.locator("main.more")).to_be_visible()
    check_screen(host, "table-more", targets=64)
    tap(host, "Match the dimes on the table")
    host.get_by_role("radiogroup", name="Ben").get_by_label("Out").check()
    host.get_by_role("radiogroup", name="Cy").get_by_label("On Welfare").check()
    check_screen(host, "table-match", targets=64)
    tap(host, "They match now")
    expect(player_button(host, "Ben")).to_contain_text("Out")
    expect(player_button(host, "Cy")).to_contain_text("Welfare")
    check_screen(host, "table-matched", targets=64)
    tap(host, "Who deals now?")
    tick(host, "Dot")
    tap(host, "Change the dealer")
    expect(host.locator("#news")).to_have_text("Dot deals now.")
    expect(host.locator("#undo")).to_have_text("Undo that")

    more(host, "Just record the winner")
    tick(host, "Dot")
    check_screen(host, "table-winner", targets=64)
    tap(host, "Record the winner")
    expect(host.locator(".winner")).to_contain_text("Dot Example")


def test_a_wrong_dealer_a_leaver_and_a_play_off_are_each_explained(host, night):
    more(host, "Wrong dealer")
    tick(host, "Cy")
    tap(host, "Change the dealer")
    expect(player_button(host, "Cy")).to_contain_text("Dealer")
    tap(host, "More")
    tap(host, "Someone is leaving")
    expect(host.get_by_text("Who isn't playing this game?")).to_be_visible()
    check_screen(host, "table-not-playing", targets=64)
    tap(host, "We have already dealt")
    expect(host.get_by_text("Who is leaving this game?")).to_be_visible()
    tick(host, "Cy")
    tap(host, "Take them out")
    expect(host.locator("#news")).to_contain_text("3 dimes in the dish. The deck passes to Dot.")
    saved(host)
    cast.lose(night, *["Ada"] * 4, *["Ben", "Dot"] * 3)
    expect(player_button(host, "Dot")).to_contain_text("Welfare")
    tick(host, "Ben", "Dot")
    tap(host, "No, a lower card")
    expect(host.locator("#news")).to_contain_text("tied on Welfare, so nobody is out. Play again.")


def test_a_host_calls_the_organizer_who_stops_the_game_from_the_tables_screen(host, night, open_as):
    cast.lose(night, "Ben")
    more(host, "Call the organizer")
    desk = open_as()
    expect(desk.get_by_text("Table 1 is calling you")).to_be_visible()
    tap(desk, "I'm on my way")
    expect(host.locator(".flags")).to_have_text("Help is on the way")
    for words in ("Open table 1", "Open this table's screen"):
        tap(desk, words)
    more(desk, "Stop this game")
    tap(desk, "Stop the game")
    expect(host.locator(".winner")).to_contain_text("No winner")
    expect(host.locator("header")).not_to_contain_text("Organizer called")


def test_the_screen_follows_the_desk(host, night):
    cast.lose(night, "Ben", "Ben")
    expect(player_button(host, "Ben")).to_contain_text("1 dime")
    cast.win(night, "Ada")
    nights.call_last_game(night, True)
    expect(host.get_by_text("That was the last game tonight")).to_be_visible()


def test_it_works_with_scripts_off(night, open_as):
    host = open_as("table", 1, java_script_enabled=False)
    record(host, "Ben")
    expect(player_button(host, "Ben")).to_contain_text("2 dimes")
    record(host, "Ada", "Ben", "Cy", "Dot")
    tap(host, "No, a lower card")
    expect(player_button(host, "Ben")).to_contain_text("1 dime")
    tap(host, "Undo round 2")
    more(host, "Just record the winner")
    tick(host, "Cy")
    tap(host, "Record the winner")
    tap(host, "Start game 2")
    expect(host.locator("header")).to_contain_text("Game 2")


@pytest.mark.parametrize("size", [TABLET, TABLET_SIDEWAYS, PHONE], ids=["upright", "wide", "phone"])
def test_a_tap_where_record_was_gives_the_usual_answer_about_kings(night, open_as, size):
    host = open_as("table", 1, size=size)
    was = host.get_by_role("button", name="Record round").bounding_box()
    tick(host, "Ada", "Ben", "Cy", "Dot")
    check_screen(host, f"all-kings-{size['width']}", 48 if size == PHONE else 64)
    host.mouse.click(was["x"] + was["width"] / 2, was["y"] + was["height"] / 2)
    expect(host.locator("h1")).to_contain_text("Round 2")
    saved(host)
    assert set(cast.game(night).state.scores.values()) == {2}


def test_new_seats_before_the_deal_are_listed_one_by_one(club, open_as):
    night = cast.playing_night(8, 8)
    for here, there in (("Ada", "Ida"), ("Ben", "Joe"), ("Cy", "Kay")):
        swap_seats(cast.visit(night, here), cast.visit(night, there))
    host = open_as("table", 1, size=TABLET_SIDEWAYS)
    expect(host.locator(".changes li")).to_have_count(4)
    expect(host.locator(".changes li").last).to_have_text(
        "Ida (seat 1), Joe (seat 2) and Kay (seat 3) can join."
    )
    check_screen(host, "new-seats", 64)
    assert fits(host)
    tap(host, "No, use the new seats")
    expect(player_button(host, "Kay")).to_be_visible()


@pytest.mark.parametrize("size", [TABLET, TABLET_SIDEWAYS, PHONE], ids=["upright", "wide", "phone"])
def test_a_latecomer_can_be_dealt_in_beside_the_undo_of_the_last_game(club, open_as, size):
    night = cast.playing_night(7)
    cast.win(night, "Ada")
    start_game(cast.table(night))
    check_in(night, cast.player(9))
    host = open_as("table", 1, size=size)
    expect(host.locator("#news")).to_contain_text("Joe (seat 8) can join.")
    check_screen(host, f"latecomer-{size['width']}", 48 if size == PHONE else 64)
    assert fits(host)
    tap(host, "No, deal them in")
    expect(player_button(host, "Joe")).to_be_visible()


def test_a_round_from_a_screen_that_was_behind_is_refused_there_and_then(host, night):
    host.route("**/?since=*", lambda route: route.fulfill(status=204))
    tick(host, "Ben")
    cast.lose(night, "Cy")
    tap(host, "Record round")
    expect(host.locator("#news")).to_contain_text("Not recorded.")


def test_start_stays_in_sight_when_half_the_table_changes(club, open_as):
    night = cast.playing_night(8, 8)
    cast.win(night, "Ada")
    for here, there in zip(range(4), range(8, 12), strict=True):
        swap_seats(*(night.visits.get(player=cast.player(each)) for each in (here, there)))
    host = open_as("table", 1, size=TABLET_SIDEWAYS)
    expect(host.get_by_role("button", name="Start game 2")).to_be_in_viewport(ratio=1)
    check_screen(host, "between-new-seats", 64)
