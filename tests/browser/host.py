"""A host's taps."""

import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect


def ready(page):
    """The last tap has been answered, and the screen takes touches again."""
    page.wait_for_load_state()
    expect(page.locator("body.settling, .htmx-request:not([data-poll])")).to_have_count(0)


def stop_the_clock(page):
    """The page's timers then fire only through `page.clock.run_for`."""
    page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))


def tile(page, first_name):
    return page.locator(".seats label").filter(has=page.get_by_text(first_name, exact=True))


def tap(page, words):
    ready(page)
    name = re.compile(f"^{re.escape(words)}")
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def tick(page, *first_names):
    ready(page)
    for name in first_names:
        tile(page, name).click()


def record(page, *first_names):
    tick(page, *first_names)
    tap(page, "Record round")


def more(page, words):
    tap(page, "More")
    tap(page, words)
    expect(page.locator("main.more")).to_have_count(0)


@contextmanager
def poll_overtaking(page):
    """A poll that had already set out is answered before the round recorded within."""
    held = []
    page.route(re.compile(r"since=|/record/"), lambda route: held.append(route))

    def wait_until_holding(number):
        for _ in range(400):
            if len(held) >= number:
                return
            page.wait_for_timeout(50)
        raise AssertionError("The tablet sent nothing.")

    wait_until_holding(1)
    yield
    wait_until_holding(2)
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.wait_for_timeout(200)  # for the poll's answer to be dealt with
    held[1].continue_()
    page.unroute_all()
