import os
import sqlite3
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

from cardnight.folder import make_private
from games.refusal import Refusal
from tests import clubs
from tournaments.actions.players import add_player
from tournaments.backups import copies
from tournaments.backups.copies import Reason
from tournaments.backups.drafts import drafts, new_draft, whole_or_nothing
from tournaments.backups.files import copy_club
from tournaments.backups.keeping import back_up, catch_up_second_folder, keep_copy, last_backup
from tournaments.backups.status import notices
from tournaments.backups.sticks import second_folder, use_as_second_folder

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("data_folder")]


@pytest.fixture
def stick(club, tmp_path):
    (tmp_path / "stick").mkdir()
    use_as_second_folder(tmp_path / "stick", "St. Ann's <Club>")
    return tmp_path / "stick"


def test_the_stick_gets_the_same_file_in_a_folder_named_for_the_club(stick):
    copy = back_up(Reason.ASKED)
    there = stick / "Cardnight backups of St Ann s Club" / copy.file.name
    assert there.read_bytes() == copy.file.read_bytes()
    assert notices() == []


def test_a_missing_stick_is_a_notice_and_catches_up_when_it_is_back(stick):
    pocket = stick.rename(stick.with_name("pocket"))
    copy = back_up(Reason.CLOSE)
    assert not stick.exists()
    assert "isn't plugged in" in notices()[0]

    pocket.rename(stick)
    catch_up_second_folder()
    assert last_backup(second_folder()).made_at == copy.made_at


def test_the_desk_is_told_when_the_stick_is_behind(stick):
    back_up(Reason.START)
    keep_copy(Reason.CLOSE)
    assert "doesn't have the last backup" in notices()[0]


def test_two_copies_in_one_second_are_both_kept_in_order(club, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2030, 1, 3, tzinfo=UTC))
    first, second = back_up(Reason.START), back_up(Reason.ASKED)
    assert copies.in_folder(copies.first_folder()) == [second, first]


@clubs.on_sqlite
def test_a_copy_that_was_renamed_is_left_alone(club):
    theirs = back_up(Reason.ASKED).file.rename(copies.first_folder() / "cardnight_mine.sqlite3")
    for _ in range(12):
        back_up(Reason.ASKED)
    assert theirs.exists()
    assert len(copies.in_folder(copies.first_folder())) == 10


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
    in_use, left = new_draft(copies.first_folder()), new_draft(copies.first_folder())
    os.utime(left, (0, 0))
    back_up(Reason.START)
    assert drafts(copies.first_folder()) == [in_use]


@clubs.on_sqlite
def test_an_old_file_that_windows_wont_delete_yet_fails_no_backup(club, monkeypatch):
    oldest, *_ = [back_up(Reason.ASKED).file for _ in range(10)]
    os.utime(left := new_draft(copies.first_folder()), (0, 0))
    unlink = Path.unlink

    def unless_open(file, **options):
        if file in (oldest, left):
            raise PermissionError("It is being used by another process.")
        unlink(file, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unless_open)
        assert back_up(Reason.CLOSE) == last_backup()
    back_up(Reason.QUIT)
    assert (oldest.exists(), left.exists()) == (False, False)


def test_no_folder_is_made_in_the_mode_that_windows_ties_to_one_account(tmp_path, monkeypatch):
    modes, mkdir = {}, os.mkdir

    def noting(path, mode):
        modes[Path(path).name] = mode
        mkdir(path, mode)

    monkeypatch.setattr(os, "mkdir", noting)
    make_private(tmp_path / "Cardnight")
    copies.first_folder()
    use_as_second_folder(tmp_path, "Ours")
    assert modes == dict.fromkeys(["Cardnight", "backups", "Cardnight backups of Ours"], 0o777)


@clubs.on_sqlite
def test_a_damaged_club_makes_no_backup_to_crowd_out_the_good_ones(club, tmp_path, monkeypatch):
    damaged = tmp_path / "damaged.sqlite3"
    copy_club(damaged)
    clubs.damage(damaged)
    monkeypatch.setattr("tournaments.backups.files.club_file", lambda: damaged)
    with pytest.raises(Refusal, match="damaged"):
        back_up(Reason.GAMES)
    assert list(copies.first_folder().iterdir()) == []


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
