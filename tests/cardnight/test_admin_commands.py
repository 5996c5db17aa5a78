"""Backup, restore, audit and upgrade, through the real command."""

import shutil
import sys

from tests import clubs
from tests.clubs import everything_in
from tests.server import cardnight


def test_a_backup_moves_the_club_to_a_new_laptop(folder, tmp_path):
    file, new = tmp_path / "our club.sqlite3", tmp_path / "new"
    assert cardnight("backup", file, "--data", folder).returncode == 0
    assert "Restored Example Senior Center" in cardnight("restore", file, "--data", new).stdout
    assert everything_in(new / "club.sqlite3") == clubs.everything()
    done = cardnight("audit", "--data", new)
    assert (done.returncode, done.stdout) == (
        0,
        "Nights checked: 2. Games replayed: 4. Faults: 0.\n",
    )


def test_a_backup_can_replace_a_damaged_club(folder, tmp_path):
    file = shutil.copy(folder / "club.sqlite3", tmp_path / "backup.sqlite3")
    clubs.damage(folder / "club.sqlite3")
    damaged = (folder / "club.sqlite3").read_bytes()
    done = cardnight("audit", "--data", folder)
    assert (done.returncode, "damaged" in done.stderr) == (1, True)

    assert cardnight("restore", file, "--data", folder).returncode == 0
    assert everything_in(folder / "club.sqlite3") == clubs.everything()
    assert [each.read_bytes() for each in folder.glob("damaged_*")] == [damaged]


def test_the_audit_fails_on_a_fault_and_says_where_it_is(folder):
    clubs.sql(folder / "club.sqlite3", "UPDATE tournaments_sitting SET payout = 5 WHERE won")
    done = cardnight("audit", "--data", folder)
    assert done.returncode == 1
    assert "table 1, game 1: “payout” for Ada Example is stored as 5" in done.stdout


def test_a_backup_cant_overwrite_the_club_itself(folder):
    done = cardnight("backup", folder / "club.sqlite3", "--data", folder)
    assert (done.returncode, "Choose another name" in done.stderr) == (1, True)


def test_a_mistyped_folder_is_not_taken_for_a_new_club(tmp_path):
    done = cardnight("backup", tmp_path / "file", "--data", tmp_path / "typo")
    assert (done.returncode, "There is no club" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_new_version_makes_one_backup_and_one_upgrade_with_the_same_totals(folder, tmp_path):
    path = clubs.next_version(tmp_path / "newer")
    for _ in range(2):
        assert cardnight("audit", "--data", folder, PYTHONPATH=path).returncode == 0

    [backup] = folder.glob("backups/*before-an-upgrade.sqlite3")
    upgraded = "SELECT count(*) FROM sqlite_master WHERE name = 'tournaments_later'"
    assert clubs.sql(backup, upgraded) + clubs.sql(folder / "club.sqlite3", upgraded) == [
        (0,),
        (1,),
    ]
    assert everything_in(folder / "club.sqlite3") == clubs.everything()

    assert cardnight("restore", backup, "--data", folder, PYTHONPATH=path).returncode == 0
    assert clubs.sql(folder / "club.sqlite3", upgraded) == [(1,)]


def test_an_emptied_file_does_not_pass_the_audit(folder):
    (folder / "club.sqlite3").write_bytes(b"")
    done = cardnight("audit", "--data", folder)
    assert (done.returncode, "There is no club" in done.stderr) == (1, True)


def test_a_dry_run_makes_no_club(tmp_path):
    (names := tmp_path / "names.txt").write_text("Ada Example")
    done = cardnight("import-players", names, "--dry-run", "--data", tmp_path / "typo")
    assert (done.stdout, "There is no club" in done.stderr) == ("Ada Example\n", True)
    assert list(tmp_path.iterdir()) == [names]


def test_manage_py_backs_up_before_it_migrates(folder, tmp_path):
    manage = (sys.executable, "-P", "-m", "django")
    env = {"CARDNIGHT_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "cardnight.settings"}
    env["PYTHONPATH"] = clubs.next_version(tmp_path / "newer")
    for _ in range(2):
        assert cardnight("migrate", command=manage, **env).returncode == 0
    assert len(list(folder.glob("backups/*before-an-upgrade.sqlite3"))) == 1
