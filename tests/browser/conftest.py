import json
import os

import pytest

from tests import cast, chromium
from tests.browser.screens import HOST, LAPTOP, PATIENCE, TABLET
from tournaments.models import Group

# No page here lives long enough to repay an optimizing compiler or an emulated graphics card.
THRIFT = ("--js-flags=--max-opt=1 --single-threaded-gc", "--disable-gpu")
# In milliseconds. Quicker polls than these cost more work than they save in waiting.
SHORT_TIMERS = {"poll": 400, "slow_poll": 400, "aside_poll": 400, "retry": 250, "pause": 10}
SHORT_TIMERS |= {"second_tap": 10}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    if chromium.PATH is None:
        give_up = pytest.fail if os.environ.get("CARDNIGHT_NEEDS_BROWSER") else pytest.skip
        give_up("The browser tests need Chromium, which is not installed.")
    # Browsers give localhost powers that a tablet on the hall's plain HTTP doesn't have.
    resolver = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    args = [resolver, "--no-proxy-server", chromium.UNHINTED, *THRIFT]
    return {**browser_type_launch_args, "executable_path": chromium.PATH, "args": args}


@pytest.fixture(autouse=True)
def _short_timers(request, settings, monkeypatch):
    """For both kinds of server. A test marked `real_timers("pause")` keeps that one as it is."""
    real = {name for mark in request.node.iter_markers("real_timers") for name in mark.args}
    short = {name: length for name, length in SHORT_TIMERS.items() if name not in real}
    settings.TIMERS = settings.TIMERS | short
    monkeypatch.setenv("CARDNIGHT_TIMERS", json.dumps(short))


@pytest.fixture
def open_link(browser):
    """Open a link on a fresh device. A script error or a blocked script fails the test."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))

    def open_link(link, size=LAPTOP, **options):
        context = browser.new_context(viewport=size, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE)
        context.on("page", watch)
        contexts.append(context)
        page = context.new_page()
        page.goto(link.replace("//127.0.0.1:", f"//{HOST}:").replace("//localhost:", f"//{HOST}:"))
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def open_as(live_server, open_link):
    """Pair a fresh device with a server that shares the test's database."""

    def open_as(role="desk", table=None, path=None, size=None, **options):
        size = size or (TABLET if role == "table" else LAPTOP)
        page = open_link(live_server.url + cast.link(role, table), size, **options)
        if path:
            page.goto(f"http://{HOST}:{live_server.thread.port}{path}")
        return page

    return open_as


@pytest.fixture
def sit_down(club, open_as):
    """Ada deals, and Ben is on her left."""

    def sit_down(slug, players=3, rules=None, **options):
        Group.objects.update(house_rules={slug: rules or {}})
        night = cast.playing_night(players, game=slug)
        return night, open_as("table", 1, **options)

    return sit_down
