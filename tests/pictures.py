"""Take the manual's screenshots afresh from the demo: python3 start.py pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.host import more, ready, record, tap, tick
from tests.browser.screens import LAPTOP, TABLET_SIDEWAYS
from tests.server import ROOT, Server

FOLDER = ROOT / "docs" / "pictures"
TV = {"width": 1280, "height": 720}
ON_PAPER = (
    "Ada Example, Ben Madeup, Cy Invented, Dot Pretend, Eli Fiction, "
    "Fay Sample, Gus Standin, Hal Notreal, Joe Fable, Lou Legend"
)


def take(page, name):
    ready(page)
    page.mouse.move(0, 0)
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
    print(f"docs/pictures/{name}.png")


def open_link(browser, link, size):
    page = browser.new_context(viewport=size).new_page()
    page.goto(link)
    return page


def a_new_club(browser, server):
    desk = open_link(browser, server.links["Desk"], LAPTOP)
    desk.get_by_label("The club's name").fill("Make-Believe Senior Center")
    take(desk, "first-run")
    tap(desk, "Set up the club")
    desk.get_by_text("Something is different tonight").click()
    desk.get_by_label("Tables to start with").fill("2")
    tap(desk, "Open check-in")
    for name in ON_PAPER.split(", "):
        desk.get_by_label("Who has arrived?").fill(name)
        tap(desk, "Add a new player")
        expect(desk.locator("#drawn h2")).to_have_text(name)
    tap(desk, "Start play")
    for table, line in ((0, 2), (0, 0), (0, 2), (1, 4), (1, 1)):
        ready(desk)
        desk.locator(".grid").nth(table).locator(".cell.open").nth(line).click()
    take(desk, "winners")


def a_table(browser, server):
    tablet = open_link(browser, server.links["Table 1"], TABLET_SIDEWAYS)
    names = tablet.locator(".seats .name b").all_inner_texts()
    for number, seat in enumerate([5, 2, 5, 0, 5, 2, 5, 3, 2], start=2):
        record(tablet, names[seat])
        expect(tablet.locator("h1")).to_contain_text(f"Round {number}")
    tick(tablet, names[1])
    take(tablet, "table")
    tablet.context.set_offline(True)
    tap(tablet, "Record round")
    record(tablet, names[4])
    expect(tablet.locator("#saved")).to_have_text("2 rounds waiting")
    take(tablet, "table-waiting")
    tablet.context.set_offline(False)
    expect(tablet.locator("#saved")).to_have_text("Saved")
    more(tablet, "Just record the winner")
    tick(tablet, names[6])
    tap(tablet, "Record the winner")
    expect(tablet.locator("h1")).to_contain_text("Game over")


def the_desk(browser, server):
    desk = open_link(browser, server.links["Desk"], LAPTOP)
    take(desk, "play")
    tap(desk, "3. Pay out")
    take(desk, "pay-out")
    tap(desk, "1. Check in")
    desk.locator("#names button[name=player]:not(.in)").first.click()
    undo, asked = (desk.get_by_role("button", name=name) for name in ("Undo", "Make the change"))
    expect(undo.or_(asked)).to_be_visible()
    if asked.is_visible():  # the tile is for a table with no tablet
        tap(desk, "Make the change")
    expect(undo).to_be_visible()
    take(desk, "check-in")
    for path in ("players", "seasons", "print", "settings/backups"):
        desk.goto(f"{server.url}/{path}/")
        take(desk, path.rpartition("/")[2])
    take(open_link(browser, server.links["Board"], TV), "board")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with Server(Path(scratch) / "new") as server:
            a_new_club(browser, server)
        with Server(Path(scratch) / "demo", "demo", "--players", 30, "--seed", 1) as server:
            a_table(browser, server)
            the_desk(browser, server)


if __name__ == "__main__":
    main()
