import pytest
from playwright.sync_api import expect

from tests import cast
from tests.adapters import plug_in
from tests.browser.host import more
from tests.browser.screens import PHONE, TABLET, check_screen


@pytest.fixture(autouse=True)
def _on_wifi_and_cable(monkeypatch):
    plug_in(monkeypatch, {"eth0": "10.0.0.7", "wlan0": "192.168.1.23"})
    # The test server is on loopback, where the desk would rightly offer neither address.
    monkeypatch.setattr("tournaments.views.pairing.address.read_ip", lambda _: None)


def type_code(page, code):
    page.get_by_label("The eight-digit code").fill(code)
    page.get_by_role("button", name="Connect").click()


def test_a_tablet_is_connected_by_typing_the_desks_code(live_server, night, open_as, open_link):
    desk = open_as(path="/tonight/connect/1/")
    tablet = open_link(live_server.url, TABLET)
    assert "Ada" not in tablet.content()
    assert not tablet.evaluate("isSecureContext")
    type_code(tablet, "1234")
    expect(tablet.get_by_role("alert")).to_contain_text("eight digits")
    check_screen(tablet, "unpaired", targets=64)

    type_code(tablet, desk.locator("#code").inner_text())
    expect(tablet.get_by_role("heading", level=1)).to_contain_text("Table 1")
    expect(desk.get_by_role("status")).to_contain_text("Table 1 tablet is connected")
    desk.get_by_text("It won't connect").click()
    check_screen(desk, "connect")
    expect(desk.get_by_text("Not Secure Connection Warning", exact=True)).to_be_visible()
    desk.get_by_role("button", name="It's the club's own").click()
    expect(desk.get_by_text("Open as Web App")).to_be_visible()
    check_screen(desk, "connect-icon")
    more(tablet, "Make an icon")
    check_screen(tablet, "icon", targets=64)
    assert tablet.url.endswith("/tablet/")  # the address that the icon gets

    desk.get_by_role("link", name="Next: table 2").click()
    desk.set_viewport_size(PHONE)
    check_screen(desk, "connect-phone")


def test_the_desk_keeps_one_device_and_disconnects_another(night, open_as):
    tablet = open_as("table", 1)
    cast.paired("board")
    desk = open_as(path="/settings/devices/")
    desk.get_by_role("button", name="It's the club's own : TV").click()
    expect(desk.get_by_role("status")).to_contain_text("from week to week")
    check_screen(desk, "devices")
    desk.get_by_role("link", name="Disconnect Table 1 tablet").click()
    check_screen(desk, "disconnect")
    desk.get_by_role("button", name="Disconnect it").click()
    expect(tablet.get_by_role("heading", level=1)).to_contain_text("Connect this device")

    desk.get_by_role("link", name="Connect the TV").click()
    check_screen(desk, "connect-board")


def test_a_helper_gets_a_second_desk(live_server, night, open_as, open_link):
    desk = open_as(path="/settings/devices/")
    desk.get_by_role("button", name="Connect a second desk").click()
    check_screen(desk, "connect-desk")
    type_code(open_link(live_server.url), desk.locator("#code").inner_text())
    expect(desk.get_by_role("status")).to_contain_text("Desk (2) is connected")
