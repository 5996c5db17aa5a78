"""Taps made while the Wi-Fi is down arrive in order and once, or are put to the organizer."""

import json

import pytest
from django.conf import settings
from playwright.sync_api import expect

from games.refusal import Refusal
from tests import cast
from tests.browser.host import more, player_button, record, saved, tap, tick
from tests.browser.screens import PHONE, check_screen
from tournaments.actions import nights, pairing
from tournaments.models import Device

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host(night, open_as):
    return open_as("table", 1)


def losers(night):
    replay = cast.game(night)
    return [replay.state.words.name(step.entry.players[0]) for step in replay.steps]


def winners(night):
    games = cast.table(night).games.all()
    return [[s.visit.player.name.split()[0] for s in g.sittings.filter(won=True)] for g in games]


def offline(host, *names):
    host.context.set_offline(True)
    for name in names:
        record(host, name)


def just_the_winner(host, name):
    more(host, "Just record the winner")
    tick(host, name)
    tap(host, "Record the winner")


def in_storage(page):
    return page.evaluate("JSON.stringify(localStorage)")


def lose_replies(host):
    """The laptop gets each round, and the tablet never hears so."""

    def deliver_and_drop(route):
        route.fetch(url=route.request.url.replace("cardnight.test", "127.0.0.1"))
        route.abort()

    host.route("**/outbox/", deliver_and_drop)


def test_rounds_wait_and_then_arrive_with_no_tap(host, night):
    offline(host, "Ben", "Cy", "Ben", "Dot")
    tap(host, "Undo round 4")
    expect(host.locator("#saved")).to_have_text("3 rounds waiting")
    expect(player_button(host, "Ben")).to_contain_text("1 dime")
    check_screen(host, "table-waiting", targets=64)
    tap(host, "More")
    check_screen(host, "more-offline", 64)
    tap(host, "Call the organizer")
    expect(host.locator("#connection-notice.calm")).to_contain_text("That needs the Wi-Fi")
    tap(host, "Back to the game")
    tick(host, "Ada")

    host.context.set_offline(False)
    saved(host)
    assert losers(night) == ["Ben", "Cy", "Ben"]
    expect(player_button(host, "Ada").locator("input")).to_be_checked()


def test_lost_replies_count_once_even_across_games(host, night):
    lose_replies(host)
    record(host, "Ben")
    just_the_winner(host, "Ada")
    tap(host, "Start game 2")
    tap(host, "Undo end of game 1")
    record(host, "Cy")
    expect(host.locator("#saved")).to_have_text("2 rounds waiting")
    host.unroute_all(behavior="wait")
    saved(host)
    assert (losers(night), len(cast.game(night).lines)) == (["Ben", "Cy"], 4)


def test_a_winner_entered_from_paper_is_put_to_the_desk_while_the_table_plays_on(
    host, night, open_as
):
    desk = open_as()
    offline(host, "Ben", "Cy", "Ben")
    just_the_winner(host, "Dot")
    tap(host, "Start game 2")
    record(host, "Ada")
    cast.win(night, "Ada")
    host.context.set_offline(False)
    expect(host.locator("#saved")).to_have_text("The desk is checking")
    check_screen(host, "table-held", 64)
    expect(desk.get_by_text("Table 1's tablet has rounds for you to check")).to_be_visible()
    check_screen(desk, "desk-conflict-alert")
    tap(desk, "Compare them")
    expect(desk.locator(".version h3 b")).to_have_text(
        ["Dot Example won", "Ada Example won", "Not finished, after 1 round", "No such game"]
    )
    check_screen(desk, "desk-conflict")
    assert winners(night) == [["Ada"]]

    record(host, "Cy")  # while the organizer is reading
    tap(desk, "Save these choices")
    saved(host)
    assert (winners(night), losers(night)) == ([["Dot"], []], ["Ada", "Cy"])
    expect(host.locator("h1")).to_contain_text("Round 3")


def test_a_tablet_that_comes_back_after_closing_hands_in_its_rounds_and_forgets_the_names(
    host, night, open_as
):
    offline(host, "Ben")
    just_the_winner(host, "Ada")
    assert "Ada" in in_storage(host)
    nights.close_night(night)
    desk = open_as()
    host.context.set_offline(False)
    expect(host.locator("h1")).to_contain_text("The night is over")
    assert "Ada" not in in_storage(host)
    desk.reload()
    tap(desk, "Compare them")
    check_screen(desk, "desk-conflict-closed")
    nights.reopen_night(night)
    tap(desk, "Save these choices")
    assert winners(night) == [["Ada"]]


def test_a_disconnected_tablet_forgets_the_names_and_delivers_once_connected_again(host, night):
    offline(host, "Ben", "Cy")
    pairing.disconnect(Device.objects.get(table=1))
    host.context.set_offline(False)
    expect(host.locator("#stranded")).to_contain_text("This device still has 2 rounds waiting.")
    assert "Ben" not in in_storage(host)
    check_screen(host, "disconnected-waiting")
    scanned = host.context.new_page()
    host.close()
    scanned.goto(host.url.split("/table/")[0] + cast.link("table", 1))
    expect(scanned.locator("h1")).to_contain_text("Round 3")
    assert losers(night) == ["Ben", "Cy"]


def test_a_queue_written_by_the_first_release_is_delivered(host, night):
    game = cast.lose(night, "Ada")

    def item(key, after, slot, **more):
        fields = [["kind", "low"], ["players", slot]]
        made = {"key": key, "game": game.game.key, "after": after, "label": "Low card: Someone"}
        return made | {"fields": fields} | more

    queue = [
        item("a1", game.last_key, "2", tried=True, undoKey="a2"),
        item("a3", "a2", "3"),
        item("a4", "a3", "4"),
    ]
    key = f"cardnight-{settings.CLUB_TAG}-outbox-1"
    host.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(queue)])
    host.goto(host.url.replace("/tablet/", "/table/1/"))
    expect(host.locator("h1")).to_contain_text("Round 4")
    assert losers(night) == ["Ada", "Cy", "Dot"]
    assert "Someone" not in in_storage(host)


def test_a_tablet_that_cannot_hear_play_start_says_what_to_do(club, open_as):
    night = cast.seated_night(8)
    host = open_as("table", 1, size=PHONE)
    advice = host.get_by_text("take it nearer the laptop")
    saved(host)
    expect(advice).to_be_hidden()
    offline(host)
    expect(advice).to_be_in_viewport(ratio=1)
    check_screen(host, "table-away-before-play")
    nights.start_play(night)
    host.context.set_offline(False)
    expect(host.locator("h1")).to_contain_text("Round 1")


def test_a_browser_that_stores_nothing_still_records(host, night):
    host.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    offline(host, "Ben", "Cy")
    host.context.set_offline(False)
    saved(host)
    assert losers(night) == ["Ben", "Cy"]


def test_a_poll_that_meets_a_lasting_fault_says_so(host, night, open_as, monkeypatch):
    tv, old_tablet = open_as("board"), open_as("table", 1)
    old_tablet.route("**/table/words.js", lambda route: route.abort())  # so it has the plain forms
    old_tablet.goto(old_tablet.url.replace("/tablet/", "/table/1/"))

    def fail(*_):
        raise Refusal("This game can't be read.")

    with monkeypatch.context() as broken:
        broken.setattr("tournaments.queries.games.play", fail)
        nights.call_last_game(night)
        for page in (host, tv, old_tablet):
            expect(page.locator("#connection-notice")).to_contain_text("This game can't be read.")
        expect(host.locator("#saved")).to_have_text("Out of date")
    saved(host)
    expect(tv.locator("#connection-notice")).to_be_hidden()
