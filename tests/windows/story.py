"""One laptop's life with the installer, in order. `.ci/windows` runs it; the suite doesn't."""

import re
import shutil
import socket
import tomllib
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium, clubs
from tests.browser.host import ready, record, saved
from tests.browser.screens import LAPTOP, TABLET
from tests.pdfs import text_of
from tests.server import ROOT
from tests.windows.laptop import SETUP, Laptop, wait_for
from tournaments.firewall import POLICY

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Cardnight"
STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"
SERVER = r"pythonw\.exe"
PLAYERS = ("Agnes Whitlock", "José Muñoz", "Renée Müller", "Walter O'Brien")  # in members.xlsx
FAR_AND_WIDE = "王秀英 مثال"  # these need the largest font, and the code that writes right to left


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as laptop:
        laptop.set_value(rf"HKLM\{POLICY}\PublicProfile", "EnableFirewall", 1)
        yield laptop


@pytest.fixture(scope="module")
def desk():
    with sync_playwright() as playwright:
        context = chromium.launch(playwright).new_context(viewport=LAPTOP)
        context.set_default_timeout(60_000)
        yield context.new_page()


def press(page, name):
    ready(page)
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def sees(page, words):
    expect(page.locator("body")).to_contain_text(words)


def go(page, path):
    page.goto(urljoin(page.url, path))


def printed(page, path):
    reply = page.request.get(urljoin(page.url, path))
    assert reply.headers["content-type"] == "application/pdf", path
    return text_of(reply.body())


def add_player(desk, name):
    go(desk, "/players/new/")
    desk.locator("[name=name]").fill(name)
    desk.keyboard.press("Enter")
    expect(desk.locator("main")).to_contain_text(name)


def names_in(file):
    return {name for (name,) in clubs.sql(file, "SELECT name FROM tournaments_player")}


def open_desk(laptop, desk, *arguments):
    laptop.double_click(laptop.desktop_icon, *arguments)
    desk.goto(laptop.link_opened())
    sees(desk, "Quit Cardnight")


def test_it_installs_silently_with_icons_licenses_and_a_firewall_rule(laptop):
    laptop.run(SETUP, "/S")
    assert laptop.desktop_icon.exists()
    assert laptop.menu_icon.exists()
    assert VERSION in laptop.ask("reg", "query", LISTING, "/v", "DisplayVersion").stdout
    licenses = (laptop.program / "Licenses.txt").read_text()
    for words in (
        "PYTHON SOFTWARE FOUNDATION",
        "LESSER GENERAL PUBLIC",
        "LICENSE-DejaVu",
        "Django",
    ):
        assert words in licenses
    asked = re.sub(r'L?"|\\', "", laptop.log.read_text())  # Wine's netsh only repeats its orders
    assert re.search(
        r"add rule name=Cardnight dir=in program=C:usersJos\w+ Example\S+pythonw.exe "
        r"action=allow protocol=tcp remoteip=localsubnet",
        asked,
    ), asked


def test_the_icon_opens_the_desk_with_no_console_and_again_brings_it_back(laptop, desk):
    open_desk(laptop, desk, "--port", 0)
    desk.get_by_label("The club's name").fill("Example Senior Center")
    press(desk, "Set up the club")
    sees(desk, "Tonight is")
    assert not laptop.windows()
    assert not laptop.running("conhost")

    [server] = laptop.running(SERVER)
    desk.context.clear_cookies()
    laptop.double_click(laptop.menu_icon)
    desk.goto(laptop.link_opened())
    sees(desk, "Tonight is")
    wait_for(lambda: laptop.running(SERVER) == [server])


def test_a_member_list_is_read_by_a_python_that_has_no_console_either(laptop, desk):
    go(desk, "/players/import/")
    desk.get_by_label("Choose a file").set_input_files(ROOT / "fixtures/rosters/members.xlsx")
    desk.get_by_role("button", name="Read the list").click(no_wait_after=True)
    [reader] = wait_for(lambda: laptop.running(r"roster\.capped"))
    assert re.search(SERVER, reader.cmdline()[0])
    press(desk, "Add the checked players")
    sees(desk, "Added 6 new players")
    add_player(desk, FAR_AND_WIDE)


