"""Finding a club that the Microsoft Store's Python kept in a folder of its own."""

import os
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from cardnight import store_python
from games.refusal import Refusal
from tests.server import ROOT, cardnight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it moves the home folder")
# With so small a cache, the change reaches the club's file before it is committed.
CUT_SHORT = """
import os, sqlite3, sys
club = sqlite3.connect(sys.argv[1])
club.execute("PRAGMA cache_size=1")
club.execute("UPDATE tournaments_player SET name = hex(zeroblob(5000))")
os._exit(0)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "José Example"))
    return tmp_path / "José Example" / "Cardnight"


def hide(home, version="3.12", club="the club"):
    package = f"Packages/PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    folder = home.parent / package / "LocalCache/Local/Cardnight"
    (folder / "backups").mkdir(parents=True)
    (folder / "backups/old.sqlite3").write_text("a backup")
    (folder / "secret-key").write_text("the key")
    (folder / "club.sqlite3").write_text(club)
    return folder


def test_the_command_finds_it_and_it_outlives_that_python(home, tmp_path):
    old = hide(home)
    shutil.copy(ROOT / "fixtures/clubs/format-1.sqlite3", old / "club.sqlite3")
    club = (old / "club.sqlite3").read_bytes()
    done = cardnight("backup", tmp_path / "copy", CARDNIGHT_DATA="")
    assert done.returncode == 0, done.stderr
    assert not (old / "club.sqlite3").exists()  # or there would be two clubs to drift apart
    shutil.rmtree(home.parent / "Packages")
    assert (home / "club.sqlite3").read_bytes() == club
    assert (home / "secret-key").read_text() == "the key"
    assert (home / "backups/old.sqlite3").read_text() == "a backup"


def test_a_save_that_was_cut_short_is_taken_back_before_the_club_moves(home, tmp_path):
    club = hide(home) / "club.sqlite3"
    whole = (ROOT / "fixtures/clubs/format-1.sqlite3").read_bytes()
    club.write_bytes(whole)
    subprocess.run([sys.executable, "-c", CUT_SHORT, club], check=True)
    assert club.read_bytes() != whole
    store_python.bring_club_home()
    assert not list(tmp_path.rglob("*-journal"))
    assert (home / "club.sqlite3").read_bytes() == whole


def test_the_last_used_of_several_is_taken(home):
    hide(home, "3.11", "this year's")
    os.utime(hide(home, "3.13", "a trial") / "club.sqlite3", (0, 0))
    store_python.bring_club_home()
    assert (home / "club.sqlite3").read_text() == "this year's"


def test_a_club_in_the_usual_folder_is_never_replaced(home):
    old = hide(home)
    home.mkdir()
    (home / "club.sqlite3").write_text("ours")
    store_python.bring_club_home()
    assert (home / "club.sqlite3").read_text() == "ours"
    assert (old / "club.sqlite3").exists()


def test_one_that_is_in_use_is_left_alone(home):
    old = hide(home)
    with FileLock(old / "serving.lock"), pytest.raises(Refusal, match="still running"):
        store_python.bring_club_home()
    assert not (home / "club.sqlite3").exists()
