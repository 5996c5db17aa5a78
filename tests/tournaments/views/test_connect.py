import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests import cast
from tests.adapters import plug_in
from tournaments.actions import nights
from tournaments.calc.network import address_code
from tournaments.models import Club, Device, Invitation, WrongCode

WIFI, CABLE, ELSEWHERE = "192.168.1.23", "10.0.0.7", "192.168.1.99"


@pytest.fixture(autouse=True)
def _on_wifi_and_cable(monkeypatch):
    plug_in(monkeypatch, {"eth0": CABLE, "wlan0": WIFI})


def shown(response, name):
    return re.search(f'id="{name}">(.*?)<', response.text)[1]


def code_for(desk, number):
    return shown(desk.get(reverse("connect", args=[number])), "code")


def type_in(code, client=None, address=ELSEWHERE):
    return (client or Client()).post(reverse("type-code"), {"code": code}, REMOTE_ADDR=address)


def wrong(code):
    return f"{(int(code.replace(' ', '')) + 1) % 10**8:08}"


@pytest.mark.parametrize("between", [" ", "", "-"])
def test_the_code_on_the_desk_pairs_a_tablet_with_its_table(night, desk, client, between):
    assert type_in(code_for(desk, 2).replace(" ", between), client).url == "/table/2/"
    assert "Eli" in client.get("/table/2/").text
    assert client.get("/table/1/").status_code == 403
    assert "Table 2 tablet is connected" in desk.get(reverse("connect", args=[2])).text


def test_the_square_code_holds_the_tables_link_at_the_wifi_address(night, desk):
    page = desk.get(reverse("connect", args=[1]), headers={"host": "127.0.0.1:8052"})
    assert page.context["link"] == f"http://{WIFI}:8052{cast.link('table', 1)}"
    assert shown(page, "address") == f"http://{WIFI}:8052"


@pytest.mark.parametrize("typed", ["1234", "abcdefgh", "１２３４５６７８", "1" * 21, ""])
def test_a_slip_of_the_finger_is_explained_and_is_not_a_guess(night, typed):
    response = type_in(typed)
    assert "The code is eight digits" in response.text
    assert response.context["form"]["code"].value() == typed
    assert not WrongCode.objects.exists()


def test_ten_wrong_codes_make_that_device_wait_five_minutes(night, desk):
    code = code_for(desk, 1)
    for _ in range(10):
        assert "one of tonight" in type_in(wrong(code)).text
    assert "Wait 5 minutes" in type_in(code).text
    assert type_in(code, address="192.168.1.98").status_code == 302
    WrongCode.objects.update(at=timezone.now() - timedelta(minutes=5, seconds=1))
    assert type_in(code).status_code == 302


def test_wrong_codes_from_many_addresses_stop_typing_but_not_scanning(night, desk):
    code = code_for(desk, 1)
    for number in range(50):
        type_in(wrong(code), address=f"192.168.2.{number}")
    assert "Too many" in type_in(code).text
    assert WrongCode.objects.count() == 50
    assert cast.paired("table", 1).get("/table/1/").status_code == 200


def test_a_new_code_stops_the_old_code_and_link_but_not_the_tablet(desk, tablet):
    code, link = code_for(desk, 1), cast.link("table", 1)
    other = code_for(desk, 2)
    desk.post(reverse("renew-code", args=[1]))
    assert "one of tonight" in type_in(code).text
    assert Client().get(link).status_code == 403
    assert tablet.get("/table/1/").status_code == 200
    assert type_in(code_for(desk, 1)).url == "/table/1/"
    assert code_for(desk, 2) == other


def test_a_closed_nights_code_is_no_good(night, desk):
    code = code_for(desk, 1)
    nights.close_night(night)
    assert "one of tonight" in type_in(code).text
    assert "no code yet" in desk.get(reverse("connect", args=[1]), follow=True).text
    assert "Open tonight first" in desk.get(reverse("connect-board"), follow=True).text


def test_a_tablet_moves_to_another_table_by_typing_its_code(desk, tablet):
    type_in(code_for(desk, 2), tablet)
    assert tablet.get("/").url == "/table/2/"
    assert list(Device.objects.filter(role="table").values_list("table", flat=True)) == [2]


def test_a_desk_that_types_a_tables_code_stays_a_desk(night, desk):
    assert type_in(code_for(desk, 1), desk).url == "/table/1/"
    assert Device.objects.get().role == "desk"


def test_another_of_the_laptops_addresses_is_a_tap_away(night, desk):
    page = reverse("connect", args=[1])
    assert f"{CABLE} (Cable)" in desk.get(page).text
    desk.post(reverse("choose-address"), {"ip": CABLE})
    desk.post(reverse("choose-address"), {"ip": ELSEWHERE})
    assert shown(desk.get(page), "address") == f"http://{CABLE}"


def test_the_desk_is_told_when_the_address_is_not_the_one_tablets_used(night, desk, monkeypatch):
    cast.paired("table", 1, headers={"host": f"{WIFI}:8052"})
    assert Club.objects.get().hall_ip == WIFI
    assert "has changed" not in desk.get(reverse("connect-board")).text
    plug_in(monkeypatch, {"wlan0": "192.168.1.40"})
    assert f"has changed from {WIFI}" in desk.get(reverse("connect-board")).text


def test_the_desk_shows_the_code_that_leads_a_tablet_to_its_address(night):
    desk = cast.paired(headers={"host": "localhost:8052"})
    assert shown(desk.get(reverse("devices")), "address-code") == address_code(WIFI, 8052)


def test_a_laptop_on_no_network_says_so_and_notices_joining_one(night, desk, monkeypatch):
    plug_in(monkeypatch, {})
    url = reverse("connect", args=[1])
    page = desk.get(url)
    assert "isn't on any Wi-Fi" in page.text
    since = {"since": page.context["stamp"]}
    assert desk.get(url, since).status_code == 204
    plug_in(monkeypatch, {"wlan0": WIFI})
    assert desk.get(url, since, headers={"hx-request": "true"})["HX-Redirect"] == url


def test_a_second_desk_pairs_by_a_code_that_runs_out(desk, client):
    page = desk.post(reverse("connect-desk"), follow=True)
    type_in(shown(page, "code"), client)
    assert client.get(reverse("devices")).context["device"].name == "Desk (2)"
    assert page.context["invitation"].expires_at <= timezone.now() + timedelta(minutes=10)
    Invitation.objects.update(expires_at=timezone.now())
    assert "one of tonight" in type_in(shown(page, "code")).text
    assert "has run out" in desk.get(reverse("connect-desk"), follow=True).text


@pytest.mark.parametrize(
    ("address", "secure", "status"),
    [(ELSEWHERE, False, 403), (ELSEWHERE, True, 302), (WIFI, False, 302)],
)
def test_a_desk_link_is_made_only_on_the_laptop_or_over_https(desk, address, secure, status):
    response = desk.post(reverse("connect-desk"), REMOTE_ADDR=address, secure=secure)
    assert response.status_code == status
