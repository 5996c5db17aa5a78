import re

from playwright.sync_api import expect

from tests import cast, drives
from tests.browser.host import ready
from tests.browser.screens import PHONE, TABLET_SIDEWAYS, check_screen, fits
from tests.browser.test_board import TV, check_board
from tournaments.actions import nights
from tournaments.models import Device


def keys(page, *typed):
    for each in typed:
        page.keyboard.press(each) if each in ("Enter", "+") else page.keyboard.type(each)


def test_the_desk_runs_a_drive_from_the_number_pad_while_the_tv_follows(club, open_as):
    stakes = {"door_fee": 200, "prize_shares": [60, 40], "count_prize": 200, "draw_prize": 100}
    night = drives.checked_in(23, stakes=stakes, games=2)
    desk, tv = open_as(path=f"/tonight/{night.pk}/check-in/"), open_as("board", size=TV)
    desk.get_by_role("button", name="Ada Example").click()
    check_screen(desk, "drive-check-in")
    desk.get_by_role("button", name="Start play").click()
    expect(desk.get_by_role("heading", name="Game 1 of 2")).to_be_visible()

    keys(desk, "9", "+", "2", "Enter", "4", "Enter", "6", "Enter", "6", "Enter", "2")
    _, b, _, d = drives.names_at(night, 1, 2)
    expect(desk.get_by_role("radio", name=f"{b} and {d}")).to_be_checked()
    keys(desk, "Enter", "Enter")
    for mover in (b, d):  # the lots may give either a bye
        moves = re.compile(rf"{mover}( and \w+)? (go(es)? to table 3|sits? out game 2)")
        expect(desk.get_by_role("region", name="Table 2")).to_contain_text(moves)
    expect(desk.get_by_role("status").last).to_contain_text("Waiting for tables 3, 4 and 5.")
    check_screen(desk, "drive-scores")
    expect(tv.get_by_text("Next here:")).to_be_visible()
    check_board(tv, "drive-board")

    keys(desk, "3", "Enter", "10", "Enter", "7", "Enter", "5", "Enter", "88", "Enter", "2", "Enter")
    expect(desk.get_by_role("heading", name="Game 2 of 2")).to_be_visible()
    expect(desk.get_by_text("88 is far from")).to_be_visible()
    drives.play(night, 2)
    desk.get_by_role("link", name="Check totals").click()
    check_screen(desk, "drive-totals")
    desk.get_by_role("link", name="Standings").click()
    check_screen(desk, "drive-results")
    nights.close_night(night)
    expect(tv.get_by_text("1st place").first).to_be_visible()
    check_board(tv, "drive-board-closed")
    desk.get_by_role("link", name="Settings").click()
    desk.get_by_role("link", name="House rules").click()
    check_screen(desk, "drive-settings")


def test_a_host_enters_a_game_on_big_keys_and_it_waits_out_the_wifi(club, open_as):
    night = drives.playing(8, "whist", count_name="Slams", scoring="tablets")
    page = open_as("table", 1, size=TABLET_SIDEWAYS)

    def tap(*names):
        for name in names:
            ready(page)
            page.get_by_role("button", name=name, exact=True).click()

    tap("Start game 1", "8", "Next score", "6")
    expect(page.get_by_text("That adds up to 14, not 13.")).to_be_visible()
    check_screen(page, "drive-tablet-scores")
    assert fits(page)
    tap("Erase", "5")
    page.set_viewport_size(PHONE)
    check_screen(page, "drive-phone-scores")
    page.set_viewport_size(TABLET_SIDEWAYS)

    page.context.set_offline(True)
    tap("Record scores")
    expect(page.locator("#saved")).to_contain_text("waiting", ignore_case=True)
    page.context.set_offline(False)
    _, b, _, d = drives.names_at(night, 1, 1)
    expect(page.get_by_text(f"{b} and {d} go to table 2.").first).to_be_visible()
    drives.score(night, 1, 2, 3, 10)
    expect(page.get_by_role("button", name="Start game 2")).to_be_visible()
    check_screen(page, "drive-tablet-moves")
    assert fits(page)


def test_a_tablet_left_open_since_another_kind_of_night_gets_the_keys(night, open_as):
    page = open_as("table", 1)
    Device.objects.update(night=None)  # the club's own
    cast.win(night, "Ada")
    nights.close_night(night)
    drives.playing(8, "whist", scoring="tablets")
    page.get_by_role("button", name="Start game 1").click()
    expect(page.locator(".scripted > .keypad")).to_have_css("display", "grid")
