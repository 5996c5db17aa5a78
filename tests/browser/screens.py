"""The standard that every screen is held to."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.host import ready

HOST = "cardnight.test"
LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 768, "height": 1024}
TABLET_SIDEWAYS = {"width": 1024, "height": 690}
PHONE = {"width": 390, "height": 800}

expect.set_options(timeout=20_000)

MARKUP = r"<(option|input|select|span|div|label)\b|&(amp|#x27|quot);|\{[{%]| object at 0x"
COLORS_SETTLED = "Promise.allSettled(document.getAnimations().map((each) => each.finished))"
SMALL_THINGS = """(least) => {
  const shown = (each) => each.checkVisibility() && !each.closest(".unseen, svg");
  const named = (each) => each.outerHTML.slice(0, 90);
  const worded = (each) => [...each.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const text = [...document.querySelectorAll("body *")].filter(
    (each) => worded(each) && shown(each) && parseFloat(getComputedStyle(each).fontSize) < 18);
  const targets = [...document.querySelectorAll("a, button, input, select, summary")].filter(
    (each) => {
      const { width, height } = (each.closest("label") || each).getBoundingClientRect();
      return shown(each) && Math.min(width, height) < least - 0.5;
    });
  return [...text, ...targets].map(named);
}"""


def check_screen(page, name, targets=48):
    """No axe finding, no small text or target, no stray markup, and nothing off to the side.

    With CARDNIGHT_SHOTS set to a folder, it also saves a picture there under this name.
    """
    ready(page)
    page.evaluate("document.fonts.ready")
    page.evaluate(COLORS_SETTLED)
    if folder := os.environ.get("CARDNIGHT_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
    found = Axe().run(page, options={"rules": {"color-contrast-enhanced": {"enabled": True}}})
    assert not found.violations_count, found.generate_report()
    assert page.evaluate(SMALL_THINGS, targets) == []
    assert not re.search(MARKUP, page.inner_text("body"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def fits(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")
