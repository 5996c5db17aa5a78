"""A host's fingers on the screens of the games that need numbers."""

from playwright.sync_api import expect

from tests import cast
from tests.browser.host import ready
from tests.browser.screens import TABLET, TABLET_SIDEWAYS, check_screen, fits

RUN_AND_NINE = ("4 of spades", "5 of spades", "6 of spades", "9 of diamonds")


def tap(page, *names):
    """Tap keys by their whole label, and players' buttons by their name."""
    last = None
    for name in map(str, names):
        ready(page)
        button = page.locator(f"[data-name='{name}'] button:visible")
        key = button.or_(page.get_by_role("button", name=name, exact=True))
        if name == last:  # so quick a second touch would be taken for a tremor
            key.press("Enter")
        else:
            key.click()
        last = name


def record(page, news):
    ready(page)
    page.locator(".foot .go").click()
    expect(page.locator("#news")).to_contain_text(news)


def tap_cards(page, *names):
    tap(page, "Count my cards")
    for name in names:
        page.get_by_role("checkbox", name=name).check()


def entries(night):
    return [step.entry for step in cast.game(night).steps]


def check_tablet(page, name):
    for way, size in (("sideways", TABLET_SIDEWAYS), ("upright", TABLET)):
        page.set_viewport_size(size)
        check_screen(page, f"{name}-{way}", 64)
        assert fits(page), way
