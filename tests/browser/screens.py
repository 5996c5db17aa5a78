"""The standard that every screen is held to."""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.host import ready

HOST = "cardnight.test"
LAPTOP = {"width": 1366, "height": 768}
TABLET = {"width": 768, "height": 1024}
TABLET_SIDEWAYS = {"width": 1024, "height": 690}
SMALL_TABLET = {"width": 600, "height": 880}
SMALL_TABLET_SIDEWAYS = {"width": 1024, "height": 530}
PHONE = {"width": 390, "height": 750}

PATIENCE = 45_000  # milliseconds: ample for a loaded machine, and only a failure waits it out

expect.set_options(timeout=PATIENCE)

MARKUP = r"<(option|input|select|span|div|label)\b|&(amp|#x27|quot);|\{[{%]| object at 0x"
SETTLED = """async () => {
  await document.fonts.ready;
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""
# A state that axe has just seen at another size needs only the rule about what scrolls.
AXE_FINDINGS = """async () => {
  const ticks = [...document.querySelectorAll("input")].map((each) => each.checked);
  const state = [document.body.outerHTML, document.body.innerText, ticks].join();
  const rules = state === window.stateSeenByAxe
    ? { runOnly: ["scrollable-region-focusable"] }
    : { rules: { "color-contrast-enhanced": { enabled: true } } };
  window.stateSeenByAxe = state;
  const { violations } = await axe.run({ ...rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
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
    """No axe finding, no small text or target, no stray markup, and nothing off to the side."""
    ready(page)
    page.evaluate(SETTLED)
    keep_picture(page, name)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    findings = page.evaluate(AXE_FINDINGS)
    assert not findings, "\n".join(findings)
    assert page.evaluate(SMALL_THINGS, targets) == []
    assert not re.search(MARKUP, page.inner_text("body"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def keep_picture(page, name):
    if folder := os.environ.get("CARDNIGHT_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)


def fits(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")
