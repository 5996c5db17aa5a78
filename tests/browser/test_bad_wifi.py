"""A tablet and the real command, with something wrong between them."""

import pytest
from playwright.sync_api import expect

from tests import cast, clubs
from tests.browser.host import record, tile
from tests.browser.screens import TABLET
from tests.server import Server

pytestmark = [clubs.on_sqlite, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def link(night):
    return cast.link("table", 1)


@pytest.fixture
def server(link, tmp_path):
    with Server(clubs.onto_a_laptop(tmp_path), name="cardnight.test") as server:
        yield server


def rounds(server):
    return len(clubs.sql(server.data / "club.sqlite3", "SELECT key FROM tournaments_logline"))


def test_an_open_page_delivers_by_itself_when_the_laptop_is_started_again(server, link, open_link):
    host = open_link(server.url + link, TABLET)
    assert not host.evaluate("isSecureContext")
    server.kill()
    record(host, "Ben")
    record(host, "Cy")
    expect(host.locator("#saved")).to_have_text("2 rounds waiting")
    expect(host.locator(".last")).to_contain_text("don't reload. Keep recording. Note any later")
    server.start()
    expect(host.locator("#saved")).to_have_text("Saved", timeout=30_000)
    assert rounds(server) == 2


def test_a_round_that_hangs_isnt_called_saved_and_outlasts_a_reload(server, link, open_link):
    host = open_link(server.url + link, TABLET)
    host.route("**/record/", lambda _: None)  # the Wi-Fi looks fine, and nothing gets through
    record(host, "Ben")
    expect(host.locator("#saved")).to_have_text("1 round waiting")
    with host.expect_request("**/record/"):  # it gives up on that try, and makes another
        pass
    host.reload()
    expect(host.locator("#saved")).to_have_text("1 round waiting")
    assert rounds(server) == 0
    host.unroute_all(behavior="ignoreErrors")
    expect(host.locator("#saved")).to_have_text("Saved", timeout=30_000)
    assert rounds(server) == 1


def test_with_scripts_off_a_round_is_saved_and_outlasts_a_crash(server, link, open_link):
    host = open_link(server.url + link, TABLET, java_script_enabled=False)
    record(host, "Ben")
    expect(host.locator("h1")).to_contain_text("Round 2")
    server.restart()
    record(host, "Ben")
    expect(tile(host, "Ben")).to_contain_text("1 dime")
    assert rounds(server) == 2
