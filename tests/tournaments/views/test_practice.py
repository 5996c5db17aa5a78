import re

import pytest
from django.apps import apps
from django.test import Client

from games.cardplay.practice import LESSONS
from games.cards import DECK
from tests import cast
from tournaments.actions import practice
from tournaments.models import Device, Group, Night

TRASH = "pass-the-trash"


@pytest.fixture
def phone(night, monkeypatch):
    monkeypatch.setattr(practice, "_seed", lambda: 3)
    return cast.paired("practice")


def start(client, game=TRASH):
    return client.post("/practice/start/", {"game": game}, follow=True)


def move(client, step, move="next"):
    referer = {"Referer": "/practice/"}
    sent = {"step": step, "move": move}
    return client.post("/practice/move/", sent, follow=True, headers=referer)


def pages_to_the_end(client):
    page = start(client)
    while choices := page.context["scene"].choices:
        yield page
        page = move(client, page.context["step"], choices[0].move)
    yield page


def cards_in(page):
    return {card for card in DECK if card.name in page.text}


@pytest.mark.parametrize(
    ("role", "table", "way_back"),
    [("desk", None, "the desk"), ("table", 2, "Table 2"), ("board", None, "the board")],
)
def test_any_paired_device_can_practice_and_go_back(night, role, table, way_back):
    page = start(cast.paired(role, table))
    assert "Practice · Round 1" in page.text
    assert f"Back to {way_back}" in page.text


def test_the_desks_code_opens_the_practice_table_and_nothing_else(night, desk):
    link = desk.get("/practice/invite/").context["link"]
    phone = Client()
    assert "Learn Damn" in phone.get(re.sub("^http://[^/]+", "", link), follow=True).text
    for path in ("/table/1/", "/practice/invite/"):
        assert phone.get(path).status_code == 403
    Night.objects.update(live=False)
    assert phone.get("/practice/").status_code == 403


def test_with_no_night_open_the_desk_says_how_to_get_a_code(desk):
    assert "Open tonight first" in desk.get("/practice/invite/").text


def test_a_whole_game_shows_no_member_and_no_money_and_changes_only_the_device(phone):
    def rows():
        models = apps.get_app_config("tournaments").get_models()
        return {model: list(model.objects.values()) for model in models if model is not Device}

    Group.objects.update(coins=1)
    before = rows()
    text = "".join(page.text for page in pages_to_the_end(phone))
    assert "Winner" in text
    assert not re.search(r"Example|\bAda\b|\$|¢|\bcents\b", text)
    assert rows() == before


def test_hidden_cards_never_reach_the_browser(phone):
    start(phone)
    page = move(phone, 0)
    assert sorted(card.rank for card in cards_in(page)) == ["10", "K"]
    assert cards_in(phone.get("/practice/?advice")) == cards_in(page)
    assert len(cards_in(start(phone, "damn"))) == 5  # a hand of four, and the top of the pile


@pytest.mark.parametrize("slug", LESSONS)
def test_the_seed_never_reaches_the_browser(tablet, slug):
    page = start(tablet, slug)
    assert str(Device.objects.get().practice["seed"]) not in page.text


def test_a_second_tap_moves_only_once(phone):
    start(phone)
    move(phone, 0)
    assert move(phone, 0).context["step"] == 1


def test_a_move_that_is_not_on_offer_changes_nothing(phone):
    start(phone)
    page = move(phone, 0, "hit")
    assert "do that now." in page.text
    assert page.context["step"] == 0


def test_only_a_game_with_a_lesson_can_be_started(phone):
    assert "Choose a game to practice." in start(phone, "rummy").text


def test_each_device_has_its_own_game(phone, tablet):
    start(phone)
    assert "Learn Damn" in tablet.get("/practice/").text


def test_a_game_that_can_no_longer_be_replayed_gives_way_to_a_new_one(phone):
    Device.objects.update(practice={"slug": TRASH, "rules": {}, "seed": 3, "moves": ["hit"]})
    assert "Learn Damn" in phone.get("/practice/rules/", follow=True).text