def test_a_night_is_played_through_to_its_printouts(laptop, desk):
    go(desk, "/tonight/")
    press(desk, "Open check-in")
    for name in (*PLAYERS, FAR_AND_WIDE):
        press(desk, name)
        expect(desk.locator("#drawn h2")).to_have_text(name)
    press(desk, "Start play")
    sees(desk, "5 players at 1 table")
    play = desk.url
    [night] = re.findall(r"/tonight/(\d+)/", play)
    assert "José" in printed(desk, f"/print/{night}/kit.pdf")

    go(desk, "/tonight/connect/1/")
    with desk.context.browser.new_context(viewport=TABLET) as context:
        tablet = context.new_page()
        tablet.goto(urljoin(desk.url, "/code/"))
        tablet.locator("[name=code]").fill(desk.inner_text("#code"))
        press(tablet, "Connect")
        sees(desk, "is connected")
        record(tablet, "Agnes")
        saved(tablet)
    desk.goto(f"{play}1/winners/")
    desk.get_by_role("checkbox", name="José Muñoz").check()
    press(desk, "Record the winner")
    sees(desk, "José Muñoz won")
    desk.goto(play)
    press(desk, "Call the last game")
    press(desk, "Finish and pay out")
    press(desk, "Close the night")
    sees(desk, "Before you close")
    press(desk, "Close the night")
    sees(desk, "The night is closed.")
    for sheet in ("standings", "payout-sheet", "certificate", "seats-by-name"):
        assert "José" in printed(desk, f"/print/{night}/{sheet}.pdf"), sheet
    assert "王秀英" in printed(desk, "/print/season/standings.pdf")


def test_the_desk_says_when_the_firewall_keeps_tablets_out(laptop, desk):
    """The rules are written here as Windows would write them."""
    program = laptop.path(laptop.program / "cardnight-python/pythonw.exe").lower()
    notice = desk.get_by_role("button", name="Let tablets in")
    go(desk, "/settings/devices/")
    notice.click()
    sees(desk, "The firewall wasn't changed")
    for action, notices in (("Allow", 0), ("Block", 1)):
        rule = f"v2.30|Action={action}|Active=TRUE|Dir=In|Protocol=6|App={program}|"
        laptop.set_value(rf"HKLM\{POLICY}\FirewallRules", action, rule)
        desk.reload()
        expect(notice).to_have_count(notices)


def test_backups_reach_a_stick_whatever_its_letter(laptop, desk):
    stick = laptop.folder / "stick"
    stick.mkdir()
    (stick / ".windows-label").write_text("CLUBSTICK\n")
    laptop.restart_with(stick, "e:")
    open_desk(laptop, desk)
    go(desk, "/settings/backups/")
    expect(desk.get_by_role("button", name=re.compile(r"\([A-Z]:\)"))).to_have_count(1)
    press(desk, "Use CLUBSTICK (E:)")
    sees(desk, "every backup also goes to")
    laptop.restart_with(stick, "g:")
    open_desk(laptop, desk)
    add_player(desk, "Onthestick Example")
    go(desk, "/settings/backups/")
    press(desk, "Back up now")
    sees(desk, "The club is backed up.")
    assert "Onthestick Example" in names_in(max(stick.glob("*/*.sqlite3")))


def test_the_command_line_backs_up_restores_and_audits_while_it_runs(laptop, desk):
    copy = laptop.path(laptop.home / "José's copy.sqlite3")
    assert laptop.cardnight("backup", copy).stdout.strip() == f"Backed up to {copy}."
    add_player(desk, "Mistake Example")
    assert "Restored Example Senior Center" in laptop.cardnight("restore", copy).stdout
    assert "Games replayed: 1. Faults: 0." in laptop.cardnight("audit").stdout
    assert laptop.cardnight("restore", "nothing").returncode == 1
    open_desk(laptop, desk)
    go(desk, "/players/")
    sees(desk, "José Muñoz")
    expect(desk.get_by_text("Mistake Example")).to_have_count(0)


