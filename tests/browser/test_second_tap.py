"""Every button that records something, tapped again on the same spot after 0.2, 0.7 and 1.5 s."""

import pytest
from playwright.sync_api import expect

from games.damn import Finished
from games.entries import Winner
from games.oh_hell import Bids
from games.rummy import WentOut
from tests import cast, drives
from tests.browser import keys
from tests.browser.host import player_button, ready, record, saved, stop_the_clock, tap, tick
from tests.browser.screens import PHONE, TABLET, TABLET_SIDEWAYS, check_screen
from tournaments.actions import rounds
from tournaments.actions.check_in import check_in
from tournaments.models import Device, Game, Group, LogLine, Table

pytestmark = pytest.mark.django_db(transaction=True)

TRASH, DRIVE = "pass-the-trash", "whist"
NEARLY_OVER = ["Ben"] * 4 + ["Cy"] * 3


def entered(*entries):
    return lambda night: rounds.add_entries(cast.game(night).game, *entries)


def lost(*names):
    return lambda night: cast.lose(night, *names)


def just_winners(night):
    Group.objects.update(just_winners=True)


def other_games(night):
    Group.objects.update(other_games=True)


def latecomer(night):
    check_in(night, cast.player(9))


def from_another_tablet(night):
    cast.lose(night, "Ben")
    Device.objects.filter(table=1).update(name="Second tablet")


BIDS, WON = entered(Bids({"1": 0, "2": 1, "3": 1})), entered(Winner(("1",)))
HANDS = entered(WentOut("1", {"2": 3, "3": 4}), WentOut("2", {"1": 5, "3": 6}))
CARDS = ["More", "Check the cards", "Ace", "King", "Queen", "Who loses?"]
# The game, what has happened, the taps that lead up to the button (@ ticks a name), and the button.
BUTTONS = {
    "round": (TRASH, None, ["@Ben"], "Record round"),
    "last round": (TRASH, lost(*NEARLY_OVER), ["@Cy"], "Record round"),
    "all kings": (TRASH, None, ["@Ada", "@Ben", "@Cy"], "Yes, all Kings"),
    "undo": (TRASH, lost("Ben", "Cy", "Ada"), [], "Undo round 3"),
    "undo the end": (TRASH, lost(*NEARLY_OVER, "Cy"), [], "Undo round 8"),
    "start": (TRASH, WON, [], "Start game 2"),
    "winner": (TRASH, None, ["More", "Just record", "@Cy"], "Record the winner"),
    "just the winners": (TRASH, just_winners, ["@Cy"], "Record the winner"),
    "to just the winners": (TRASH, None, ["More"], "Just the winners"),
    "doubled": (TRASH, from_another_tablet, ["@Ben", "Record round"], "Yes, it's a new round"),
    "leaving": (TRASH, lost("Ben"), ["More", "Someone is leaving", "@Cy"], "Take them out"),
    "not playing": (TRASH, None, ["More", "Someone is leaving"], "Cy Example"),
    "dealer": (TRASH, None, ["More", "Wrong dealer", "@Cy"], "Change the dealer"),
    "match": (TRASH, lost("Ben"), ["More", "Match the"], "They match now"),
    "cards": (TRASH, None, CARDS, "Record round"),
    "stop": (TRASH, lost("Ben"), ["More", "Stop this game"], "Stop the game"),
    "new seats": (TRASH, latecomer, [], "No, deal them in"),
    "dealt": (TRASH, latecomer, [], "Yes"),
    "not listed": (TRASH, latecomer, ["More", "Someone isn't listed"], "Joe Example"),
    "call": (TRASH, None, ["More"], "Call the organizer"),
    "another game": (TRASH, other_games, ["More", "Play another game"], "Damn"),
    "bids": ("oh-hell", None, [1, 0, 1], "Record bids"),
    "tricks": ("oh-hell", BIDS, ["#Cy", 0], "Record tricks"),
    "rummy": ("rummy", None, ["#Ada", 7, "Next player", 8], "Record hand"),
    "undo a hand": ("rummy", HANDS, [], "Undo hand 2"),
    "start rummy": ("rummy", WON, [], "Start game 2"),
    "knock": ("knock-rummy", None, ["#Ada", 3, "Next player", 8, "Next player", 9], "Record hand"),
    "damn": ("damn", None, ["@Ben"], "Record who is out"),
    "last of damn": ("damn", entered(Finished("1")), ["@Ben"], "Record who is out"),
    "start a drive": (DRIVE, None, [], "Start game 1"),
    "scores": (DRIVE, None, ["Start game 1", 8, "Next score", 5], "Record scores"),
}
SIZES = [TABLET, TABLET_SIDEWAYS, PHONE]
A_FRAME = 20  # milliseconds, after which a tap is sent


