"""A host's taps."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

UNANSWERED = (
    "body.settling, body.asking, #shield:not([hidden]), #saved:text-is('Saving'), "
    ".htmx-request:not([data-poll])"
)


def ready(page):
    """The last tap has been answered, and the screen takes touches again."""
    page.wait_for_load_state()
    expect(page.locator(UNANSWERED)).to_have_count(0)


def stop_the_clock(page):
    """The page's timers then fire only through `page.clock.run_for`."""
    page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))


def player_button(page, first_name):
    return page.locator(".seats label").filter(has=page.get_by_text(first_name, exact=True))


def tap(page, words):
    ready(page)
    name = re.compile(f"^{re.escape(words)}")
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def tick(page, *first_names):
    ready(page)
    for name in first_names:
        player_button(page, name).click()


def record(page, *first_names):
    tick(page, *first_names)
    tap(page, "Record round")


def more(page, words):
    tap(page, "More")
    tap(page, words)
    expect(page.locator("main.more")).to_have_count(0)


def saved(page):
    expect(page.locator("#saved.tick")).to_have_text("Saved")
