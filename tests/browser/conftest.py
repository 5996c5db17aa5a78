import os
import shutil

import pytest

from tests import cast
from tests.browser.screens import HOST, LAPTOP, TABLET


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CARDNIGHT_NEEDS_BROWSER") else pytest.skip
        give_up("The browser tests need Chromium, which is not installed.")
    # Browsers give localhost powers that a tablet on the hall's plain HTTP doesn't have.
    resolver = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    args = [resolver, "--no-proxy-server"]
    return {**browser_type_launch_args, "executable_path": chromium, "args": args}


@pytest.fixture
def open_link(browser):
    """Open a link on a fresh device. A script error or a blocked script fails the test."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))

    def open_link(link, size=LAPTOP, **options):
        context = browser.new_context(viewport=size, **options)
        context.set_default_timeout(30_000)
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
        club.house_rules = {slug: rules or {}}
        club.save()
        night = cast.playing_night(players, game=slug)
        return night, open_as("table", 1, **options)

    return sit_down
