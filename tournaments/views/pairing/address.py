"""Where tablets and the TV find Cardnight."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port

from tournaments.calc.network import Address, address_code, addresses, read_ip
from tournaments.views.access import Request


def hall_address(request: Request) -> str:
    """Scheme, host and port, to go before a link's path: "http://192.168.1.23:8052"."""
    if offered := offered_addresses(request):
        return url_at(request, offered[0].ip)
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def hall_code(request: Request) -> str:
    """What a host types to bring a tablet from the laptop's old address. None for a name."""
    address = urlsplit(hall_address(request))
    ip = read_ip(address.hostname or "")
    return address_code(str(ip), address.port or 80) if ip and ip.version == 4 else ""


def offered_addresses(request: Request) -> list[Address]:
    """Those that the server answers at. One that has worked before, or was chosen, leads."""
    if settings.PUBLIC_URL:
        return []
    found = addresses()
    if (listening := read_ip(request.META["SERVER_NAME"])) and not listening.is_unspecified:
        found = [each for each in found if each.ip == str(listening)]
    return sorted(found, key=lambda each: each.ip != request.club.hall_ip)


def url_at(request: Request, ip: str) -> str:
    _, port = split_domain_port(request.get_host())
    return f"http://{ip}:{port}" if port else f"http://{ip}"
