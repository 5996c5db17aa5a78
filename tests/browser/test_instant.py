"""What the tablet draws at a tap is what the laptop draws once it has heard."""

import pytest
from playwright.sync_api import expect

from games.pass_the_trash import Low
from tests import cast
from tests.browser.host import more, player_button, ready, record, saved, tap, tick
from tests.browser.screens import TABLET_SIDEWAYS, check_screen
from tournaments.actions import nights
from tournaments.actions.corrections import Change, correct
from tournaments.actions.log import Post
from tournaments.actions.seats import swap_seats
from tournaments.models import Group, Night, Player, Verb

pytestmark = pytest.mark.django_db(transaction=True)

# Every element with its classes, state and own words, apart from the status and the hidden fields.
OUTLINE = """() => [...document.querySelectorAll("#screen, #screen *")]
  .filter((each) => !each.matches("#saved, template, [type=hidden]"))
  .map((each) => [
    each.tagName, each.matches("input") || each.id, ...each.classList,
    ...["href", "action", "type", "name", "value", "role", "data-unticked"]
      .map((name) => each.getAttribute(name)),
    each.checked, each.disabled, each.hidden,
    ...[...each.childNodes].flatMap((node) => node.data?.split(/\\s+/)),
  ].filter(Boolean).join(" "))"""


class Both:
    """Does each thing with the Wi-Fi off, and compares the screen before and after it is back."""

    def __init__(self, page):
        self.page = page

    def __call__(self, do, *arguments):
        page = self.page
        page.context.set_offline(True)
        do(page, *arguments)
        expect(page.locator("#saved")).to_contain_text("aiting")
        assert not page.locator("#table-data").count()
        drawn = page.evaluate(OUTLINE)
        page.context.set_offline(False)
        saved(page)
        assert page.locator("#table-data").count()
        assert drawn == page.evaluate(OUTLINE)

    def aside(self, *taps):
        drawn = []
        for offline in (True, False):
            self.page.context.set_offline(offline)
            expect(self.page.locator("#saved")).to_have_text("No Wi-Fi" if offline else "Saved")
            tap(self.page, "More")
            offer = self.page.get_by_role("link", name=taps[0]).inner_text()
            for words in taps:
                tap(self.page, words)
            ready(self.page)
            assert self.page.locator("#table-data").count() == (not offline)
            drawn.append([offer, *self.page.evaluate(OUTLINE)])
            tap(self.page, "Back to the game")
            ready(self.page)
        assert drawn[0] == drawn[1]


def choose(page, title, button, *names):
    more(page, title)
    tick(page, *names)
    tap(page, button)


def match(page, **holdings):
    more(page, "Match the")
    for name, held in holdings.items():
        page.get_by_role("radiogroup", name=name).get_by_label(held).check()
    tap(page, "They match now")


def start_without(page, *names):
    for name in names:
        page.locator(".order label", has_text=name).click()
    tap(page, "Start game")


def test_a_plain_thursday(club, open_as):
    night = cast.playing_night(5)
    Player.objects.filter(name="Eli Example").update(name="Eli <b>O'Hare-Examplesworth")
    both = Both(host := open_as("table", 1))
    for taps in (
        ["Wrong dealer"],
        ["Someone is leaving"],
        ["Someone is leaving", "We have"],
        ["Stop this"],
    ):
        both.aside(*taps)
    both(record, "Ben", "Cy")
    for taps in ["Match the"], ["Just record"], ["Someone is leaving"], ["Stop this"]:
        both.aside(*taps)
    both(choose, "Someone is leaving", "Take them out", "Ada")
    both(choose, "Someone is leaving", "Take them out", "Dot")
    both(tap, "Undo that")
    both(tap, "Undo one more")
    both(lambda page: match(page, Ben="On Welfare", Cy="Out", Dot="Out"))
    both(lambda page: (tick(page, "Ada", "Ben", "Eli"), tap(page, "Yes, all Kings")))
    both(choose, "Someone is leaving", "Take them out", "Eli")
    both(record, "Ben")
    expect(host.locator(".winner")).to_contain_text("Ada Example")
    both(start_without, "Ben")
    both(lambda page: (more(page, "Someone is leaving"), tap(page, "Dot")))
    both(tap, "Undo end of game 1")
    assert cast.table(night).games.count() == 1


