import pytest
from django.core.management import CommandError, call_command

from tests.server import cardnight
from tests.tournaments.calc.roster.lists import ANSWERS, SAMPLES, workbook
from tournaments.models import Player

pytestmark = pytest.mark.django_db


@pytest.fixture
def run(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "list").write_bytes(data)
        call_command("import_players", tmp_path / "list", *options)
        return capsys.readouterr()

    return run


def test_the_real_command_prints_only_new_names_and_twice_adds_nobody(tmp_path):
    arguments = ("import-players", SAMPLES / "typed-list.txt", "--data", tmp_path)
    first, second = cardnight(*arguments, LC_ALL="C", PYTHONUTF8="0"), cardnight(*arguments)
    assert first.stdout.splitlines() == ANSWERS["typed-list.txt"]
    assert "Row 7, “Agnes Whitlock”, was skipped" in first.stderr
    assert (second.returncode, second.stdout) == (0, "")
    assert "0 new players, 5 already on the list" in second.stderr


def test_a_dry_run_saves_nothing(run):
    assert run(b"Doris Feld", "--dry-run").out == "Doris Feld\n"
    assert not Player.objects.exists()


def test_unclear_columns_are_named_and_can_be_given(run):
    with pytest.raises(CommandError, match=r"columns A and C hold.*--columns"):
        run(b"Feld,7,Doris")
    with pytest.raises(CommandError, match="--columns takes name, first"):
        run(b"Feld,7,Doris", "--columns=surname")
    assert run(b"Feld,7,Doris", "--columns=last,skip,first").out == "Doris Feld\n"


def test_a_choice_of_sheets_is_named_and_can_be_made(run):
    book = workbook(Now=[["Name"], ["Doris Feld"]], Before=[["Name"], ["Alvin Boone"]])
    with pytest.raises(CommandError, match="“Now” or “Before”"):
        run(book)
    assert run(book, "--sheet=Before").out == "Alvin Boone\n"


def test_a_missing_file_and_a_list_with_no_names_fail(run, tmp_path):
    with pytest.raises(CommandError, match="can't be read"):
        call_command("import_players", tmp_path / "missing.csv")
    with pytest.raises(CommandError, match="No names"):
        run(b"Name,Phone")
