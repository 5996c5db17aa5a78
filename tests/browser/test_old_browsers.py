"""A TV or a tablet whose browser is too old for htmx 2, and for the table's scripts."""

import re

import pytest
from calmjs.parse import es5
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import stop_the_clock, tap
from tests.server import ROOT
from tournaments.actions import nights

ES5_SCRIPTS = ["poll.js", "board.js", "plain.js"]
WITHOUT_NEW_FUNCTIONS = """
  delete window.fetch;
  delete Document.prototype.fonts;
  delete NodeList.prototype.forEach;
  for (const name of ["append", "closest", "matches", "replaceChildren", "replaceWith"]) {
    delete Element.prototype[name];
  }"""
NEW_STYLES = r"[\w-]+: [^;{}]*(\bgrid|\bflex|var\(|min\(|max\(|-content)[^;{}]*;"
SHOWN = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.offsetHeight && each.getBoundingClientRect().bottom <= innerHeight)
  .map((each) => each.textContent)"""


@pytest.mark.parametrize("name", ES5_SCRIPTS)
def test_a_script_for_old_browsers_is_es5(name):
    script = (ROOT / "tournaments/static/js" / name).read_text(encoding="utf-8")
    assert es5(script).children()
    assert not re.search(r"\b(Array\.from|Object\.assign|Promise)\b|\.(includes|find)\(", script)


def without_new_styles(route):
    name = route.request.url.partition("/css/")[2]
    styles = (ROOT / "tournaments/static/css" / name).read_text(encoding="utf-8")
    route.fulfill(body=re.sub(NEW_STYLES, "", styles), content_type="text/css")


@pytest.mark.real_timers("poll")
def test_an_old_tv_keeps_up_and_turns_its_pages(club, open_as):
    night = cast.playing_night(*[4] * 6)
    tv = open_as("board", size={"width": 1280, "height": 720})
    tv.clock.install()
    tv.add_init_script(WITHOUT_NEW_FUNCTIONS)
    tv.route("**/*.css", without_new_styles)
    tv.reload()
    scripts = tv.evaluate("[...document.scripts].map((each) => each.src.split('/').pop())")
    assert set(scripts) <= set(ES5_SCRIPTS)

    stop_the_clock(tv)
    for table, name in enumerate(cast.FIRST_NAMES.split()[::4], 1):
        cast.win(night, name, at=table)
    tv.clock.run_for(3000)
    expect(tv.locator(".lead")).to_have_count(6)
    names, tables = set(), set()
    for _ in range(8):
        names.update(tv.evaluate(SHOWN, "tbody th"))
        tables.update(tv.evaluate(SHOWN, ".tile b"))
        tv.clock.run_for(10_000)
    assert (len(names), len(tables)) == (24, 6)


def test_an_old_tablet_gets_plain_forms_and_follows_the_desk(club, open_as):
    night = cast.seated_night(2, game="rummy")
    tablet = open_as("table", 1)
    tablet.route("**/table/words.js", lambda route: route.abort())  # as if it couldn't be read
    tablet.goto(tablet.url.replace("/tablet/", "/table/1/"))
    expect(tablet.get_by_text("when the desk starts play")).to_be_visible()
    held = []  # so that the host chooses before the next page has finished loading
    tablet.unroute("**/table/words.js")
    tablet.route("**/table/words.js", lambda route: held.append(route))
    night = nights.start_play(night)

    tablet.get_by_label("Went out: Ada").check()
    tablet.get_by_label("Ben's count").select_option("20")
    tablet.route("**/table/words.js", lambda route: route.abort())
    for route in held:
        route.abort()
    nights.call_last_game(night)
    with tablet.expect_response(lambda reply: "since" in reply.url and reply.status == 200):
        pass  # news doesn't wipe what the host has chosen
    tap(tablet, "Record hand")
    expect(tablet.locator("#news")).to_contain_text("Ada went out and scored 20 points")
    cast.win(night, "Ada")
    nights.close_night(night)
    expect(tablet.get_by_role("heading", level=1)).to_contain_text("The night is over")
