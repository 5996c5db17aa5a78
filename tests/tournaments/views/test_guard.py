import socket

import pytest
from django.test import Client

FORM = "application/x-www-form-urlencoded"
LAPTOP = socket.gethostname().partition(".")[0]


@pytest.mark.parametrize(
    "host", ["192.168.1.23:8052", "10.0.0.7", "[fd00::2]:8052", "localhost", f"{LAPTOP}.local:8052"]
)
def test_any_ip_address_and_the_laptops_own_names_are_answered(client, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", ["example.org", "192.168.1.23.example.org", "localhost.example"])
def test_another_name_is_refused_even_to_the_desk(desk, host):
    response = desk.get("/", headers={"host": host})
    assert response.status_code == 400
    assert "doesn't answer to that name" in response.text


def test_another_name_can_be_allowed_by_a_setting(client, settings):
    settings.OTHER_HOSTS = ["cards.example.org"]
    assert client.get("/", headers={"host": "Cards.Example.org:8052"}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/no-such-page/"])
def test_pages_may_load_only_cardnights_own_files_and_cannot_be_framed(client, path):
    headers = client.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert set(policy.values()) == {"'none'", "'self'"}
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"
    assert "no-store" in headers["Cache-Control"]


def test_a_form_without_its_csrf_token_is_refused(db):
    assert Client(enforce_csrf_checks=True).post("/").status_code == 403


def test_an_overlong_link_is_refused_with_the_limit(client):
    response = client.get("/", {"name": "x" * 4000})
    assert response.status_code == 414
    assert "4,000" in response.text


@pytest.mark.parametrize("path", ["/pair/a%00b/", "/?name=a%00b"])
def test_a_link_with_a_null_character_is_refused(client, path):
    assert client.get(path).status_code == 400


def test_an_oversized_form_is_refused_with_the_limit(client):
    response = client.post("/", "name=" + "x" * 8_000_000, FORM)
    assert response.status_code == 413
    assert "8 MB" in response.text
