"""A host's fingers on the screens of the games that need numbers."""

from playwright.sync_api import expect

TREMOR = 420  # milliseconds within which a second touch of one key is ignored


def tap(page, *names):
    """Tap keys by their whole label, and players' tiles by their name."""
    last = None
    for name in map(str, names):
        if name == last:
            page.wait_for_timeout(TREMOR)
        tile = page.locator(f"[data-name='{name}'] button:visible")
        tile.or_(page.get_by_role("button", name=name, exact=True)).click()
        last = name


def record(page, news):
    page.locator(".foot .go").click()
    expect(page.locator("#news")).to_contain_text(news)


def tap_cards(page, *names):
    tap(page, "Count my cards")
    for name in names:
        page.get_by_role("checkbox", name=name).check()
