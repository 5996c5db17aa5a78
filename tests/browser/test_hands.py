"""The tablet's screens for Oh Hell, Rummy, Knock Rummy and Damn."""

from django.urls import reverse
from playwright.sync_api import expect

from games.entries import Stop
from games.oh_hell import Bids, Tricks
from games.rummy import WentOut
from tests import cast
from tests.browser.keys import RUN_AND_NINE, check_tablet, entries, record, tap, tap_cards
from tests.browser.screens import PHONE, check_screen
from tournaments.actions import rounds


def test_bids_go_round_from_the_dealers_left_and_the_hook_bars_one(sit_down):
    night, page = sit_down("oh-hell", rules={"hook": True, "order": "down-up"})
    expect(page.get_by_role("heading", name="Ben's bid?")).to_be_visible()
    page.get_by_role("button", name="4", exact=True).dblclick()
    expect(page.get_by_role("heading", name="Cy's bid?")).to_be_visible()
    tap(page, 6)
    expect(page.get_by_text("10 of 17 tricks")).to_be_visible()
    expect(page.get_by_role("button", name="7 Hook")).to_be_disabled()
    check_tablet(page, "bids")
    tap(page, 8, "Ben", 3, "Record bids")
    expect(page.get_by_text("The dealer can't make them add up to 17.")).to_be_visible()
    tap(page, "Ben", 5)
    record(page, "The bids add up to 19")
    tap(page, "Record tricks")
    expect(page.get_by_text("The tricks must add up to 17.")).to_be_visible()
    tap(page, "Ada", 6)
    record(page, "Ben and Cy made their bid.")
    assert entries(night) == [Bids({"1": 8, "2": 5, "3": 6}), Tricks({"1": 6, "2": 5, "3": 6})]


def test_ten_players_fit_and_a_look_at_the_scores_loses_no_bid(sit_down):
    night, page = sit_down("oh-hell", 10, {"order": "down-up"})
    took = dict.fromkeys(cast.game(night).by_slot, 0) | {"3": 5}
    rounds.add_entries(cast.game(night).game, Bids(took | {"1": 2}), Tricks(took))
    page.reload()
    tap(page, 1, 0, 2)
    page.get_by_role("link", name="Scores").click()
    expect(page.get_by_role("cell", name="15 +15 bid 5, took 5")).to_be_visible()
    check_tablet(page, "scores")
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("heading", name="Fay's bid?")).to_be_visible()
    tap(page, 0, 1, 0, 1, 0, 1, 0)
    record(page, "The bids add up to 6")
    tap(page, "Gus")
    check_tablet(page, "tricks")
    rounds.add_entries(cast.game(night).game, Stop())
    page.reload()
    expect(page.get_by_role("listitem").first).to_contain_text("15 points")
    check_tablet(page, "final-totals")


def test_rummy_takes_who_went_out_and_then_the_others_counts(sit_down):
    night, page = sit_down("rummy", 6)
    tap(page, "Record hand")
    expect(page.get_by_text("Tap who went out first.")).to_be_visible()
    tap(page, "Ada", "Change who went out", "Fay", 7, 5)
    expect(page.get_by_text("It can be from 1 to 60, not 75.")).to_be_visible()
    expect(page.locator(".current .figure")).to_be_empty()
    tap(page, 5, "Erase", 1, 1, "Next player", 2, "Next player", 3, "Dot", 4)
    page.get_by_label("Went rummy").check()
    check_tablet(page, "rummy")
    tap(page, "Record hand")
    expect(page.get_by_text("Eli's count is missing.")).to_be_visible()
    tap(page, 5)
    record(page, "Fay went rummy and scored 50 points")
    assert entries(night) == [WentOut("6", {"1": 11, "2": 2, "3": 3, "4": 4, "5": 5}, True)]


def test_count_my_cards_finds_the_melds_and_fills_in_the_count(sit_down):
    _, page = sit_down("knock-rummy", 6, {"target": 500})
    tap(page, "Ben")
    tap_cards(page, *RUN_AND_NINE)
    expect(page.locator(".counted")).to_contain_text("Count 9 Meld")
    check_tablet(page, "count-my-cards")
    tap(page, "Use this count", "Count my cards")
    expect(page.get_by_role("checkbox", name="5 of spades")).to_be_disabled()
    tap(page, "Go back", 4)
    for count in (20, 30, 40, 50):
        tap(page, "Next player", *str(count))
    record(page, "Ben knocked with 9, but Cy undercut with 4")
    check_tablet(page, "knock")
    page.set_viewport_size(PHONE)
    check_screen(page, "knock-phone")


def test_with_scripts_off_a_hand_is_counted_and_recorded_from_lists(sit_down):
    _, page = sit_down("knock-rummy", 2, java_script_enabled=False)
    page.get_by_label("Knocked: Ada").check()
    page.get_by_label("Ben's count").select_option("20")
    page.locator("summary").click()
    for name in RUN_AND_NINE:
        page.get_by_role("checkbox", name=name).check()
    tap(page, "Count them")
    expect(page.locator(".counted")).to_contain_text("Count 9")
    page.get_by_label("Ada's count").select_option("9")
    record(page, "Ada gets 11 points")


def test_damn_takes_each_player_as_they_go_out(sit_down):
    _, page = sit_down("damn", 4)
    page.get_by_role("radio", name="Cy").check()
    record(page, "Cy got rid of their cards and is 1st out.")
    expect(page.get_by_role("radio", name="Cy")).to_be_disabled()
    check_tablet(page, "damn")


def test_the_desk_corrects_a_bid_with_the_same_keys(club, open_as):
    night = cast.playing_night(3, game="oh-hell")
    took = {"1": 1, "2": 0, "3": 0}
    replay = rounds.add_entries(cast.game(night).game, Bids(took | {"2": 1}), Tricks(took))
    page = open_as(
        path=reverse("change-step", args=[night.pk, 1, replay.game.key, replay.steps[0].line])
    )
    tap(page, "Ben", 0)
    check_screen(page, "change-bids")
    tap(page, "See what would change", "Make this change")
    expect(page.get_by_role("status")).to_contain_text("Game 1 is corrected.")
    assert cast.game(night).state.scores == {"1": 11, "2": 10, "3": 10}


def test_a_double_digit_typed_briskly_counts_and_a_bounce_does_not(sit_down):
    _, page = sit_down("rummy")
    tap(page, "Ada")
    touch = """(key, gap) => [0, gap].forEach(function (after) {
      const event = new MouseEvent("click", { bubbles: true, detail: 1 });
      key.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1e7 + after }));
    })"""
    page.locator('[data-digit="2"]').evaluate(touch, 250)
    tap(page, "Cy")
    page.locator('[data-digit="3"]').evaluate(touch, 120)
    expect(page.locator("[data-name=Ben] .figure")).to_have_text("22")
    expect(page.locator("[data-name=Cy] .figure")).to_have_text("3")


def test_a_host_halfway_through_a_hand_hears_that_the_desk_has_entered_it(sit_down):
    night, page = sit_down("oh-hell")
    tap(page, 1)
    rounds.add_entries(cast.game(night).game, Bids({"1": 0, "2": 1, "3": 1}))
    expect(page.locator(".last")).to_contain_text("changed on another screen")
    check_tablet(page, "moved-on")
    page.get_by_role("link", name="Show it as it is now").click()
    expect(page.locator("#news")).to_contain_text("The bids add up to 2")
