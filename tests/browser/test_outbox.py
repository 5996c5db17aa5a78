"""Rounds tapped while the Wi-Fi is down arrive in order, once, or are put to the host."""

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import record, tap, tick, tile
from tests.browser.screens import check_screen
from tournaments.actions import nights
from tournaments.actions.corrections import Change, correct
from tournaments.actions.log import Post

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host(night, open_as):
    return open_as("table", 1)


def losers(night):
    now = cast.game(night)
    return [now.state.words.name(step.entry.players[0]) for step in now.steps]


def offline(host, *names):
    host.context.set_offline(True)
    for name in names:
        record(host, name)
    expect(host.locator(".waiting-list li")).to_have_count(len(names))


def lose_replies(host):
    """The laptop gets each round, and the tablet never hears so."""

    def deliver_and_drop(route):
        request = route.request
        url = request.url.replace("cardnight.test", "127.0.0.1").replace("localhost", "127.0.0.1")
        route.fetch(url=url, headers=request.all_headers() | {"origin": url.split("/table")[0]})
        route.abort()

    host.route("**/record/", deliver_and_drop)


def test_rounds_wait_and_then_arrive_with_no_tap(host, night):
    offline(host, "Ben", "Cy", "Ben", "Dot")
    expect(host.locator("#saved")).to_have_text("4 rounds waiting")
    expect(tile(host, "Ben")).to_contain_text("2 waiting")
    expect(host.get_by_text("out of date")).to_be_visible()
    tap(host, "Take back the last")
    expect(host.locator("#saved")).to_have_text("3 rounds waiting")
    check_screen(host, "table-waiting", targets=64)
    tick(host, "Ada")

    host.context.set_offline(False)
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben", "Cy", "Ben"]
    expect(tile(host, "Ada").locator("input")).to_be_checked()


def test_a_lost_reply_counts_once(host, night):
    lose_replies(host)
    record(host, "Ben")
    record(host, "Cy")
    expect(host.locator("#saved")).to_have_text("2 rounds waiting")
    assert losers(night) == ["Ben"]
    host.unroute_all(behavior="wait")
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben", "Cy"]


def test_taking_back_a_round_that_did_arrive_undoes_it(host, night):
    lose_replies(host)
    record(host, "Ben")
    tap(host, "Take back the last")
    record(host, "Cy")
    assert losers(night) == ["Ben"]
    host.unroute_all(behavior="wait")
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Cy"]


@pytest.mark.parametrize(
    ("choice", "recorded"),
    [("It's missing", ["Ada", "Ben", "Cy"]), ("Drop them all", ["Ada"])],
)
def test_rounds_the_desk_overtook_are_put_to_the_host(host, night, choice, recorded):
    offline(host, "Ben", "Cy")
    cast.lose(night, "Ada")
    host.context.set_offline(False)
    expect(host.locator("[data-waiting-list] li")).to_have_count(2)
    assert losers(night) == ["Ada"]
    check_screen(host, "table-settle", targets=64)
    tap(host, choice)
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == recorded


def test_rounds_past_the_end_of_the_game_are_put_to_the_host(night, open_as):
    cast.lose(night, *["Ben"] * 4, *["Cy"] * 4, *["Dot"] * 3)
    host = open_as("table", 1)
    offline(host, "Dot", "Ada")
    host.context.set_offline(False)
    expect(host.locator("[data-waiting-list] li")).to_have_text(["1. Low card: Ada"])
    tap(host, "Drop number 1")
    expect(host.locator(".winner")).to_contain_text("Ada Example")


def test_dropping_a_wrong_tap_lets_the_rounds_after_it_in(night, open_as):
    cast.lose(night, *["Ben"] * 3)
    host = open_as("table", 1)
    offline(host, "Ben", "Ben", "Cy")
    host.context.set_offline(False)
    expect(host.locator("[data-waiting-list] li")).to_have_count(2)
    tap(host, "Drop number 1")
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben"] * 4 + ["Cy"]


def test_a_tap_on_someone_who_was_out_is_given_to_who_was_meant(night, open_as):
    cast.lose(night, *["Ben"] * 3)
    host, desk = open_as("table", 1), open_as()
    offline(host, "Ben", "Ben", "Cy")
    tap(host, "Record round")
    expect(host.locator(".unnamed")).to_have_text("Not recorded. Tap a name first.")
    host.context.set_offline(False)
    expect(host.get_by_text("Number 1 says Ben. Who was it?")).to_be_visible()
    check_screen(host, "table-who-was-it", targets=64)
    stuck = desk.get_by_text("A round on the tablet doesn't fit")
    expect(stuck).to_be_visible()
    tap(host, "Dot")
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben"] * 4 + ["Dot", "Cy"]
    expect(stuck).to_be_hidden()


def test_rounds_that_come_after_closing_arrive_on_reopening(host, night):
    offline(host, "Ben")
    nights.close_night(night)
    host.context.set_offline(False)
    expect(host.locator(".last")).to_contain_text("Tell the organizer")
    expect(host.locator("#saved")).to_have_text("1 round waiting")
    check_screen(host, "table-closed-waiting", targets=64)
    nights.reopen_night(night)
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben"]


def test_a_browser_that_stores_nothing_still_records(night, open_as):
    host = open_as("table", 1)
    host.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    offline(host, "Ben", "Cy")
    host.context.set_offline(False)
    expect(host.locator("#saved")).to_have_text("Saved")
    assert losers(night) == ["Ben", "Cy"]


def test_a_tablet_reloaded_after_closing_still_shows_what_is_waiting(host, night):
    offline(host, "Ben", "Cy")
    nights.close_night(night)
    host.context.set_offline(False)
    host.reload()
    waiting = ["Table 1. Low card: Ben", "Table 1. Low card: Cy"]
    expect(host.locator("#stranded li")).to_have_text(waiting)
    check_screen(host, "night-over-waiting")
    nights.reopen_night(night)
    expect(host.locator("#saved")).to_have_text("Saved", timeout=30_000)
    assert losers(night) == ["Ben", "Cy"]


def test_rounds_for_a_game_that_the_desk_ended_count_once_it_is_reopened(host, night):
    offline(host, "Ben", "Cy")
    ended = cast.win(night, "Ada")
    host.context.set_offline(False)
    expect(host.get_by_text("the organizer can reopen it")).to_be_visible()
    check_screen(host, "settle-ended", 64)
    correct(cast.table(night), Post(ended.game.key, "k", ended.last_key, "Desk"), Change("void", 1))
    tap(host, "Check again")
    tap(host, "It's missing")
    expect(host.locator("h1")).to_contain_text("Round 3")
    assert losers(night) == ["Ben", "Cy"]


def test_more_says_calmly_that_it_needs_the_wifi_and_leaves_record_clear(host):
    offline(host, "Ben")
    tap(host, "More")
    expect(host.locator("#trouble.calm")).to_contain_text("Is the Wi-Fi down?")
    check_screen(host, "more-offline", 64)
    assert host.locator("#trouble").bounding_box()["y"] < 50
    tick(host, "Cy")
    expect(host.locator("#trouble")).to_be_hidden()
