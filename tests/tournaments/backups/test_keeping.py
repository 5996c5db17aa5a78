import os
import sqlite3
from functools import partial

import pytest

from games.refusal import Refusal
from tests import clubs
from tournaments.actions.players import add_player
from tournaments.backups import shelf
from tournaments.backups.drafts import drafts, new_draft, whole_or_nothing
from tournaments.backups.drives import use_as_second_folder
from tournaments.backups.files import copy_club
from tournaments.backups.keeping import back_up, copy_to_second_folder
from tournaments.backups.shelf import Reason
from tournaments.backups.status import status

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("data_folder")]


@pytest.fixture
def stick(club, tmp_path):
    (tmp_path / "stick").mkdir()
    use_as_second_folder(tmp_path / "stick", "St. Ann's <Club>")
    return tmp_path / "stick"


def test_the_stick_gets_the_same_file_in_a_folder_named_for_the_club(stick):
    copy = back_up(Reason.ASKED)
    copy_to_second_folder()
    there = stick / "Cardnight backups of St Ann s Club" / copy.file.name
    assert there.read_bytes() == copy.file.read_bytes()
    assert status().notices == []


def test_a_missing_stick_is_a_notice_and_catches_up_when_it_is_back(stick):
    pocket = stick.rename(stick.with_name("pocket"))
    copy = back_up(Reason.CLOSE)
    copy_to_second_folder()
    assert not stick.exists()
    assert "isn't plugged in" in status().notices[0]

    pocket.rename(stick)
    copy_to_second_folder()
    assert status().second_last.made_at == copy.made_at


def test_the_desk_is_told_when_the_stick_is_behind(stick):
    back_up(Reason.START)
    copy_to_second_folder()
    back_up(Reason.CLOSE)
    assert "doesn't have the last backup" in status().notices[0]


def test_a_failure_half_way_leaves_the_older_file_whole(tmp_path):
    target = tmp_path / "club.sqlite3"
    target.write_text("last week")

    def write_half():
        with whole_or_nothing(target) as draft:
            draft.write_text("this we")
            raise OSError("unplugged")

    with pytest.raises(OSError, match="unplugged"):
        write_half()
    assert target.read_text() == "last week"
    assert drafts(tmp_path) == []


def test_a_draft_left_by_a_crash_is_swept_up_but_not_one_in_use(club):
    in_use, left = new_draft(shelf.first_folder()), new_draft(shelf.first_folder())
    os.utime(left, (0, 0))
    back_up(Reason.START)
    assert drafts(shelf.first_folder()) == [in_use]


@clubs.on_sqlite
def test_a_damaged_club_makes_no_backup_to_crowd_out_the_good_ones(club, tmp_path, monkeypatch):
    damaged = tmp_path / "damaged.sqlite3"
    copy_club(damaged)
    clubs.damage(damaged)
    monkeypatch.setattr("tournaments.backups.files.club_file", lambda: damaged)
    with pytest.raises(Refusal, match="damaged"):
        back_up(Reason.GAMES)
    assert list(shelf.first_folder().iterdir()) == []


@clubs.on_sqlite
def test_a_backup_lets_writers_in_while_it_runs_and_still_finishes(club, tmp_path, monkeypatch):
    joined = []

    class Interrupted(sqlite3.Connection):
        def backup(self, target, *, pages, progress):
            def write_between_steps(status, remaining, total):
                if remaining:
                    joined.append(add_player(f"Late Comer {len(joined)}"))
                progress(status, remaining, total)

            super().backup(target, pages=pages, progress=write_between_steps)

    with monkeypatch.context() as patch:
        patch.setattr("sqlite3.connect", partial(sqlite3.connect, factory=Interrupted))
        patch.setattr("tournaments.backups.files.FIRST_STEP", 2)
        copy_club(tmp_path / "backup")
    assert len(joined) > 2
    assert clubs.everything_in(tmp_path / "backup") == clubs.everything()