def test_a_club_with_rules_of_its_own_and_a_desk_that_changes_the_seats(club, open_as):
    own = {"seat_2_is_on": "right", "money": "desk", "centre_share": 25, "coin": 25, "coins": 4}
    own |= {"currency": "pound", "coin_name": "chip", "coin_plural": "chips", "welfare": "Tick"}
    Group.objects.update(**own, house_rules={"pass-the-trash": {"winners": 2, "deals_each": 1}})
    night = cast.playing_night(9, 4)
    cast.lose(night, "Ben", "Cy")
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Joe"))
    both = Both(host := open_as("table", 1))
    both(record, "Ada")
    both(choose, "Just record the winner", "Record the winner", "Ben", "Cy")
    expect(host.locator(".order")).to_contain_text("Go to table 2, seat 1")
    both(start_without)
    both(choose, "Wrong dealer", "Change the dealer", "Joe")
    both(lambda page: (more(page, "Stop this game"), tap(page, "Stop the game")))
    expect(host.locator(".winner")).to_contain_text("Canceled")
    both(start_without, "Ada")
    record(host, "Ben")
    nights.call_last_game(night)
    expect(host.locator(".flags")).to_have_text("Last game")
    both(lambda page: (more(page, "Stop this game"), tap(page, "Stop the game")))


@pytest.mark.parametrize(("words", "players"), [("with them", 4), ("without them", 3)])
def test_the_host_says_whether_someone_from_another_table_has_come(night, open_as, words, players):
    cast.lose(night, "Fay", at=2)
    cast.lose(night, "Ben")
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    both = Both(host := open_as("table", 1))
    both(choose, "Just record the winner", "Record the winner", "Ben")
    expect(host.locator(".next")).to_contain_text("Waiting for Eli (table 2).")
    both(tap, f"Start game 2 {words}")
    assert len(cast.game(night).sittings) == players


def test_a_game_that_keeps_its_dimes_keeps_their_name(night, open_as):
    cast.lose(night, "Ben")
    Night.objects.update(coin=25, coin_name="quarter", coin_plural="quarters")
    both = Both(host := open_as("table", 1))
    both(record, "Cy")
    expect(host.locator(".in-dish")).to_contain_text("2 dimes in the dish")
    both.aside("Match the dimes")
    both(choose, "Just record the winner", "Record the winner", "Ben")
    both(start_without)
    both(record, "Cy")
    expect(host.locator(".in-dish")).to_contain_text("1 quarter in the dish")


def test_a_tick_outlasts_the_desks_change_to_an_earlier_round(night, open_as):
    game = cast.lose(night, "Ben")
    tick(host := open_as("table", 1), "Dot")
    post = Post(game.game.key, "change", game.last_key, "Desk")
    correct(cast.table(night), post, Change(Verb.REPLACE, 1, [Low(("3",))]))
    expect(host.locator("#news")).to_contain_text("Cy")
    tap(host, "Record round")
    saved(host)
    assert list(cast.game(night).state.scores.values()) == [3, 3, 2, 2]


def test_just_the_winners_is_two_taps_a_game(night, open_as):
    both = Both(host := open_as("table", 1, size=TABLET_SIDEWAYS))
    more(host, "Just the winners")
    expect(host.locator("h1")).to_have_text("Table 1 · Game 1")
    both(lambda page: (tick(page, "Cy"), tap(page, "Record the winner")))
    expect(host.locator("#news")).to_have_text("Game 1: Cy won $1.20.")
    check_screen(host, "just-the-winners", 64)
    cast.win(night, "Fay", at=2)
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    tap(host, "Yes")
    tick(host, "Ada")
    tap(host, "Record the winner")
    expect(host.locator(".order")).to_contain_text("Go to table 2")  # so it waits for Start
    tap(host, "More")
    check_screen(host, "table-more-between", 64)
    tap(host, "Standings")
    expect(host.locator("tbody tr").first).to_contain_text("1st")
    expect(host.locator("tbody .here")).to_have_count(4)
    check_screen(host, "table-standings", 64)


def test_a_name_tapped_while_the_last_round_is_on_its_way_stays_ticked(night, open_as):
    host, held = open_as("table", 1), []
    host.route("**/outbox/", lambda route: held.append(route))
    record(host, "Ben")
    expect(host.locator("h1")).to_contain_text("Round 2")
    expect(host.locator("#saved")).not_to_have_text("Saved")
    player_button(host, "Cy").click()
    player_button(host, "Dot").hover()
    host.mouse.down()  # the laptop's screen arrives in the middle of this touch
    held[0].continue_()
    saved(host)
    host.mouse.up()
    expect(host.locator(".seats :checked")).to_have_count(2)
