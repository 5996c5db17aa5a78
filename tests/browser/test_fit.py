"""Every game's screens, on the devices that people own."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from games.damn import Finished
from games.entries import Stop, Winner
from games.knock_rummy import Knock
from games.oh_hell import Bids, Tricks
from games.pass_the_trash import Low
from games.rummy import WentOut
from tests import cast, drives
from tests.browser import keys
from tests.browser.host import more, ready, record, tap, tick
from tests.browser.screens import (
    PHONE,
    SETTLED,
    SMALL_TABLET,
    SMALL_TABLET_SIDEWAYS,
    SMALL_THINGS,
    TABLET,
    TABLET_SIDEWAYS,
    keep_picture,
)
from tournaments.actions import nights, rounds
from tournaments.actions.games import start_game
from tournaments.actions.players import add_player
from tournaments.actions.seats import swap_seats
from tournaments.models import Group, Visit

pytestmark = pytest.mark.real_timers("poll", "aside_poll")

# With the most players that fit on each, and its least target.
DEVICES = [(PHONE, 8, 48), (SMALL_TABLET, 8, 48), (SMALL_TABLET_SIDEWAYS, 8, 48)]
DEVICES += [(TABLET_SIDEWAYS, 10, 64), (TABLET, 10, 64)]
# The first three are wide for their lengths, at which a name's print gets smaller.
NAMES = ["Bartholomew Example", "Oluwafunmilayo Sample", "Mohammed Placeholder"]
NAMES += ["Wilhelmina Specimen", "Margaret Makebelieve", "Mary Ann Example"]
FAULTS = r"""(whole) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility());
  const over = all(".counter[open] .counting")[0];
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (whole && scrollHeight > innerHeight) faults.push(`scrolls by ${scrollHeight - innerHeight}`);
  for (const y of [scrollHeight, 0]) {
    scrollTo(0, y);
    for (const each of all(over ? ".counting h2, .counting .go" : "#saved, .go")) {
      const { top, bottom } = each.getBoundingClientRect();
      if (top < 0 || bottom > innerHeight) faults.push(`out of sight: ${each.innerText}`);
    }
  }
  const texts = document.createTreeWalker(over ?? document.querySelector("#screen"), 4);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const box = text.parentNode.closest(".face, .scorer, .btn, .key");
    if (text.parentNode.closest(".unseen, .seat")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [line, second] = range.getClientRects();
      if (second) faults.push(`broken: ${word}`);
      if (line?.right > box?.getBoundingClientRect().right) faults.push(`spills: ${word}`);
    }
  }
  return faults;
}"""
TOO_CLOSE = """() => {
  const area = document.querySelector(".counter[open]") ?? document.querySelector("#screen");
  const buttons = [...area.querySelectorAll("a, button, .pick")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }));
  const gap = (...pair) => {
    const [a, b] = pair.map((each) => each.getBoundingClientRect());
    return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  };
  return buttons.flatMap((a, at) => buttons.slice(at + 1).filter((b) => gap(a, b) < 11.5).map(
    (b) => `too close: ${a.innerText} and ${b.innerText}`));
}"""


class Table:
    def __init__(self, night, page):
        self.night, self.page, self.faults = night, page, []
        self.slots = list(cast.game(night).by_slot)

    def enter(self, *entries):
        if entries:
            rounds.add_entries(cast.game(self.night).game, *entries)
        self.page.goto(urljoin(self.page.url, "/table/1/"))

    def look(self, name):
        """Where there are more players than fit, the status and the button must still show."""
        ready(self.page)
        self.page.evaluate(SETTLED)
        for size, most, target in DEVICES:
            self.page.set_viewport_size(size)
            label = "{}-of-{}-{width}x{height}".format(name, len(self.slots), **size)
            keep_picture(self.page, label)
            found = self.page.evaluate(FAULTS, len(self.slots) <= most)
            found += self.page.evaluate(SMALL_THINGS, target)
            if len(self.slots) <= 8:
                found += self.page.evaluate(TOO_CLOSE)
            self.faults += [f"{label}: {each}" for each in found]


def give_long_names(night):
    for visit, name in zip(night.visits.order_by("pk"), NAMES, strict=False):
        Visit.objects.filter(pk=visit.pk).update(player=add_player(name))


@pytest.fixture
def seat(club, open_as):
    """Bartholomew deals first."""

    def seat(slug, players, rules=None):
        Group.objects.update(house_rules={slug: rules or {}})
        night = cast.seated_night(players, game=slug)
        give_long_names(night)
        return Table(nights.start_play(night), open_as("table", 1))

    return seat


@pytest.mark.parametrize("players", [8, 10, 12])
def test_a_game_of_pass_the_trash_fits(seat, players):
    table = seat("pass-the-trash", players)
    page, night = table.page, table.night
    more(page, "Match the dimes")
    table.look("match")
    cast.lose(night, *["Bartholomew"] * 3, *["Gus"] * 4, "Wilhelmina")
    nights.call_last_game(night)
    table.enter(Low(tuple(table.slots[1:3])))
    tick(page, "Bartholomew")
    table.look("round")
    table.enter(Stop())
    table.look("stopped")
    assert table.faults == []


@pytest.mark.parametrize("players", [8, 10])
def test_the_rarer_screens_of_pass_the_trash_fit(seat, players):
    table = seat("pass-the-trash", players)
    page, night = table.page, table.night
    more(page, "Someone is leaving")
    table.look("not-playing")
    tap(page, "Back to the game")
    more(page, "Check the cards")
    table.look("referee")
    for number, card in enumerate(page.get_by_role("combobox").all()):
        card.select_option(index=number + 3)
    tap(page, "Who loses?")
    table.look("verdict")
    table.enter(Winner(("1",)))
    table.look("won")
    start_game(cast.table(night))
    swap_seats(cast.visit(night, "Gus"), cast.visit(night, "Hal"))
    table.enter()
    table.look("new-seats")
    table.enter(*[Low((slot,)) for slot in table.slots[3:] * 4])
    page.context.set_offline(True)
    record(page, "Mohammed")
    tick(page, "Bartholomew", "Oluwafunmilayo", "Mohammed")
    table.look("all-kings-with-no-wifi")
    assert table.faults == []


def test_waiting_for_someone_from_another_table_fits(seat):
    table = seat("pass-the-trash", 8)
    other = table.night.tables.create(number=2, chairs=8, game="pass-the-trash")
    for number in (1, 2):
        table.night.visits.create(player=cast.player(19 + number), table=other, seat=number)
    rounds.add_entries(start_game(other).game, Low(("1",)))
    swap_seats(cast.visit(table.night, "Hal"), cast.visit(table.night, "Una"))
    table.enter(Winner(("1",)))
    expect(table.page.locator(".next")).to_contain_text("Waiting for Una (table 2).")
    table.look("waiting-for-someone")
    assert table.faults == []


@pytest.mark.parametrize("players", [3, 6, 8, 10])
def test_oh_hell_fits(seat, players):
    table = seat("oh-hell", players, {"order": "down-up", "hook": True})
    most = cast.game(table.night).state.hand_size
    keys.tap(table.page, *[0] * (players - 1))
    table.look("bids")
    bids = dict.fromkeys(table.slots, 0)
    nights.call_last_game(table.night)
    table.enter(Bids(bids | {"2": 1}), Tricks(bids | {"1": most}), Bids(bids))
    keys.tap(table.page, "Bartholomew")
    table.look("tricks")
    table.enter(Stop())
    table.look("totals")
    assert table.faults == []


@pytest.mark.parametrize("slug", ["rummy", "knock-rummy"])
def test_the_rummies_fit(seat, slug):
    table = seat(slug, 6, {"target": 500})
    counts = dict.fromkeys(table.slots[1:], 30)
    table.enter(WentOut("1", counts) if slug == "rummy" else Knock("1", counts | {"1": 31}))
    keys.tap(table.page, "Mohammed", 2, 5, "Bartholomew", 1, 4)
    table.look(slug)
    keys.tap_cards(table.page, *keys.RUN_AND_NINE)
    expect(table.page.locator(".counted")).to_contain_text("Count")
    table.look(f"{slug}-cards")
    assert table.faults == []


def test_damn_fits_and_so_does_its_list_of_what_waits(seat):
    table = seat("damn", 4)
    table.enter(Finished("2"))
    table.look("damn")
    table.page.context.set_offline(True)
    tick(table.page, "Bartholomew")
    table.page.locator(".foot .go").click()
    table.look("damn-with-no-wifi")
    assert table.faults == []


@pytest.mark.parametrize("partners", [True, False], ids=["partners", "singles"])
def test_a_drive_fits(club, open_as, partners):
    settings = {"scoring": "tablets", "partners": partners, "count_name": "Loners"}
    night = drives.checked_in(8, "euchre" if partners else "party-bridge", **settings)
    give_long_names(night)
    table = Table(nights.start_play(night), open_as("table", 1))
    name = "partners" if partners else "singles"
    keys.tap(table.page, "Start game 1", 5, "Next score", 5)  # a tie asks who won the cut
    table.look(f"{name}-scores")
    for number in (1, 2):
        drives.score(night, 1, number, *([8, 5] if partners else [8, 5, 3, 1]))
    table.enter()
    table.look(f"{name}-moves")
    assert table.faults == []
