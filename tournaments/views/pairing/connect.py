"""The desk's side of pairing: the pages that show a code."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments import firewall
from tournaments.actions import pairing
from tournaments.calc.network import addresses
from tournaments.models import Invitation, LogLine, Night, Role
from tournaments.queries.devices import paired_devices, tablets
from tournaments.views.access import Request, allow, desk, go_back, go_to
from tournaments.views.nights import unchanged
from tournaments.views.pairing.address import hall_address, hall_code, offered_addresses


@desk
def tablet(request: Request, number: int) -> HttpResponse:
    if answer := _poll(request, Role.TABLE, number):
        return answer
    night = Night.objects.filter(live=True, tables__number=number).first()
    if night is None:
        return _no_code(request, f"Table {number} isn't open tonight, so it has no code yet.")
    numbers = list(night.tables.filter(in_use=True).values_list("number", flat=True))
    with_tablet = tablets(night)
    context = {
        "night": night,
        "number": number,
        "first_night": not with_tablet and not LogLine.objects.exists(),
        "tables": [(each, each in with_tablet) for each in numbers],
        "next": next((each for each in numbers if each > number), None),
    }
    return _render_code(request, "tablet", pairing.invite(night, Role.TABLE, number), context)


@desk
def board(request: Request) -> HttpResponse:
    if answer := _poll(request, Role.BOARD):
        return answer
    night = Night.objects.filter(live=True).first()
    if night is None:
        return _no_code(request, "Open tonight first. The TV gets a new code each night.")
    return _render_code(request, "board", pairing.invite(night, Role.BOARD), {"night": night})


@allow(Role.DESK, close_by=True)
def second_desk(request: Request) -> HttpResponse:
    if request.method == "POST":
        Invitation.objects.filter(role=Role.DESK, code__isnull=False).delete()
        pairing.invite_desk(with_code=True)
        return redirect("connect-desk")
    good = Invitation.objects.filter(role=Role.DESK, expires_at__gt=timezone.now())
    invitation = good.exclude(code=None).last()
    if invitation is None:
        return _no_code(request, "The code for a second desk has run out. Make another below.")
    return _poll(request, Role.DESK) or _render_code(request, "desk", invitation, {})


@desk
@require_POST
def renew(request: Request, number: int | None = None) -> HttpResponse:
    pairing.withdraw(Role.BOARD if number is None else Role.TABLE, number)
    messages.success(request, "This code is new. The old one no longer works, even on paper.")
    return redirect("connect-board") if number is None else redirect("connect", number)


@desk
@require_POST
def choose_address(request: Request) -> HttpResponse:
    ip = request.POST.get("ip", "")
    if all(each.ip != ip for each in offered_addresses(request)):
        raise Refusal("The laptop no longer has that address.")
    pairing.remember_hall_ip(ip)
    messages.success(request, f"The codes now lead to {ip}. Try the device again.")
    return go_back(request)


@allow(Role.DESK, close_by=True)
@require_POST
def open_firewall(request: Request) -> HttpResponse:
    if not firewall.let_tablets_in():
        raise Refusal("The firewall wasn't changed. That takes an administrator of this laptop.")
    messages.success(request, "The firewall now lets tablets and the TV in. Try the device again.")
    return go_back(request)


def _no_code(request: Request, sentence: str) -> HttpResponse:
    messages.info(request, sentence)
    return go_to(request, "devices")


def _connected(request: Request, role: str, table: int | None) -> dict[str, Any]:
    found = paired_devices().filter(role=role, table=table).exclude(pk=request.device.pk)
    devices = list(found.order_by("pk"))
    state = [f"{each.pk}.{each.silent:d}" for each in devices]
    in_touch = [each for each in devices if not each.silent]
    return {
        "connected": devices,
        "guests": [each for each in in_touch if each.night_id],
        "kept": [each for each in in_touch if each.clubs_own],
        "stamp": "-".join([*state[-20:], hall_address(request)]),
    }


def _poll(request: Request, role: str, table: int | None = None) -> HttpResponse | None:
    """The page loads again when a device connects or the laptop's address changes."""
    if "since" not in request.GET:
        return None
    stamp = _connected(request, role, table)["stamp"]
    return unchanged(request, stamp) or go_to(request, request.path)


def _render_code(
    request: Request, page: str, invitation: Invitation, context: dict[str, Any]
) -> HttpResponse:
    offered, address = offered_addresses(request), hall_address(request)
    before = request.club.hall_ip
    context |= _connected(request, invitation.role, invitation.table) | {
        "invitation": invitation,
        "address": address,
        "address_code": hall_code(request),
        "link": address + invitation.path,
        "offered": offered,
        "unreachable": not offered and not settings.PUBLIC_URL,
        "firewalled": firewall.keeps_tablets_out(),
        "on_a_network": bool(offered or addresses()),
        "changed_from": before if offered and offered[0].ip != before else "",
    }
    return render(request, f"pairing/{page}.html", context)
