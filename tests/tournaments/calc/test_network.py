import pytest

from tests.adapters import plug_in
from tournaments.calc.network import KINDS, address_code, addresses, is_this_computer

WIFI, HOTSPOT, CABLE, OTHER, VIRTUAL = KINDS


@pytest.mark.parametrize(
    "adapters",
    [
        {"docker0": "10.0.0.1", "enp3s0": "10.0.0.2", "wlp2s0": "10.0.0.3"},
        {
            "Hyper-V Virtual Ethernet Adapter": "10.0.0.1",
            "Realtek Ethernet Controller": "10.0.0.2",
            "Intel(R) Wi-Fi 6 AX201": "10.0.0.3",
        },
        {"utun3": "10.0.0.1", "en5": "10.0.0.2", "en0": "10.0.0.3"},
    ],
    ids=["linux", "windows", "mac"],
)
def test_wifi_comes_before_a_cable_and_a_virtual_adapter_last(monkeypatch, adapters):
    plug_in(monkeypatch, adapters)
    assert addresses() == [("10.0.0.3", WIFI), ("10.0.0.2", CABLE), ("10.0.0.1", VIRTUAL)]


def test_the_laptops_own_hotspot_is_known_by_its_address(monkeypatch):
    plug_in(monkeypatch, {"eth0": "10.0.0.2", "wlan0": "10.42.0.1"})
    assert addresses()[0] == ("10.42.0.1", HOTSPOT)


def test_addresses_that_no_tablet_could_use_are_left_out(monkeypatch):
    plug_in(monkeypatch, {"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 2)})
    assert addresses() == []


def test_the_laptop_knows_itself_by_any_of_its_addresses(monkeypatch):
    plug_in(monkeypatch, {"wlan0": "192.168.1.23"})
    assert all(map(is_this_computer, ["127.0.0.1", "::1", "192.168.1.23"]))
    assert not any(map(is_this_computer, ["192.168.1.24", "localhost", ""]))


def test_an_address_code_is_nine_digits_on_the_usual_network():
    assert address_code("192.168.1.23", 8052) == "000 027 937"
    assert len(address_code("10.0.0.5", 8052).split()) == 4
