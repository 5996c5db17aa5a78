from datetime import time

import pytest

from games.catalogue import GAMES
from tests import cast
from tournaments.calc.locality import paper_for
from tournaments.models import Club, Group

FIRST = {"name": "O'Brien & <b>Co", "tables": 3, "chairs": 7, "seat_2_is_on": "right", "winners": 2}


def as_shown(*forms):
    """What a browser would send if nothing were touched."""
    values = {field.html_name: field.value() for form in forms for field in form}
    return {name: value for name, value in values.items() if value is not None}


def test_a_new_desk_is_led_to_the_first_run_and_offered_a_backup(db):
    page = cast.paired().get("/tonight/", follow=True)
    assert page.redirect_chain == [("/first-run/", 302)]
    assert "/first-run/restore/" in page.text


def test_the_first_run_founds_the_club_where_the_laptop_is(db, monkeypatch):
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: "Europe/London")
    desk = cast.paired()
    page = desk.post("/first-run/", FIRST, follow=True)
    club, group = Club.objects.get(), Group.objects.get()
    assert (group.tables, group.chairs, club.time_zone, club.paper) == (3, 7, "Europe/London", "a4")
    assert group.rules(group.game).items() >= {"winners": 2, "seat_2_is_on": "right"}.items()
    assert "O&#x27;Brien &amp; &lt;b&gt;Co is ready, on London time" in page.text
    desk.post("/first-run/", FIRST | {"name": "Another"})
    assert Club.objects.get().name == FIRST["name"]


@pytest.mark.parametrize("zone", [None, "Nowhere/Special"])
def test_a_laptop_that_does_not_know_its_zone_still_starts(db, monkeypatch, zone):
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: zone)
    cast.paired().post("/first-run/", FIRST)
    assert Club.objects.get().time_zone == "UTC"


@pytest.mark.parametrize(
    ("zone", "paper"),
    [
        ("America/Phoenix", "letter"),
        ("Pacific/Honolulu", "letter"),
        ("Etc/UTC", "letter"),
        ("America/Argentina/Salta", "a4"),
        ("Australia/Perth", "a4"),
    ],
)
def test_paper_goes_by_the_time_zone(zone, paper):
    assert paper_for(zone) == paper


@pytest.mark.parametrize(
    ("wrong", "sentence"),
    [
        ({"name": "  "}, "Give the club a name."),
        ({"name": "x" * 81}, "at most 80 characters"),
        ({"tables": "0"}, "from 1 to 60"),
        ({"chairs": "lots"}, "from 2 to 12"),
        ({"winners": "3"}, "Choose one of these."),
    ],
)
def test_a_bad_first_run_says_why_and_keeps_what_was_typed(db, wrong, sentence):
    page = cast.paired().post("/first-run/", FIRST | wrong)
    assert sentence in page.text
    assert as_shown(page.context["form"])["seat_2_is_on"] == "right"
    assert not Club.objects.exists()


def settings_now():
    return Group.objects.values().get() | Club.objects.values().get()


def test_settings_change_only_what_was_changed(desk, night):
    before = settings_now()
    shown = as_shown(desk.get("/settings/club/").context["form"])
    changes = {"tie_break": True, "time_zone": "America/Phoenix", "ends_at": time(21, 30)}
    desk.post("/settings/club/", shown | changes)
    assert settings_now() == before | changes
    night.refresh_from_db()
    assert not night.tie_break  # play had started


@pytest.mark.parametrize("wrong", [{"time_zone": "Mars"}, {"ends_at": "18:00"}, {"game": "snap"}])
def test_bad_settings_change_nothing(desk, wrong):
    shown = as_shown(desk.get("/settings/club/").context["form"])
    page = desk.post("/settings/club/", shown | {"name": "New name"} | wrong)
    assert "Nothing was saved" in page.text
    assert 'value="New name"' in page.text
    assert Club.objects.get().name == "Example Senior Center"


def test_house_rules_apply_from_the_next_game(desk, night):
    page = desk.get("/settings/rules/")
    assert "Oh Hell" not in page.text
    cast.lose(night, "Ben")
    desk.post("/settings/rules/", as_shown(*page.context["forms"]) | {"pass-the-trash-winners": 2})
    assert cast.win(night, "Ada").game.rules["winners"] == 1
    assert cast.win(night, "Ada").game.rules["winners"] == 2


def test_every_games_rules_come_back_from_the_form_as_they_went_in(desk):
    Group.objects.update(other_games=True)
    shown = as_shown(*desk.get("/settings/rules/").context["forms"])
    assert "from 1 to 1,000" in desk.post("/settings/rules/", shown | {"rummy-hands": 0}).text
    assert Group.objects.get().house_rules == {}
    desk.post("/settings/rules/", shown)
    assert Group.objects.get().house_rules == {
        slug: {key: rule.default for key, rule in game.rules_type.own().items()}
        for slug, game in GAMES.items()
    }
