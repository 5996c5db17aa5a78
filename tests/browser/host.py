"""A host's taps."""

import re

from playwright.sync_api import expect


def ready(page):
    """The screen ignores touches for a moment after it changes."""
    expect(page.locator("body.settling")).to_have_count(0)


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
