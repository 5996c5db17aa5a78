"""The laptop's own addresses, read from its network adapters without sending anything."""

import re
import textwrap
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr

# Likeliest first. Windows can keep a hotspot's address after it is turned off, so Wi-Fi leads.
KINDS = ("Wi-Fi", "The laptop's own hotspot", "Cable", "Other", "VPN or virtual machine")
WIFI, HOTSPOT, CABLE, OTHER, VIRTUAL = KINDS

# Tried in order, on what Windows, macOS and Linux call an adapter.
_NAMES = {
    HOTSPOT: r"wi-?fi direct|hosted network|^ap\d",
    VIRTUAL: r"virtual|vmware|hyper-v|vethernet|vpn|wireguard|tailscale|zerotier|bluetooth"
    r"|^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp|ipsec)",
    WIFI: r"wi-?fi|wireless|wlan|802\.11|^wl|^en0\b",  # a Mac laptop's is en0
    CABLE: r"ethernet|^eth|^en[opsx\d]",
}
_SHARING = "192.168.137.1", "10.42.0.1"  # what Windows and Linux take when they are the hotspot
# static/js/table/new-address.js reads a code by the same two numbers.
_USUAL_IP, _USUAL_PORT = int(IPv4Address("192.168.0.0")), 8052


class Address(NamedTuple):
    ip: str
    kind: str


def addresses() -> list[Address]:
    """Those that another device might reach, likeliest first. IPv6 is too long to type."""
    found = {
        Address(each.ip, _kind(each.ip, f"{adapter.nice_name} {each.nice_name}"))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and _on_a_network(IPv4Address(each.ip))
    }
    return sorted(found, key=_likelihood)


def address_code(ip: str, port: int) -> str:
    """An address as digits for a host to type: nine for the usual sort, the last two a check."""
    number = (int(IPv4Address(ip)) - _USUAL_IP) % 2**32 + (port - _USUAL_PORT) % 2**16 * 2**32
    digits = f"{number:07}{98 - number * 100 % 97:02}"
    return " ".join(textwrap.wrap(digits.zfill(len(digits) + -len(digits) % 3), 3))


def read_ip(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(text.strip("[]"))
    return None


def is_this_computer(text: str) -> bool:
    ip = read_ip(text)
    return ip is not None and (ip.is_loopback or any(each.ip == text for each in addresses()))


def _on_a_network(ip: IPv4Address) -> bool:
    # An adapter that is connected to nothing gives itself a link-local address.
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _kind(ip: str, name: str) -> str:
    if ip in _SHARING:
        return HOTSPOT
    return next((kind for kind, names in _NAMES.items() if re.search(names, name.lower())), OTHER)


def _likelihood(address: Address) -> tuple[int, bool, str]:
    return KINDS.index(address.kind), not IPv4Address(address.ip).is_private, address.ip
