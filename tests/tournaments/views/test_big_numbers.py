"""A number too big for the database gets an ordinary answer, in every address and form."""

import re
from itertools import product
from string import digits
from urllib.parse import urlsplit

import pytest
from django.db import connection, transaction
from django.urls import resolve
from django.utils.datastructures import MultiValueDict

from tests import cast
from tests.pages import Page
from tests.routes import routes
from tournaments.models import Group, Money

TOO_BIG = 2**63 if connection.vendor == "sqlite" else 2**31


@pytest.fixture
def parts(desk, data_folder):
    """What makes addresses lead somewhere. Table 1 is in a game, and table 2 is between games."""
    Group.objects.update(other_games=True, money=Money.DESK)
    night = cast.playing_night(4, 4)
    game, visit = cast.lose(night, "Ada").game, cast.visit(night, "Eli")
    cast.win(night, "Eli", at=2)
    desk.raise_request_exception = False
    ids = {"night_id": night.pk, "visit_id": visit.pk, "player_id": visit.player_id}
    return ids | {"key": game.key, "kind": "winner"}


@pytest.fixture
def fields_read(monkeypatch):
    """The names that a view has looked for, including those that its page isn't showing."""
    names = set()

    def noting(look_up):
        return lambda sent, name, *rest: names.add(name) or look_up(sent, name, *rest)

    for method in ("__getitem__", "__contains__", "getlist"):
        monkeypatch.setattr(MultiValueDict, method, noting(getattr(MultiValueDict, method)))
    return names


def send(desk, method, url, fields=None):
    with transaction.atomic():
        response = getattr(desk, method)(url, fields)
        transaction.set_rollback(True)
    return response


def presses(desk, url):
    """The address itself and each button on its page, as (method, url, button, fields)."""
    yield from (("get", url, "", {}), ("post", url, "", {}))
    response = send(desk, "get", url)
    is_a_page = response["Content-Type"].startswith("text/html")
    for method, action, fields in Page(url, response).forms if is_a_page else ():
        values = {each["name"]: each.get("value") or "1" for each in fields}
        buttons = {each["name"] for each in fields if each["type"] in ("button", "submit")}
        for pressed in sorted(buttons) or [""]:
            sent = {name: values[name] for name in values.keys() - (buttons - {pressed})}
            yield method, urlsplit(action).path, pressed, sent


def test_in_an_address_there_is_no_such_page(desk, parts):
    for route in routes():
        for part, ask in product(re.findall(r"<int:(\w+)>", route.pattern), (desk.get, desk.post)):
            url = route.path(**parts | {part: TOO_BIG})
            response = ask(url)
            assert (response.status_code, "no such page" in response.text) == (404, True), url


def test_in_a_field_it_breaks_nothing(desk, parts, fields_read):
    pages = [route.path(**parts) for route in routes() if ".pdf" not in route.pattern]
    ways = {
        (method, resolve(url).route, button): (url, usual)
        for page in [*pages, "/table/2/"]
        for method, url, button, usual in presses(desk, page)
    }
    statuses = {}
    for (method, route, _), (url, usual) in ways.items():
        fields_read.clear()
        send(desk, method, url, usual)
        for name in sorted(fields_read - {"csrfmiddlewaretoken"}):
            field = method, route, name.rstrip(digits)
            if field not in statuses and usual.get(name, "1").isdigit():
                statuses[field] = send(desk, method, url, usual | {name: TOO_BIG}).status_code
    assert {"player", "sit-out", "shown", "seat-", "night"} <= {name for *_, name in statuses}
    assert [field for field, status in statuses.items() if status >= 500] == []
