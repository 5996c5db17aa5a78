"""The browser that the tests, the benchmark and the manual's pictures use."""

import shutil

# The headless shell is the same engine with no windows or toolbars, which cost more than a page.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATH = next(filter(None, map(shutil.which, NAMES)), None)
# Letters as wide as on a tablet. The headless shell would fit each to whole pixels.
UNHINTED = "--font-render-hinting=none"


def launch(playwright):
    return playwright.chromium.launch(executable_path=PATH, args=[UNHINTED])
