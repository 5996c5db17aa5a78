import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress

import pytest
from django.core.management import call_command
from django.db import DatabaseError, connections

from games.refusal import Refusal
from tests import cast, clubs, drives
from tournaments.actions.players import add_player
from tournaments.backups import copies
from tournaments.backups.drafts import drafts
from tournaments.backups.files import copy_club
from tournaments.backups.keeping import back_up, keep_copy
from tournaments.backups.restoring import ClubSummary, checked, newest_good, restore, summary
from tournaments.models import Device, Invitation, LogLine, Night, Payment, Player
from tournaments.queries.audit import audit_night
from tournaments.queries.money import night_books

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("data_folder")]


@pytest.fixture
def file(club, tmp_path):
    clubs.play_two_nights()
    cast.paired("table", 1)
    copy_club(tmp_path / "backup.sqlite3")
    return tmp_path / "backup.sqlite3"


def put_back(file):
    with checked(file) as backup:
        return restore(backup)


def test_a_restore_gives_back_every_row_and_clears_the_pairings(file):
    before, untouched = clubs.everything(), file.read_bytes()
    add_player("Late Comer")
    put_back(file)
    assert clubs.everything() == before
    assert not Device.objects.exists()
    assert not Invitation.objects.exists()
    assert file.read_bytes() == untouched


def test_a_club_restored_into_an_empty_database_is_whole_and_plays_on(file):
    before = clubs.everything()
    call_command("flush", interactive=False)
    put_back(file)

    assert clubs.everything() == before
    last = Night.objects.first().date
    counts = LogLine.objects.count(), Payment.objects.count()
    assert summary() == ClubSummary("Example Senior Center", 8, 2, 3, last, 1, *counts)
    tonight, last_time = Night.objects.get(live=True), Night.objects.get(live=False)
    assert [len(audit_night(night).games) for night in (last_time, tonight)] == [2, 2]
    assert [fault for night in (last_time, tonight) for fault in audit_night(night).faults()] == []
    assert night_books(last_time).money_out == 8 * 30
    assert cast.lose(tonight, "Gus", at=2).state.rounds == 2


def test_a_restore_can_be_taken_back(file):
    add_player("Late Comer")
    before = clubs.everything()
    put_back(put_back(file).file)
    assert clubs.everything() == before


def test_a_round_that_comes_after_the_club_is_copied_waits_and_goes_into_the_new_one(
    file, monkeypatch
):
    night, lines = Night.objects.get(live=True), LogLine.objects.count()

    def record():
        with closing(connections["default"]):
            cast.lose(night, "Hal", at=2)

    def copy_and_dawdle(reason):
        kept = keep_copy(reason)
        wait([tablet.submit(record)], timeout=0.5)
        return kept

    monkeypatch.setattr("tournaments.backups.restoring.keep_copy", copy_and_dawdle)
    with ThreadPoolExecutor(1) as tablet:
        put_back(file)
    assert LogLine.objects.count() == lines + 1


def test_new_rows_can_be_added_after_a_restore(file):
    put_back(file)
    add_player("Late Comer")
    assert Player.objects.count() == 9


def another_programs(file):
    file.unlink()
    clubs.sql(file, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_bytes(b""), "isn't a Cardnight backup"),
        (lambda file: file.write_text("Name,Phone\n" * 50), "isn't a Cardnight backup"),
        (another_programs, "isn't a Cardnight backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:100_000]), "damaged"),
        (clubs.damage, "damaged"),
        (lambda file: clubs.sql(file, "DELETE FROM tournaments_player"), "damaged"),
        (lambda file: clubs.sql(file, "DROP TABLE tournaments_logline"), "damaged"),
        (clubs.from_the_future, "newer Cardnight"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(file, spoil, reason):
    before = clubs.everything()
    spoil(file)
    with pytest.raises(Refusal, match=reason):
        put_back(file)
    assert clubs.everything() == before
    assert Device.objects.count() == 1
    assert drafts(copies.first_folder()) == []


def test_the_newest_good_backup_passes_over_a_damaged_one(club):
    good, bad = back_up(copies.Reason.START), back_up(copies.Reason.CLOSE)
    clubs.damage(bad.file)
    assert newest_good([bad, good]) == good


def test_a_drive_restored_in_mid_evening_plays_on(club, tmp_path):
    night = drives.playing(10, movement="pairs")
    drives.play(night, 1)
    copy_club(tmp_path / "backup.sqlite3")
    seatings = drives.room(night).seatings
    call_command("flush", interactive=False)
    put_back(tmp_path / "backup.sqlite3")
    drives.play(night, 2)
    assert drives.room(night).seatings == seatings
    assert list(audit_night(Night.objects.get()).faults()) == []


@clubs.on_sqlite
def test_a_clock_that_jumps_during_a_restore_never_empties_the_club(file):
    before = clubs.everything()
    with checked(file) as backup, suppress(DatabaseError):
        os.utime(backup.database.settings_dict["NAME"], (0, 0))  # so it is swept up as abandoned
        restore(backup)
    assert clubs.everything() == before
