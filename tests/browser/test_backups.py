"""What an organizer does with backups, through the real command."""

import pytest
from playwright.sync_api import expect

from tests import cast, clubs
from tests.browser.screens import LAPTOP, check_screen
from tests.server import Server, cardnight
from tournaments.actions.nights import close_night
from tournaments.models import Night

pytestmark = clubs.on_sqlite


@pytest.fixture
def laptop(browser):
    """The laptop's own browser, which reaches Cardnight at the loopback address."""
    with browser.new_context(viewport=LAPTOP) as context:
        yield context.new_page()


def press(page, name):
    role = page.get_by_role
    role("button", name=name).or_(role("link", name=name)).first.click()


def is_whole(folder):
    return clubs.everything_in(folder / "club.sqlite3") == clubs.everything()


def test_a_damaged_club_is_set_aside_and_the_newest_good_backup_brings_it_back(folder, laptop):
    with Server(folder) as server:
        server.stop()
        server.start().stop()
        clubs.damage(folder / "club.sqlite3")
        clubs.damage(max(folder.glob("backups/*.sqlite3")))
        laptop.goto(server.start().links["Desk"])
        expect(laptop.get_by_role("status")).to_contain_text("file was damaged")
        check_screen(laptop, "backup-offered")
        press(laptop, "Open this backup")
        check_screen(laptop, "backup-is-this-your-club")
        press(laptop, "Open this club")
        expect(laptop.get_by_text("Example Senior Center is back")).to_be_visible()
    assert is_whole(folder)


def test_a_substitute_opens_the_club_from_the_stick(folder, laptop, tmp_path):
    stick, other = tmp_path / "stick", tmp_path / "other laptop"
    stick.mkdir()
    with Server(folder) as server:
        laptop.goto(server.links["Desk"])
        laptop.goto(f"{server.url}/settings/backups/")
        check_screen(laptop, "backups")
        laptop.get_by_label("type a folder").fill(str(stick))
        press(laptop, "Use this folder")
        expect(laptop.get_by_text("The newest there is from")).to_be_visible()
        check_screen(laptop, "backups-with-a-stick")
        press(laptop, "Restore a backup")
        check_screen(laptop, "backups-listed")
        laptop.get_by_role("row", name="USB stick").first.get_by_role("link").click()
        expect(laptop.get_by_role("row", name="Finished games 3 3")).to_be_visible()
        check_screen(laptop, "backup-go-back")

    with Server(other) as server:
        laptop.goto(server.links["Desk"])
        press(laptop, "Open our club from a backup")
        chooser = laptop.get_by_label("A backup file")
        chooser.set_input_files(next(stick.glob("*/Read me.txt")))
        press(laptop, "Open this file")
        expect(laptop.get_by_text("isn't a Cardnight backup")).to_be_visible()
        check_screen(laptop, "backup-refused")
        chooser.set_input_files(max(stick.glob("*/*.sqlite3")))
        press(laptop, "Open this file")
        press(laptop, "Open this club")
        expect(laptop.get_by_text("Example Senior Center is back")).to_be_visible()
    assert is_whole(other)


def test_the_usual_laptop_takes_the_substitutes_changes_or_compares_them(folder, laptop, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    cast.win(tonight := Night.objects.get(live=True), "Eli", at=2)
    close_night(tonight)
    usual, other = clubs.onto_a_laptop(folder), clubs.onto_a_laptop(tmp_path / "other laptop")
    for each in (usual, other):
        (each / "second-folder").write_text(str(stick))

    def add(name, data):
        (names := tmp_path / "names.txt").write_text(name)
        assert cardnight("import-players", names, "--data", data).returncode == 0

    add("Nora Newcomer", other)
    with Server(usual) as server:
        laptop.goto(server.links["Desk"])
        expect(laptop.get_by_role("listitem").filter(has_text="Nora Newcomer")).to_be_visible()
        check_screen(laptop, "stick-is-ahead")
        press(laptop, "Bring this laptop up to date")
        expect(laptop.get_by_role("button", name="Open check-in")).to_be_visible()

        add("Otto Office", usual)
        add("Sam Substitute", other)
        laptop.reload()
        expect(laptop.get_by_role("heading", name="have both changed")).to_be_visible()
        check_screen(laptop, "stick-and-laptop-changed")


def test_a_mistyped_address_gets_a_friendly_page(club, open_as):
    page = open_as(path="/no-such-page/")
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    check_screen(page, "error")
