import re

import pytest

from tests import cast, groups
from tests.pages import Page, rows, words_on
from tests.routes import routes
from tests.tournaments.views.desk.forms import send
from tournaments.actions.club import change_club
from tournaments.models import Club, Group


def test_a_club_with_one_group_hears_of_groups_once_and_never_of_drives(desk, data_folder):
    groups.thursdays()
    night = cast.playing_night(4)
    ids = {"night_id": night.pk, "player_id": cast.player(0).pk, "group_id": cast.group().pk}
    said = {}
    for route in routes():
        if not route.name.startswith(("pair", "print-", "add-group")):
            page = desk.get(route.path(**ids))
            if page.status_code == 200 and "text/html" in page["Content-Type"]:
                said[route.name] = re.findall(r"(?i)\bgroups?\b|euchre", words_on(page))
    assert {"seasons", "reports", "player", "pay-out", "money-settings", "help"} <= set(said)
    assert {name: found for name, found in said.items() if found} == {
        "club-settings": ["euchre", "group"]
    }


def test_a_new_group_starts_afresh_in_the_clubs_currency(desk):
    groups.thursdays()
    Group.objects.update(currency="pound", coin=20, door_fee=100, seat_2_is_on="right")
    page = groups.add(desk, "O'Neil <b>& Co", "knock-rummy")
    assert "O'Neil <b>& Co is added." in words_on(page)
    assert "Knock Rummy" in words_on(page)
    first, new = Group.objects.all()
    assert (first.name, first.door_fee, first.club.name) == (
        "Thursday Cards",
        100,
        "Example Senior Center",
    )
    assert (new.currency, new.coin, new.door_fee, new.seat_2_is_on) == ("pound", 10, 0, "right")
    assert rows(desk.get("/settings/groups/"))[1:] == [
        ["Thursday Cards", "Pass the Trash", "Thursday", "Change Thursday Cards"],
        ["O'Neil <b>& Co", "Knock Rummy", "Tuesday", "Change O'Neil <b>& Co"],
    ]


@pytest.mark.parametrize(
    ("wrong", "sentence"),
    [
        ({"name": " "}, "Give the group a name."),
        ({"name": "x" * 81}, "at most 80 characters"),
        ({"name": "thursday  cards"}, "Give the two groups different names."),
        ({"game": "points"}, "Choose one of these."),
        ({"weekday": 7}, "Choose a day from the list."),
    ],
)
def test_a_bad_group_says_why_and_changes_nothing(desk, wrong, sentence):
    assert sentence in words_on(groups.add(desk, **wrong))
    assert Group.objects.get().name == "Example Senior Center"


def test_a_second_press_adds_no_second_group_and_no_two_share_a_name(desk):
    for _ in range(2):
        groups.add(desk, seen=0, weekday=0)
    assert "already a group called Tuesday Euchre" in words_on(groups.add(desk, "TUESDAY euchre"))
    first, new = Group.objects.all()
    page = desk.post(f"/settings/groups/{first.pk}/", {"name": "Tuesday Euchre"})
    assert "already a group called Tuesday Euchre" in words_on(page)
    assert new.get_weekday_display() == "Monday"


def test_only_a_group_with_nothing_on_record_can_be_removed(desk):
    groups.thursdays()
    thursday, tuesday = groups.two_groups()
    page = desk.post(f"/settings/groups/{thursday.pk}/", {"remove": ""}, follow=True)
    assert "has nights or payments on record" in words_on(page)
    old_page = desk.get("/settings/money/", {"group": tuesday.pk})
    page = desk.post(f"/settings/groups/{tuesday.pk}/", {"remove": ""}, follow=True)
    assert "Tuesday Cards is removed." in words_on(page)
    assert "That group has been removed." in words_on(send(desk, old_page, coins=5))
    assert (Group.objects.get().name, Group.objects.get().coins) == ("Example Senior Center", 3)


def test_a_form_acts_on_the_group_that_its_page_showed(desk):
    made_before = desk.get("/settings/money/")
    thursday, tuesday = groups.two_groups()
    made_for_tuesday = desk.get("/settings/money/", {"group": tuesday.pk})
    made_for_tuesday.request["QUERY_STRING"] = ""
    send(desk, made_before, coins=4, currency="dollar")
    assert desk.get("/print/").context["group"] == thursday
    send(desk, made_for_tuesday, coins=5, currency="dollar")
    assert [each.coins for each in Group.objects.all()] == [4, 5]


def test_one_groups_settings_leave_anothers_night_and_seasons_alone(desk):
    thursday, tuesday = groups.two_groups()
    ended = thursday.seasons.create(name="Old", first_day="2020-01-01", last_day="2020-02-01")
    night = cast.seated_night(4)
    before = groups.all_about(thursday)
    send(desk, desk.get("/settings/money/", {"group": tuesday.pk}), coins=5, currency="euro")
    change_club(tuesday, tie_break=not tuesday.tie_break, name="Elm Street", paper="a4", chairs=5)
    ended.refresh_from_db()
    assert (groups.all_about(thursday), ended.tie_break) == (before, None)
    assert (Club.objects.get().paper, night.group.coins) == ("a4", 3)
    assert Group.objects.last().title == "Elm Street · Tuesday Cards"


def test_an_only_group_keeps_the_clubs_name(club):
    change_club(cast.group(), name="Elm Street")
    assert cast.group().title == "Elm Street"


def test_the_switch_keeps_the_page_unless_that_is_the_other_groups_night(desk):
    thursday, tuesday = groups.two_groups()
    night = cast.seated_night(4)
    desk.get("/print/", {"group": tuesday.pk})
    for page, leads_to in [("/seasons/",) * 2, (f"/tonight/{night.pk}/play/", "/tonight/open/")]:
        shown = desk.get(page, follow=True)
        assert f"{leads_to}?group={tuesday.pk}" in Page(page, shown).links
    assert desk.get("/seasons/").context["group"] == thursday


def test_every_page_opens_for_a_new_euchre_group_while_thursday_plays(desk, data_folder):
    groups.thursdays()
    night = cast.playing_night(4)
    groups.add(desk)
    euchre = Group.objects.last()
    ids = {"night_id": night.pk, "player_id": cast.player(0).pk, "group_id": euchre.pk}
    said = {}
    for route in routes():
        if not route.name.startswith("pair"):
            page = desk.get(route.path(**ids), {"group": euchre.pk})
            if page.status_code == 200 and "text/html" in page["Content-Type"]:
                said[route.name] = words_on(page)
    assert "Pass the Trash" in said["table"]
    assert "Thursday Cards" in said["pay-out"]
    for name in ("past-nights", "seasons", "season-dates", "night-totals", "newsletter", "print"):
        assert not re.search("2025|Spring|Ada", said[name]), name
