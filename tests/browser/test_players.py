from datetime import date

from playwright.sync_api import expect

from tests import cast
from tests.browser.screens import PHONE, check_screen
from tests.tournaments.calc.roster.lists import ANSWERS, SAMPLES, workbook
from tests.tournaments.twelve_nights import DAYS, plan, play
from tournaments.actions.players import add_player
from tournaments.models import Group, Player, Season


def press(page, name):
    either = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    with page.expect_navigation():
        either.first.click()


def choose_file(page, content):
    file = {"name": "members", "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Choose a file").set_input_files(file)
    press(page, "Read the list")


def test_a_list_is_imported_and_a_player_is_found_changed_merged_and_erased(club, open_as):
    add_player("Agnes Whitlock")
    add_player("Jose Munos")
    page = open_as(path="/players/")
    press(page, "Import a list")
    check_screen(page, "import")
    choose_file(page, (SAMPLES / "outlook.csv").read_bytes())
    check_screen(page, "import-preview")
    page.get_by_label("Otis McAllister").uncheck()
    page.get_by_label("No, add as a new player").check()
    press(page, "Save these choices")
    expect(page.get_by_text("Added 4 new players.")).to_be_visible()
    assert {p.name for p in Player.objects.all()} == {*ANSWERS["outlook.csv"][:5], "Jose Munos"}
    check_screen(page, "players")

    page.get_by_label("Find a player").press_sequentially("muno")
    expect(page.get_by_text("2 players found for “muno”.")).to_be_visible()
    press(page, "José Muñoz")
    press(page, "Change details")
    page.get_by_label("Goes by").fill("Pepe")
    check_screen(page, "player-details")
    press(page, "Save")
    press(page, "Change seating")
    page.get_by_label("Is a table host").check()
    check_screen(page, "player-seating")
    press(page, "Save")
    press(page, "Merge with a duplicate")
    check_screen(page, "player-duplicate")
    press(page, "Jose Munos")
    check_screen(page, "player-merge")
    press(page, "Merge them")
    expect(page.get_by_role("heading", level=1)).to_have_text("José Muñoz (Pepe)")
    press(page, "Undo this merge")
    expect(page.get_by_text("are two players again")).to_be_visible()
    press(page, "Erase this person")
    check_screen(page, "player-erase")
    press(page, "Erase for good")
    expect(page.get_by_text("5 players, by first name.")).to_be_visible()


def test_an_unclear_workbook_is_asked_about(club, open_as):
    page = open_as(path="/players/import/")
    listed = [["Feld", "Doris", "555-0100"], ["Boone", "Alvin", "555-0101"]]
    choose_file(page, workbook(Bingo=[["Pike", "Otis"]], Cards=listed))
    check_screen(page, "import-sheet")
    page.get_by_label("Cards").check()
    press(page, "Read this sheet")
    check_screen(page, "import-columns")
    page.get_by_label("Column A").select_option("Last name")
    page.get_by_label("Column B").select_option("First name")
    press(page, "See the names")
    press(page, "Add the checked players")
    assert Player.objects.get(name="Doris Feld").phone == "555-0100"


def test_a_season_is_read_reported_copied_and_saved(club, open_as):
    Group.objects.update(other_games=True)
    play({day: tables for day, tables in plan().items() if day <= DAYS[7]})
    Season.objects.create(
        group=cast.group(),
        name="Winter",
        first_day=DAYS[0],
        last_day=date(2025, 4, 30),
    )
    page = open_as(path="/seasons/")
    check_screen(page, "standings")
    press(page, "Other dates or best nights")
    page.get_by_label("To", exact=True).fill("2025-02-28")
    page.get_by_label("Best nights to count").fill("4")
    press(page, "Show")
    expect(page.get_by_text("counting only their best 4 nights")).to_be_visible()
    check_screen(page, "standings-dates")
    for tab in ("Attendance", "Night totals", "Spreadsheets"):
        press(page, tab)
        expect(page.get_by_text("January 16, 2025 to February 28, 2025")).to_be_visible()
        check_screen(page, tab.lower())
    with page.expect_download() as saved:
        page.get_by_role("link", name="Night totals: CSV").click()
    assert len(saved.value.path().read_text("utf-8").splitlines()) == 1 + 7

    press(page, "Newsletter")
    paragraph = page.locator("#paragraph").inner_text()
    page.get_by_role("button", name="Copy this paragraph").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    check_screen(page, "newsletter")
    press(page, "Players")
    press(page, "Import a list")
    page.get_by_label("Or type or paste names").press("ControlOrMeta+v")
    expect(page.get_by_label("Or type or paste names")).to_have_value(paragraph)

    press(page, "Reports")
    press(page, "Standings")
    press(page, "Season dates")
    check_screen(page, "season-dates")
    press(page, "Add a season")
    check_screen(page, "season")
    page = open_as(path=f"/players/{cast.player(0).pk}/")
    check_screen(page, "player")
    page.set_viewport_size(PHONE)
    check_screen(page, "player-phone")
