"""A club with one laptop and paper at four tables. No new feature may raise these counts."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import ready
from tests.browser.screens import PHONE, check_screen, fits
from tests.pdfs import pages_of
from tournaments.models import Night, Sitting
from tournaments.queries.audit import audit_night

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("data_folder")]

SURNAMES = (
    "Example Madeup Invented Pretend Fiction Sample Standin Notreal Dummy Fable Figment Legend "
    "Myth Mockup Proxy Specimen Token Whimsy Yarn Daydream Phantom Imagined Supposed Nobody"
)
NAMES = list(map(" ".join, zip(cast.FIRST_NAMES.split(), SURNAMES.split(), strict=True)))
TABLES, GAMES = 4, 3
MOST_DECISIONS, MOST_OTHER_CLICKS = 4, 8
MENU = ["Tonight", "Players", "Reports", "Print", "Settings", "Help"]
QUESTIONS = """() => new Set([...document.querySelectorAll("main input, main select")]
  .filter((each) => each.checkVisibility()).map((each) => each.name)).size"""


class Organizer:
    """Counts her clicks, and keeps every screen that she reads."""

    def __init__(self, page):
        self.page, self.clicks, self.screens = page, 0, {}

    def read(self):
        ready(self.page)
        self.screens.setdefault(self.page.url.partition("?")[0], self.page.inner_text("main"))

    def click(self, target):
        self.read()
        target.click()
        self.clicks += 1

    def press(self, name):
        page = self.page
        self.click(page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)))

    def sees(self, words):
        expect(self.page.locator("main")).to_contain_text(words)

    def prints(self, name):
        address = self.page.get_by_role("link", name=name).get_attribute("href")
        self.press(name)
        return pages_of(cast.paired().get(address).content)

    def plays_and_closes(self, look=lambda name: None):
        self.press("Start play")
        self.sees("24 players at 4 tables")
        look("grid-empty")
        sheets = self.prints("Print tonight's kit")
        assert [sum(name in sheet for name in NAMES) for sheet in sheets] == [6] * TABLES
        for table in range(1, TABLES + 1):
            for game in range(1, GAMES + 1):
                grid = self.page.get_by_role("region", name=f"Table {table}")
                self.click(grid.get_by_role("button", name=f"game {game}").nth(game * table % 6))
                expect(grid).to_contain_text(re.compile(rf"Game {game} is saved. \w+ won \$1.80"))
        look("grid")
        self.press("Finish and pay out")
        assert self.prints("Print the standings")
        look("pay-out")
        self.press("Close the night")
        self.sees("All is in order: 12 games")
        look("close")
        self.press("Close the night")
        self.sees("The night is closed.")


def test_a_first_night_and_a_second(open_as):
    page = open_as()
    first, decisions = Organizer(page), page.evaluate(QUESTIONS)

    def look(name):
        check_screen(page, f"thursday-{name}")

    look("first-run")
    assert fits(page)
    first.click(page.get_by_label("The club's name"))
    page.keyboard.type("Example Senior Center")
    first.press("Set up the club")
    first.sees("Tonight is")
    decisions += page.evaluate(QUESTIONS)
    assert decisions <= MOST_DECISIONS
    expect(page.locator(".menu a")).to_have_text(MENU)
    look("open")
    first.press("Open check-in")
    for name in NAMES:
        expect(page.get_by_label("Who has arrived?")).to_be_focused()
        page.keyboard.insert_text(name)
        first.press("Add a new player")
        expect(page.locator("#drawn h2")).to_have_text(name)
    look("check-in")
    assert fits(page)
    first.plays_and_closes(look)

    week = timedelta(days=7)
    Night.objects.update(date=F("date") - week, opened_at=F("opened_at") - week)
    second = Organizer(open_as())
    second.press("Open check-in")
    for name in NAMES:
        second.press(name)
        expect(second.page.locator("#drawn h2")).to_have_text(name)
    second.plays_and_closes()

    assert second.clicks - len(NAMES) - TABLES * GAMES <= MOST_OTHER_CLICKS
    for night in Night.objects.all():
        assert Sitting.objects.filter(visit__night=night, won=True).count() == TABLES * GAMES
        assert not list(audit_night(night).faults())
    _first_run, *later = [*first.screens.values(), *second.screens.values()]
    assert not re.search("tablet|wi-fi|silent", " ".join(later), re.IGNORECASE)
    words = sum(len(screen.split()) for screen in first.screens.values())
    print(f"{decisions} decisions; {first.clicks} clicks and {words} words, then {second.clicks}")


def test_the_grid_by_keyboard_with_a_tremor_and_a_change_of_mind(club, open_as):
    club.tablets = False
    club.save()
    night = cast.playing_night(4, 4)
    page = open_as()
    said = page.locator("#announced")

    def box(name, game):
        return page.get_by_role("button", name=f"{name} Example, game {game}")

    box("Ada", 1).focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("w")
    expect(said).to_have_text("Game 1 is saved. Ben won $1.20.")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(said).to_have_text("Game 2 is saved. Cy won $1.20.")
    page.keyboard.press("Enter")  # again, which only asks
    expect(said).to_have_text("Cy Example is down as winning game 2.")
    page.get_by_role("link", name="Leave it").click()
    expect(box("Cy", 2)).to_be_focused()
    for key in ("ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(said).to_have_text("Game 1 is saved. Eli won $1.20.")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#said")).to_have_text("Game 1 has no winner now.")

    box("Dot", 2).click()
    expect(said).to_have_text("What did Dot Example do in game 2?")
    check_screen(page, "grid-asking")
    page.get_by_role("button", name="Didn't play", exact=True).click()
    expect(said).to_have_text("Game 2 is saved. Cy won $0.90.")
    cast.win(night, "Fay", at=2)  # at another desk
    expect(box("Fay", 1)).to_have_text("W")
    expect(page.locator("#said")).to_have_text("Game 2 is saved. Cy won $0.90.")
    page.reload()
    expect(page.locator(".cell.won")).to_have_count(3)
    page.set_viewport_size(PHONE)
    check_screen(page, "grid-phone")


def test_help_prints_the_manuals_first_page_alone_on_one_sheet(club, open_as):
    page = open_as(path="/help/")
    expect(page.get_by_role("button", name="Print this page")).to_be_visible()
    for paper in ("Letter", "A4"):
        margins = dict.fromkeys(("top", "bottom", "left", "right"), "0.5in")
        [sheet] = pages_of(page.pdf(format=paper, margin=margins))
        assert sheet.startswith("A plain Thursday")
        assert "Close the night" in sheet
        assert "What do I do" not in sheet
