"""No number is tapped twice: not after Undo, an interruption, or a spell without Wi-Fi."""

from playwright.sync_api import expect

from games.knock_rummy import Knock
from games.oh_hell import Bids, Tricks
from games.rummy import WentOut
from tests import cast
from tests.browser import host
from tests.browser.keys import RUN_AND_NINE, check_tablet, entries, record, tap, tap_cards
from tests.browser.screens import check_screen
from tournaments.actions import nights, rounds


def test_without_wifi_one_hands_bids_and_tricks_wait_and_no_more(sit_down):
    night, page = sit_down("oh-hell")
    page.context.set_offline(True)
    tap(page, 0, 1, 0, "Record bids", "Take back the last")
    expect(page.get_by_role("button", name="Record bids")).to_be_visible()
    tap(page, "Ben", 1, "Record bids", "Cy", 0, "Record tricks")
    expect(page.get_by_text("Tricks: Ben 1, Cy 0, Ada 0")).to_be_visible()
    expect(page.locator(".foot .go")).to_be_hidden()
    check_screen(page, "hand-waiting", 64)
    page.context.set_offline(False)
    expect(page.locator("#news")).to_contain_text("Ada and Ben made their bid.")
    assert entries(night) == [Bids({"1": 0, "2": 1, "3": 1}), Tricks({"1": 0, "2": 1, "3": 0})]


def test_without_wifi_hands_of_rummy_wait_and_cards_are_counted_later(sit_down):
    night, page = sit_down("rummy", 2)
    page.context.set_offline(True)
    tap(page, "Ada")
    tap_cards(page, *RUN_AND_NINE)
    expect(page.get_by_text("The laptop will count these")).to_be_visible()
    tap(page, "Use this count", "Record hand", "Ben", 8, "Record hand", "Ben", 3)
    expect(page.get_by_text("Went out: Ben (Ada 8)")).to_be_visible()
    check_screen(page, "rummy-waiting", 64)
    page.context.set_offline(False)
    expect(page.locator("#news")).to_contain_text("Ben went out and scored 8")
    record(page, "Ben went out and scored 3")
    assert cast.game(night).state.scores == {"1": 24, "2": 11}


def test_after_undo_only_the_wrong_number_is_tapped_again(sit_down):
    night, page = sit_down("rummy", 6, {"target": 500})
    counts = {"1": 11, "2": 2, "3": ("AS", "KD"), "4": 4, "5": 5}
    rounds.add_entries(cast.game(night).game, WentOut("6", counts, True))
    page.reload()
    tap(page, "Ada", "Undo hand 1")
    expect(page.get_by_role("heading", name="What was wrong?")).to_be_visible()
    check_tablet(page, "rummy-undone")
    tap(page, "Ben", 2, 0)
    record(page, "Fay went rummy and scored 102 points")
    assert entries(night) == [WentOut("6", counts | {"2": 20}, True)]
    tap(page, "Undo hand 1", "Start over", "Ada", "Record hand")
    expect(page.get_by_text("Ben's count is missing.")).to_be_visible()


def test_undone_tricks_and_then_undone_bids_come_back(sit_down):
    night, page = sit_down("oh-hell", 10)
    took = dict.fromkeys(cast.game(night).by_slot, 0) | {"3": 1}
    rounds.add_entries(cast.game(night).game, Bids(took | {"1": 1}), Tricks(took))
    page.reload()
    tap(page, "Undo hand 1")
    expect(page.get_by_role("button", name="Ada: tricks 0")).to_be_visible()
    check_tablet(page, "tricks-undone")
    tap(page, "Start over")
    expect(page.get_by_role("button", name="Ada: tricks 1")).to_be_visible()
    tap(page, "Undo bids")
    expect(page.get_by_role("button", name="Ada: bid 1")).to_be_visible()
    tap(page, "Ada", 0)
    record(page, "The bids add up to 1")
    assert entries(night) == [Bids(took)]


def test_without_wifi_a_hand_that_is_taken_back_returns_to_the_keys(sit_down):
    night, page = sit_down("knock-rummy", 2)
    page.context.set_offline(True)
    tap(page, "Ada", 3, "Next player", 9, "Record hand", "Take back the last")
    tap(page, "Ben", 8, "Record hand")
    page.context.set_offline(False)
    expect(page.locator("#news")).to_contain_text("Ada gets 5 points")
    assert entries(night) == [Knock("1", {"1": 3, "2": 8})]


def test_without_wifi_a_whole_game_of_damn_waits(sit_down):
    night, page = sit_down("damn", 4)
    page.context.set_offline(True)
    for name in ("Cy", "Ada", "Dot"):
        host.tick(page, name)
        host.tap(page, "Record who is out")
    expect(page.get_by_text("3. Out of cards: Dot")).to_be_visible()
    check_screen(page, "damn-waiting", 64)
    page.context.set_offline(False)
    expect(page.locator("#news")).to_contain_text("Ben is left holding cards and loses. Cy wins.")
    assert cast.game(night).state.outcome.places == {"3": 1, "1": 2, "4": 3, "2": 4}


def test_a_half_made_hand_outlasts_a_change_at_the_desk_and_a_call_for_help(sit_down):
    night, page = sit_down("knock-rummy", 2)
    tap(page, "Ada", 3)
    nights.call_last_game(night)
    page.wait_for_event("response", lambda response: response.status == 200)
    tap(page, 1)
    host.more(page, "Call the organizer")
    tap(page, "Ben", 4, 0)
    record(page, "Ada knocked with 31 and was lowest.")


def test_a_hand_from_a_stale_screen_comes_back_filled_in(sit_down):
    night, page = sit_down("rummy", 2)
    tap(page, "Ada", 7)
    rounds.add_entries(cast.game(night).game, WentOut("2", {"1": 30}))
    expect(page.locator(".last")).to_contain_text("changed on another screen")
    record(page, "Not recorded.")
    record(page, "Ada went out and scored 7")
    assert [each.counts for each in entries(night)] == [{"1": 30}, {"2": 7}]
