"""A tablet and the real command, with something wrong between them."""

import pytest
from playwright.sync_api import expect

from tests import cast, clubs
from tests.browser.host import more, player_button, record, saved, tap, tick
from tests.browser.screens import PATIENCE, TABLET, check_screen
from tests.server import Server
from tournaments.calc.network import address_code

pytestmark = [clubs.on_sqlite, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def link(night):
    return cast.link("table", 1)


@pytest.fixture
def server(link, tmp_path):
    with Server(clubs.onto_a_laptop(tmp_path / "club"), name="cardnight.test") as server:
        yield server


@pytest.fixture
def open_browser(browser_type, browser_type_launch_args, tmp_path):
    """Each call closes the tablet's browser, and starts it again with what it had on disk."""
    running = []

    def open_browser(address):
        while running:
            running.pop().close()
        options = browser_type_launch_args | {"viewport": TABLET}
        running.append(browser_type.launch_persistent_context(tmp_path / "browser", **options))
        running[0].set_default_timeout(PATIENCE)
        page = running[0].new_page()
        page.goto(address)
        return page

    yield open_browser
    running[0].close()


def ask(server, query):
    return clubs.sql(server.data / "club.sqlite3", query)


def rounds(server):
    return len(ask(server, "SELECT key FROM tournaments_logline"))


def test_a_whole_night_with_the_laptop_off_and_the_browser_closed_and_opened(
    server, link, open_browser
):
    host = open_browser(server.url + link)
    record(host, "Ben")
    saved(host)
    assert not host.evaluate("isSecureContext")
    bookmark = host.url
    server.kill()
    for name in ["Ben"] * 3 + ["Cy"] * 2:
        record(host, name)

    host = open_browser(bookmark)
    expect(host.locator("h1")).to_have_text("Table 1 · Round 7")
    expect(player_button(host, "Cy")).to_contain_text("1 dime")
    assert host.evaluate("document.fonts.load('700 20px Atkinson').then((all) => all.length)")
    check_screen(host, "reopened-offline", 64)
    more(host, "Someone is leaving")
    tick(host, "Dot")
    tap(host, "Take them out")
    record(host, "Cy")
    record(host, "Cy")
    expect(host.locator(".prize")).to_have_text("$1.20")
    tap(host, "Start game 2")
    more(host, "Just record the winner")
    tick(host, "Ben")
    tap(host, "Record the winner")
    host.locator(".order label", has_text="Dot").click()  # she is back
    tap(host, "Start game 3")
    record(host, "Dot")

    server.start()
    saved(host)
    expect(host.locator("h1")).to_contain_text("Round 2")
    won = ask(server, "SELECT seat, payout FROM tournaments_sitting WHERE won ORDER BY game_id")
    assert (won, rounds(server)) == ([(1, 120), (2, 90)], 11)


def test_waiting_rounds_follow_the_laptop_to_a_new_address(server, link, open_link):
    host = open_link(server.url + link, TABLET)
    server.kill()
    record(host, "Ben")
    record(host, "Cy")
    server.name, server.port = "127.0.0.1", 0
    server.start()
    code = address_code(server.name, server.port)
    more(host, "The laptop has a new address")
    host.get_by_label("address code").fill(code[:-1] + str((int(code[-1]) + 1) % 10))
    tap(host, "Go to the laptop")
    expect(host.get_by_text("That code isn't quite right.")).to_be_visible()
    check_screen(host, "new-address", 48)
    host.get_by_label("address code").fill(code)
    tap(host, "Go to the laptop")
    expect(host).to_have_url(f"{server.url}/tablet/")
    expect(host.locator("h1")).to_contain_text("Round 3")
    record(host, "Dot")
    saved(host)
    assert rounds(server) == 3


def test_a_round_that_hangs_isnt_called_saved_and_outlasts_a_reload(server, link, open_link):
    host = open_link(server.url + link, TABLET)
    host.route("**/outbox/", lambda _: None)  # the Wi-Fi looks fine, and nothing gets through
    record(host, "Ben")
    expect(host.locator("#saved")).to_have_text("1 round waiting")
    host.reload()
    expect(host.locator("#saved")).to_have_text("1 round waiting")
    assert rounds(server) == 0
    host.unroute_all(behavior="ignoreErrors")
    saved(host)  # it gives up on that try, and makes another
    assert rounds(server) == 1


def test_with_scripts_off_a_round_is_saved_and_outlasts_a_crash(server, link, open_link):
    host = open_link(server.url + link, TABLET, java_script_enabled=False)
    record(host, "Ben")
    expect(host.locator("h1")).to_contain_text("Round 2")
    server.restart()
    record(host, "Ben")
    expect(player_button(host, "Ben")).to_contain_text("1 dime")
    assert rounds(server) == 2
