import re

import pytest
from django.core.management import CommandError, call_command

from tests.server import cardnight
from tests.tournaments.calc.roster.lists import ANSWERS, SAMPLES, workbook
from tournaments.calc.roster import Column
from tournaments.models import Player
from tournaments.queries.players import likely_duplicates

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
    first, second = (
        cardnight(*arguments, LC_ALL="C", PYTHONUTF8="0"),
        cardnight(*arguments, "-v", 0),
    )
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
    with pytest.raises(CommandError, match="--columns: A column can hold name, first"):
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


def test_what_the_screen_would_ask_about_waits_for_a_flag(run):
    run(b"Name,Phone\nElizabeth Norgaard,555-0100")
    listed = b"Name,Phone,Spouse\nBetsy Norgaard,,\nElizabeth Norgaard,555-0199,Nils Norgaard"
    waiting = run(listed, "--leave-out-unsure")
    assert waiting.out == ""
    assert "This may be Elizabeth Norgaard, whom you have." in waiting.err
    assert Player.objects.get().phone == "555-0100"
    done = run(listed, "--add-held", "--update")
    assert done.out == "Betsy Norgaard\nNils Norgaard\n"
    assert Player.objects.get(name="Elizabeth Norgaard").phone == "555-0199"


def test_with_no_flag_a_near_match_is_added_and_reported_and_a_namesake_is_not(run):
    run(b"Name,Goes by,Member no\nElizabeth Norgaard,,\nMary Smith,Peg,\nHomer Tasker,,7")
    listed = b"Name,Goes by,Member no\nBetsy Norgaard,,\nMary Smith,Molly,\nHomer Tasker,,8"
    done = run(listed)
    assert done.out == "Betsy Norgaard\nMary Smith\n"
    assert re.search("Betsy Norgaard: This may be Elizabeth Norgaard.*merge them", done.err)
    assert re.search("Homer Tasker: This may be Homer Tasker.*Not added", done.err)
    assert run(listed).out == ""
    assert {each.one.person.name for each in likely_duplicates()} >= {"Betsy Norgaard"}


def test_help_lists_its_own_flags_and_formats_and_makes_no_club(tmp_path):
    said = cardnight("import-players", "--help", "--data", tmp_path / "club").stdout
    flags = "--add-held --columns --data --dry-run --help --leave-out-unsure --sheet --update"
    assert set(re.findall(r"--[a-z-]+", said)) == set(flags.split())
    assert all(each in said for each in (".xls,", ".xlsb", ".ods", ".vcf", "To:"))
    assert all(column in re.sub(r"-\s+", "-", said) for column in Column)
    assert not (tmp_path / "club").exists()
