"""Every view is for the desk alone, unless it is listed here."""

import re

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path

from tests import cast
from tests.routes import routes
from tournaments.views.access import MOST_BYTES_FROM_THE_HALL

DOORS = {"home", "pair", "type-code", "tablet", "outbox"}
PRACTICE = {"practice", "practice-clear", "practice-move", "practice-rules", "practice-start"}
TABLE = {
    "call-organizer",
    "choose-game",
    "count-at-table",
    "count-cards",
    "entry",
    "just-winners",
    "more",
    "not-playing",
    "record",
    "referee",
    "score-sheet",
    "start-game",
    "table",
    "table-icon",
    "table-rules",
    "table-standings",
    "undo",
    "use-new-seats",
    "say-dealt",
    "unlisted",
}
OPEN_TO = {
    "unpaired": set(),
    "practice": PRACTICE,
    "board": PRACTICE | {"board"},
    "table": PRACTICE | TABLE,
}
ONLY_AT_THE_LAPTOP = {
    "back-up",
    "choose-backup",
    "connect-desk",
    "download-backup",
    "open-backup",
    "open-firewall",
    "quit",
    "restore",
    "second-folder",
    "settle-stick-news",
}
ACROSS_THE_HALL = {"REMOTE_ADDR": "192.0.2.9"}
PRIVATE = re.compile(r"Example\b(?! Senior)|\$\d")  # one of the cast, or an amount

urlpatterns = [path("forgotten/", lambda _: HttpResponse()), path("", include("cardnight.urls"))]


@pytest.fixture(autouse=True)
def _a_night_with_results(night, data_folder):
    cast.win(night, "Ada")


def device(role, table=1):
    return Client() if role == "unpaired" else cast.paired(role, table if role == "table" else None)


def answers(client, route, night, **extra):
    url = route.path(night_id=night.pk)
    return client.get(url, **extra), client.post(url, **extra)


@pytest.mark.parametrize("role", OPEN_TO)
def test_a_role_is_let_into_just_what_is_listed_and_the_rest_tells_nothing(night, role):
    client, let_in = device(role), set()
    for route in routes():
        for answer in answers(client, route, night):
            if answer.status_code == 403:
                assert not PRIVATE.search(answer.text), route.pattern
            else:
                let_in.add(route.name)
    assert let_in - DOORS == OPEN_TO[role]


def test_every_view_is_open_to_the_desk():
    assert [each.name for each in routes() if "desk" not in getattr(each.view, "roles", ())] == []


def test_a_view_that_names_no_role_is_closed_even_to_the_desk(desk, settings):
    settings.ROOT_URLCONF = __name__
    assert desk.get("/forgotten/").status_code == 403


def test_a_tablet_is_refused_everything_at_another_table(night):
    client = device("table", 2)
    for route in routes():
        if route.pattern.startswith("/table/"):
            statuses = {answer.status_code for answer in answers(client, route, night)}
            assert statuses - {405} == {403}, route.pattern


def test_a_tablet_is_shown_nobody_from_another_table(night, tablet):
    for route in routes():
        page = tablet.get(route.path(night_id=night.pk), follow=True)
        assert not re.search(r"\b(Eli|Fay|Gus|Hal)\b", page.text), route.pattern


def test_the_ways_in_show_no_name_and_no_amount(night, client):
    for route in routes():
        if route.name in DOORS:
            assert not any(PRIVATE.search(each.text) for each in answers(client, route, night))


def test_the_practice_table_shows_no_real_player(night):
    client = device("practice")
    client.post("/practice/start/", {"game": night.game})
    for route in routes():
        page = client.get(route.path(night_id=night.pk), follow=True)
        assert "Ada Example" not in page.text, route.pattern


def test_the_board_takes_no_change():
    assert device("board").post("/board/").status_code == 405


def test_what_must_not_be_overheard_is_refused_to_a_desk_across_the_hall(night, desk):
    refused = {
        route.name
        for route in routes()
        if desk.get(route.path(night_id=night.pk), **ACROSS_THE_HALL).status_code == 403
    }
    assert refused == ONLY_AT_THE_LAPTOP


def test_no_view_takes_a_form_without_its_csrf_token(night):
    desk = cast.paired(enforce_csrf_checks=True)
    for route in routes():
        assert desk.post(route.path(night_id=night.pk)).status_code == 403, route.pattern


@pytest.mark.parametrize("number", [0, 999])
def test_no_number_in_a_link_breaks_a_page(desk, number):
    for route in routes():
        if parts := re.findall(r"<int:(\w+)>", route.pattern):
            url = route.path(**dict.fromkeys(parts, number))
            assert desk.get(url).status_code < 500, url
            assert desk.post(url).status_code < 500, url


@pytest.mark.parametrize(("role", "url"), [("unpaired", "/code/"), ("table", "/table/1/record/")])
def test_only_a_desk_may_send_anything_large(role, url):
    answer = device(role).post(url, {"code": "1" * MOST_BYTES_FROM_THE_HALL})
    assert answer.status_code == 413
    assert "100 KB" in answer.text
