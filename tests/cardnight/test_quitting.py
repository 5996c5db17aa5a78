"""Quit Cardnight, and the installer's way of stopping one that is running."""

import signal
import subprocess
import sys

import pytest

from cardnight import quitting
from cardnight.folder import is_served, keep_address
from tests import cast, clubs
from tests.pages import words
from tests.server import Server
from tests.visitor import Visitor
from tournaments.backups import keeping, sticks
from tournaments.disk_errors import FULL
from tournaments.views.access import ASK_TO_QUIT

# All that the installer can see of version 1, which never looks for a request to quit.
VERSION_1 = """
import filelock, socket, sys, time
with filelock.FileLock(sys.argv[1]), socket.create_server(("127.0.0.1", 0)) as listener:
    print(listener.getsockname()[1], flush=True)
    time.sleep(300)
"""


@pytest.fixture
def asked():
    return []


@pytest.fixture
def laptop(db, data_folder, asked):
    """The desk, on a server that can be asked to quit."""
    client = cast.paired()
    client.defaults[ASK_TO_QUIT] = lambda: asked.append("quit")
    return client


def test_only_the_laptops_own_desk_is_offered_it(club, laptop, asked):
    assert "Quit Cardnight" in laptop.get("/help/").text
    across_the_hall = {"REMOTE_ADDR": "192.0.2.9"}
    assert 'href="/quit/"' not in laptop.get("/help/", **across_the_hall).text
    assert laptop.post("/quit/", **across_the_hall).status_code == 403
    assert not asked


def test_a_hosted_club_has_no_quit(desk):
    assert 'href="/quit/"' not in desk.get("/help/").text
    assert "runs on a server" in desk.post("/quit/").text


def test_it_warns_if_a_night_is_open(club, laptop, asked):
    assert "still open" not in laptop.get("/quit/").text
    cast.playing_night(4)
    assert "still open" in laptop.get("/quit/").text
    assert not asked


def test_it_quits_before_there_is_a_club_and_claims_no_backup(laptop, asked):
    assert "Quit Cardnight" in laptop.get("/first-run/").text
    assert "backed up" not in laptop.post("/quit/").text
    assert asked


@clubs.on_sqlite
@pytest.mark.django_db(transaction=True)
def test_it_says_whether_the_stick_has_the_backup(club, laptop, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    sticks.use_as_second_folder(stick, club.name)
    assert "backed up on this laptop and on the USB stick." in laptop.post("/quit/").text
    stick.rename(tmp_path / "pocket")
    assert "backed up on this laptop." in laptop.post("/quit/").text


@clubs.on_sqlite
@pytest.mark.django_db(transaction=True)
def test_a_second_click_gets_the_same_last_page(club, laptop):
    first, second = (laptop.post("/quit/").text for _ in range(2))
    assert "The club is backed up" in first
    assert words(second) == words(first)


def test_a_failed_backup_is_owned_up_to_and_it_still_quits(club, laptop, asked, monkeypatch):
    def full(target):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(keeping, "copy_club", full)
    page = laptop.post("/quit/").text
    assert "couldn't be backed up" in page
    assert FULL.partition(".")[0] in page
    assert "is backed up" not in page
    assert asked


@clubs.on_sqlite
def test_it_backs_up_and_stops_and_a_launch_straight_after_starts_afresh(folder):
    with Server(folder) as server:
        desk = Visitor(server, server.links["Desk"])
        desk.post("/players/new/", {"name": "Lastminute Example"})
        assert "The club is backed up" in desk.post("/quit/").text
        newest = max(folder.glob("backups/*.sqlite3"))
        assert clubs.sql(newest, "SELECT 1 FROM tournaments_player WHERE name LIKE 'Lastminute%'")
        with Server(folder):
            assert server.process.wait(60) == 0


@clubs.on_sqlite
def test_the_installer_asks_it_to_quit_and_a_request_left_behind_stops_nothing(folder):
    (folder / quitting.REQUEST).touch()
    with Server(folder) as server:
        assert not (folder / quitting.REQUEST).exists()
        Visitor(server, server.links["Desk"]).post("/players/new/", {"name": "Lastminute Example"})
        quitting.stop_serving(folder)
        assert server.process.wait(60) == 0
    newest = max(folder.glob("backups/*.sqlite3"))
    assert clubs.sql(newest, "SELECT 1 FROM tournaments_player WHERE name LIKE 'Lastminute%'")


@clubs.on_sqlite
def test_closing_its_terminal_backs_up_too(folder):
    with Server(folder) as server:
        Visitor(server, server.links["Desk"]).post("/players/new/", {"name": "Lastminute Example"})
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(60) == 0
    newest = max(folder.glob("backups/*.sqlite3"))
    assert clubs.sql(newest, "SELECT 1 FROM tournaments_player WHERE name LIKE 'Lastminute%'")


def test_the_installer_ends_one_that_cant_be_asked(tmp_path, monkeypatch):
    monkeypatch.setattr(quitting, "PATIENCE", 0)
    command = [sys.executable, "-c", VERSION_1, tmp_path / "serving.lock"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as old:
        try:
            keep_address(tmp_path, f"http://127.0.0.1:{int(old.stdout.readline())}")
            assert is_served(tmp_path)
            assert quitting.stop_serving(tmp_path)
            assert not is_served(tmp_path)
        finally:
            old.kill()