def stored():
    games = Game.objects.values_list("key", "status", "sittings__visit").order_by("sittings")
    tables = Table.objects.values_list("calling_since", "just_winners")
    return LogLine.objects.count(), list(games), list(tables)


def lead_up(page, taps):
    for each in taps:
        page.clock.run_for(500)
        if isinstance(each, int) or each.startswith("#"):
            keys.tap(page, str(each).lstrip("#"))
        elif each.startswith("@"):
            tick(page, each[1:])
        else:
            tap(page, each)
        page.clock.run_for(A_FRAME)
        expect(page.locator("body.asking, #saved:text-is('Saving')")).to_have_count(0)
        if str(each).startswith(("Record", "Start")):  # it has a shield of its own to outlast
            page.clock.run_for(2000)
    page.clock.run_for(500)


def middle_of(page, words):
    button = page.get_by_role("button", name=words).first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.real_timers("pause", "second_tap", "poll", "aside_poll")
@pytest.mark.parametrize("name", BUTTONS)
def test_a_second_tap_records_nothing_and_alarms_no_one(club, open_as, name):
    slug, scene, taps, button = BUTTONS[name]
    if slug == DRIVE:
        night = drives.playing(8, slug, scoring="tablets")
    else:
        night = cast.playing_night(3, game=slug)
    page = open_as("table", 1, size=SIZES[list(BUTTONS).index(name) % 3])
    if scene:
        scene(night)
        LogLine.objects.update(device="Table 1 tablet")
    page.goto(page.url.replace("/tablet/", "/table/1/"))
    ready(page)
    stop_the_clock(page)
    lead_up(page, taps)
    spot, before = middle_of(page, button), stored()

    page.mouse.click(*spot)
    page.clock.run_for(A_FRAME)
    expect(page.locator("body.asking")).to_have_count(0)
    saved(page)
    once, screen = stored(), page.inner_text("#screen")
    assert once != before
    for milliseconds in (200 - A_FRAME, 500, 800):
        page.clock.run_for(milliseconds)
        page.mouse.click(*spot)
    page.clock.run_for(600)
    ready(page)
    assert (stored(), page.inner_text("#screen")) == (once, screen)
    expect(page.locator("#news.warn, .bad, .mistake:visible, .seats :checked")).to_have_count(0)
    if name in ("rummy", "knock"):
        assert page.locator(".figure").all_inner_texts() == ["", "", ""]


@pytest.mark.real_timers("pause", "second_tap")
def test_quick_copying_and_two_undos_still_work(night, open_as):
    host = open_as("table", 1)
    ready(host)
    stop_the_clock(host)
    spot = middle_of(host, "Record round")
    for name in ("Ben", "Cy", "Cy"):
        player_button(host, name).click()
        host.clock.run_for(500)
        host.mouse.click(*spot)
    host.clock.run_for(500)
    host.get_by_role("button", name="Undo round 3").press("Enter")
    host.keyboard.press("Enter")  # the focus is still on Undo
    host.clock.run_for(100)
    expect(host.get_by_role("button", name="Undo round 2")).to_be_disabled()
    host.clock.run_for(2000)
    host.get_by_role("button", name="Undo round 2").click()
    host.clock.run_for(A_FRAME)
    saved(host)
    assert len(cast.game(night).steps) == 1

    host.clock.run_for(2000)
    host.mouse.click(*spot)
    told = "Tap who had the low card first. Round 1 is already recorded."
    expect(host.locator("#news:not(.warn)")).to_have_text(told)


@pytest.mark.real_timers("second_tap")
def test_with_scripts_off_a_second_tap_on_undo_lands_on_nothing(night, open_as):
    cast.lose(night, "Ben", "Cy")
    host = open_as("table", 1, java_script_enabled=False)
    spot = middle_of(host, "Undo round 2")
    with host.expect_navigation():
        host.mouse.click(*spot)
    host.mouse.click(*spot)
    record(host, "Dot")
    expect(host.locator("h1")).to_contain_text("Round 3")


def test_two_hosts_record_a_round_once_unless_the_second_says_that_it_is_new(night, open_as):
    first, second = open_as("table", 1), open_as("table", 1)
    tick(second, "Ben")
    record(first, "Ben")
    expect(second.locator("h1")).to_contain_text("Round 2")
    expect(second.locator(".seats :checked")).to_have_count(0)
    record(second, "Ben")
    told = "Another device (Table 1 tablet) has just recorded this: Ben had the low card."
    expect(second.locator("#news")).to_have_text(told)
    check_screen(second, "table-doubled", 64)
    tap(second, "No, it's the same one")
    expect(second.locator("h1")).to_contain_text("Round 2")
    assert len(cast.game(night).steps) == 1

    record(second, "Ben")
    tap(second, "Yes, it's a new round")
    expect(first.locator("h1")).to_contain_text("Round 3")
    assert len(cast.game(night).steps) == 2
