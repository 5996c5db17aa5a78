"""Whole evenings, through the real command, by taps alone."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.host import more, record, tap, tick
from tests.browser.screens import HOST, TABLET
from tests.cast import FIRST_NAMES
from tests.pdfs import text_of
from tests.server import Server, cardnight

NAMES = FIRST_NAMES.split()[:20]


@pytest.fixture
def hall(tmp_path):
    with Server(tmp_path / "club", name=HOST) as server:
        yield server


def open_the_night(desk):
    desk.get_by_label("The club's name").fill("Example Senior Center")
    desk.get_by_label("Chairs at each table").fill("8")
    desk.get_by_label("On tablets or phones").check()
    tap(desk, "Set up the club")
    desk.get_by_text("Something is different tonight").click()
    desk.get_by_label("Tables to start with").fill("3")
    tap(desk, "Open check-in")
    for name in NAMES:
        desk.get_by_label("Who has arrived?").fill(f"{name} {name}sample")
        tap(desk, "Add a new player")
        expect(desk.locator("#drawn")).to_contain_text(f"{name} {name}sample")
        if desk.get_by_role("button", name="Add as a new player").count():  # Kay looks like Fay
            tap(desk, "Add as a new player")
    tap(desk, "Start play")


def connect(desk, tablet, number):
    desk.goto(re.sub(r"/tonight/.*", f"/tonight/connect/{number}/", desk.url))
    tablet.get_by_label("The eight-digit code").fill(desk.locator("#code").inner_text())
    tap(tablet, "Connect")
    expect(tablet.locator("h1")).to_contain_text(f"Table {number} · Round 1")
    # The page loads again to say so, and would overtake a tap made before that.
    expect(desk.locator("main")).to_contain_text(f"Table {number} tablet is connected")
    return tablet.locator(".seats .name b").all_inner_texts()


def play_out(tablet, losers):
    """Three dimes and Welfare: each loser loses three rounds in a tie, and one alone."""
    rounds = [losers[:3], losers[3:]] * 3 + [[name] for name in losers]
    for number, names in enumerate(rounds, start=1):
        expect(tablet.locator("h1")).to_contain_text(f"Round {number}")
        record(tablet, *names)
    expect(tablet.locator("h1")).to_contain_text("Game over")


def record_winner(tablet, name):
    more(tablet, "Just record the winner")
    tick(tablet, name)
    tap(tablet, "Record the winner")


def printed(desk, words):
    link = desk.get_by_role("link", name=words).first.get_attribute("href")
    fetch = "async (link) => [...new Uint8Array(await (await fetch(link)).arrayBuffer())]"
    return text_of(bytes(desk.evaluate(fetch, link)))


def dollars(cents):
    return f"${abs(cents) / 100:.2f}"


@pytest.mark.real_timers("poll")
def test_twenty_players_from_an_empty_club_to_the_payout_sheet(hall, open_link):
    desk = open_link(hall.links["Desk"])
    open_the_night(desk)
    won, tables = Counter(), []
    for number in (1, 2, 3):
        tablet = open_link(hall.url, TABLET)
        assert not tablet.evaluate("isSecureContext")
        seated = connect(desk, tablet, number)
        if number == 1:
            play_out(tablet, seated[1:])
        else:
            record_winner(tablet, seated[0])
        tap(tablet, "Start game 2")
        expect(tablet.locator("h1")).to_contain_text("Round 1")
        record_winner(tablet, seated[number - 1])
        tap(tablet, "Start game 3")  # never played, so it costs nothing
        expect(tablet.locator("header")).to_contain_text("Game 3")
        won.update({seated[0]: 30 * len(seated)})
        won.update({seated[number - 1]: 30 * len(seated)})
        tables.append(seated)
    assert sorted(map(len, tables)) == [6, 7, 7]
    champion = tables[0][0]

    tap(desk, "Tonight")
    tap(desk, "3. Pay out")
    tap(desk, "Close the night")
    desk.get_by_role("button", name="Close the night").click()
    sheet, standings = printed(desk, "payout sheet"), printed(desk, "standings")
    for name in NAMES:
        net = f"{'+' if won[name] else '−'}{dollars(won[name] - 60)}"
        assert f"{name} {name}sample 2 $0.60 {dollars(won[name])} {net}" in sheet
        assert f"{name} {name}sample" in standings
    assert "Total $12.00 $12.00 $0.00" in sheet
    assert "Money in equals money out: $12.00." in sheet
    assert f"1 {champion} {champion}sample" in standings
    assert cardnight("audit", "--data", hall.data).returncode == 0


def test_rounds_outlast_a_closed_browser_and_a_restart(
    tmp_path, browser_type, browser_type_launch_args
):
    def open_browser():
        profile = tmp_path / "browser"
        return browser_type.launch_persistent_context(profile, **browser_type_launch_args)

    with Server(tmp_path / "club", "demo", "--players", 8, "--past-nights", 0, name=HOST) as server:
        with open_browser() as browser:
            tablet = browser.new_page()
            tablet.goto(server.links["Table 1"])
            seated = tablet.locator(".seats .name b").all_inner_texts()
            server.kill()
            for name in seated[:5]:
                record(tablet, name)
            expect(tablet.locator("#saved")).to_have_text("5 rounds waiting")
        server.start()
        with open_browser() as browser:
            tablet = browser.new_page()
            tablet.goto(server.url)
            expect(tablet.locator("h1")).to_contain_text("Round 6")
            expect(tablet.locator("#saved")).to_have_text("Saved")
            tablet.reload()
            expect(tablet.locator(".purse")).to_have_text(["2 dimes"] * 5 + ["3 dimes"] * 3)