def test_the_desk_restores_too(laptop, desk):
    go(desk, "/settings/backups/restore/")
    desk.get_by_role("row", name="Before a restore").first.get_by_role("link").click()
    press(desk, "Restore this backup")
    sees(desk, "Example Senior Center is back")
    assert "Mistake Example" in names_in(laptop.data / "club.sqlite3")


def test_an_upgrade_stops_it_with_a_backup_and_leaves_nothing_of_the_old_version(laptop, desk):
    stale = laptop.program / "cardnight-python/Lib/site-packages/tournaments/dropped.py"
    stale.touch()
    laptop.set_value(LISTING, "DisplayVersion", "0.1.0")
    stray = laptop.path(laptop.program / "cardnight-python/pythonw.exe")
    laptop.run("start", stray, "-c", "import time; time.sleep(3600)")
    add_player(desk, "Lastminute Example")
    laptop.run(SETUP, "/S")
    assert "Lastminute Example" in names_in(max(laptop.data.glob("backups/*.sqlite3")))
    assert not laptop.running(SERVER)
    assert not stale.exists()
    assert [each.name for each in laptop.program.glob("*/")] == ["cardnight-python"]
    assert VERSION in laptop.ask("reg", "query", LISTING, "/v", "DisplayVersion").stdout


def test_quit_warns_of_an_open_night_backs_up_and_stops(laptop, desk):
    open_desk(laptop, desk)
    press(desk, "Open check-in")
    add_player(desk, "Parting Example")
    press(desk, "Quit Cardnight")
    sees(desk, "is still open")
    press(desk, "Quit anyway")
    sees(desk, "The club is backed up")
    wait_for(lambda: not laptop.running(SERVER))
    assert "Parting Example" in names_in(max(laptop.data.glob("backups/*.sqlite3")))
    log = laptop.data / "cardnight.log"
    assert not log.exists() or not log.read_text()


def test_a_failure_to_start_is_shown_in_a_window(laptop):
    port = int((laptop.data / "address").read_text().rpartition(":")[2])
    with socket.create_server(("127.0.0.1", port)):
        laptop.double_click(laptop.desktop_icon)
        laptop.press("Cardnight can't start", "Return")
        wait_for(lambda: not laptop.running(SERVER))


def test_uninstalling_stops_it_and_keeps_the_club(laptop, desk):
    open_desk(laptop, desk)
    laptop.log.write_text("")
    laptop.run(laptop.program / "Uninstall.exe", "/S")
    wait_for(lambda: laptop.ask("reg", "query", LISTING).returncode)  # it works from a copy
    assert not laptop.running(SERVER)
    assert not any(
        each.exists() for each in (laptop.program, laptop.desktop_icon, laptop.menu_icon)
    )
    assert '"delete" L"rule"' in laptop.log.read_text()
    assert "Parting Example" in names_in(laptop.data / "club.sqlite3")


def test_in_another_folder_it_finds_the_last_releases_club_under_the_stores_python(laptop, desk):
    shutil.rmtree(laptop.data)
    hidden = laptop.home / STORE / "Cardnight"
    hidden.mkdir(parents=True)
    shutil.copy(ROOT / "fixtures/clubs/format-1.sqlite3", hidden / "club.sqlite3")
    laptop.program = laptop.c / "Card games y más"
    laptop.run(SETUP, "/S", *f"/D={laptop.path(laptop.program)}".split())  # it takes no quotes
    shutil.rmtree(laptop.home / "AppData/Local/Packages")  # as removing that Python does
    open_desk(laptop, desk, "--port", 0)
    sees(desk, "Make-Believe Senior Center")
    assert "Nights checked: 6." in laptop.cardnight("audit").stdout
