import csv
from datetime import date, datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests import cast
from tests.tournaments.calc.roster.lists import preview
from tournaments.actions.players import add_player
from tournaments.calc.person import Person
from tournaments.models import Season

SHEETS = "/reports/spreadsheets/"
AWKWARD = [
    Person("=1+1", "@Home", "+1 555 555 0100"),
    Person("José Muñoz", phone="01632960123", email="jm@example.org"),
    Person("王秀英"),
]


def cells(response):
    return list(load_workbook(BytesIO(response.content)).active.iter_rows())


def table(response):
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines()))


@pytest.fixture
def played(club):
    cast.win(cast.playing_night(3, day=date(2025, 3, 6)), "Ben")


def test_a_workbook_has_dates_as_dates_and_amounts_as_numbers(desk, played):
    headings, ada, ben, _ = cells(desk.get(SHEETS + "payouts.xlsx"))
    assert [cell.value for cell in headings][5:7] == ["Buy-ins", "Winnings"]
    assert ada[0].value.date() == date(2025, 3, 6)
    assert [cell.value for cell in ada[1:]] == ["Ada Example", 2, 1, 0, 0.3, 0, 0, 0, -0.3, 0]
    assert (ben[9].value, ben[9].number_format) == (0.6, "#,##0.00")


@pytest.mark.parametrize("name", ["standings", "payouts", "attendance", "months", "nights"])
def test_both_formats_hold_the_same_figures_even_with_no_rows(desk, played, name):
    def same(text, value):
        if isinstance(value, int | float):
            return float(text) == value
        return text == str(value.date() if isinstance(value, datetime) else value or "")

    text, book = table(desk.get(f"{SHEETS}{name}.csv")), cells(desk.get(f"{SHEETS}{name}.xlsx"))
    assert len(text) > 1
    for line, row in zip(text, book, strict=True):
        assert all(same(each, cell.value) for each, cell in zip(line, row, strict=True))
    assert len(cells(desk.get(f"{SHEETS}{name}.xlsx?first_day=2026-01-01"))) == 1


def test_standings_as_csv(desk, played):
    assert table(desk.get(SHEETS + "standings.csv"))[1:3] == [
        ["1", "Ben Example", "1", "100.00", "1", "1", "", "0.30", "0.90", "0.60"],
        ["2", "Ada Example", "0", "25.00", "1", "1", "", "0.30", "0.00", "-0.30"],
    ]


def test_names_and_phone_numbers_stay_text(desk):
    for person in [*AWKWARD, Person("Zed;=1+1")]:
        add_player(*person)
    book = cells(desk.get(SHEETS + "players.xlsx"))
    assert [(c.value, c.data_type) for c in book[1][:3]] == [(t, "s") for t in AWKWARD[0][:3]]
    assert book[2][2].value == "01632960123"
    response = desk.get(SHEETS + "players.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert [row[:3] for row in table(response)[1:4]] == [
        ["'=1+1", "'@Home", "'+1 555 555 0100"],
        ["José Muñoz", "", "'01632960123"],
        ["Zed;'=1+1", "", ""],
    ]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_list_of_players_can_be_imported_again(desk, kind):
    for person in AWKWARD:
        add_player(*person)
    assert [n.person for n in preview(desk.get(f"{SHEETS}players.{kind}").content).new] == AWKWARD


def test_the_file_is_named_for_its_season(desk):
    Season.objects.create(
        group=cast.group(),
        name='Spring "25"/26',
        first_day="2025-03-01",
        last_day="2025-05-31",
    )
    named = desk.get(SHEETS + "standings.xlsx")["Content-Disposition"]
    assert named == 'attachment; filename="standings-spring-2526.xlsx"'


def test_the_list_with_phone_numbers_is_saved_only_on_the_laptop(club):
    second_desk = cast.paired(REMOTE_ADDR="192.0.2.7")
    assert second_desk.get(SHEETS + "players.csv").status_code == 403
    assert second_desk.get(SHEETS + "standings.csv").status_code == 200
    assert "players.csv" not in second_desk.get(SHEETS).text
