import re

import pytest
from django.db import connection
from django.urls import reverse

from tests import cast
from tests.clubs import on_postgresql
from tests.pages import words_on
from tests.pdfs import text_of
from tests.routes import routes
from tests.server import ROOT
from tournaments.actions import nights
from tournaments.actions.players import add_player
from tournaments.calc.surnames import surname_first
from tournaments.models import Club, Visit

# In order. As typed, they would sort as Ann, Anna, Zoë, bea, Ángel, Émile.
NAMES = ["Ángel Young", "Ann Smith-Jones", "Anna Smith", "bea van Dam", "Émile Özel", "Zoë Abbot"]


@pytest.fixture
def room(club):
    """They joined and checked in backwards, and sit at table 2 in the order of their names."""
    night = nights.open_night(tables=2)
    for seat, name in reversed(list(enumerate(NAMES, 1))):
        Visit.objects.create(
            night=night, player=add_player(name), table=cast.table(night, 2), seat=seat
        )
    for seat in (1, 2):
        Visit.objects.create(
            night=night, player=cast.player(seat), table=cast.table(night), seat=seat
        )
    return nights.start_play(night)


def test_every_page_sheet_and_spreadsheet_lists_names_in_one_order(desk, room, data_folder):
    cast.win(room, "Ángel", "Ann", "Anna", "bea", "Émile", "Zoë", at=2)
    ben = cast.visit(room, "Ben")
    ids = {"night_id": room.pk, "visit_id": ben.pk, "player_id": ben.player_id}
    pages = {
        each.name: words_on(desk.get(each.path(**ids)))
        for each in routes()
        if not each.name.startswith(("print-", "download-", "export"))
    }
    for sheet in ("sign-in-sheet", "seats-by-name", "standings", "payout-sheet"):
        pages[sheet] = text_of(desk.get(f"/print/{room.pk}/{sheet}.pdf").content)
    for name in ("players", "standings", "payouts", "attendance"):
        pages[f"{name}.csv"] = desk.get(f"/reports/spreadsheets/{name}.csv").text
    lists = {
        page: sorted(NAMES, key=text.index)
        for page, text in pages.items()
        if all(name in text for name in NAMES)
    }
    assert {"players", "pay-out", "awards", "newsletter", "seats-by-name"} <= set(lists)
    assert [page for page, names in lists.items() if names != NAMES] == []


def test_no_query_sorts_by_a_name_as_it_was_typed():
    by_spelling = re.compile(r"order_by\([^)]*(label|name|goes_by)\"")
    sources = (ROOT / "tournaments").rglob("*.py")
    assert [each.name for each in sources if by_spelling.search(each.read_text("utf-8"))] == []


@on_postgresql
def test_postgresql_sorts_names_letter_by_letter_whatever_its_language(db):
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, "tournaments_player")
    assert [each.collation for each in columns if each.name == "key"] == ["C"]


@pytest.mark.parametrize("sheet", ["sign-in-sheet", "seats-by-name"])
def test_the_sheets_for_the_door_print_by_surname_once_that_is_chosen(desk, room, sheet):
    back = {"referer": reverse("print")}
    page = desk.post(reverse("name-order"), {"order": "surname"}, follow=True, headers=back)
    assert "Names print by surname" in words_on(page)
    text = text_of(desk.get(f"/print/{room.pk}/{sheet}.pdf").content)
    turned = [
        "Abbot, Zoë",
        "Example, Ben",
        "Özel, Émile",
        "Smith, Anna",
        "Smith-Jones, Ann",
        "van Dam, bea",
        "Young, Ángel",
    ]
    assert sorted(turned, key=text.index) == turned
    assert ("Abbot, Zoë 2 6" in text) == (sheet == "seats-by-name")
    assert (
        "Choose first name or surname."
        in desk.post(reverse("name-order"), follow=True, headers=back).text
    )
    assert Club.objects.get().name_order == "surname"


@pytest.mark.parametrize(
    ("label", "turned"),
    [
        ("Mary Jo Pike", "Pike, Mary Jo"),
        ("Mary Smith (Molly) (2)", "Smith, Mary (Molly) (2)"),
        ("Walter Reed, Jr.", "Reed, Walter, Jr."),
        ("Walter Reed III", "Reed, Walter, III"),
        ("Rosa de la Cruz", "de la Cruz, Rosa"),
        ("Jill St. John", "St. John, Jill"),
        ("José Ortega y Gasset", "Ortega y Gasset, José"),
        ("Van Morris", "Morris, Van"),
        ("Dr. Patel", "Patel, Dr."),
        ("Smith, Mary", "Smith, Mary"),
        ("Dot", "Dot"),
        ("Dot (2)", "Dot (2)"),
        ("(Dot)", "(Dot)"),
        ("王秀英", "王秀英"),
    ],
)
def test_a_name_is_turned_round_at_its_surname(label, turned):
    assert str(surname_first(label)) == turned
