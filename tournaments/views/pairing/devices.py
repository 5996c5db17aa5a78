"""The desk's list of what is connected."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments import firewall
from tournaments.actions import pairing
from tournaments.models import Device, Night, Role
from tournaments.queries.devices import paired_devices
from tournaments.views.access import Request, desk, go_back, is_close_by
from tournaments.views.pairing.address import hall_code

ORDER = [Role.TABLE, Role.BOARD, Role.DESK, Role.PRACTICE]


@desk
def devices(request: Request) -> HttpResponse:
    night = Night.objects.filter(live=True).first()
    found = paired_devices().defer("practice")
    context = {
        "night": night,
        "tables": night.tables.filter(in_use=True) if night else [],
        "devices": sorted(found, key=lambda d: (ORDER.index(Role(d.role)), d.table or 0, d.pk)),
        "close_by": is_close_by(request),
        "firewalled": firewall.keeps_tablets_out(),
        "address_code": hall_code(request),
        "minutes": pairing.DESK_LINK_MINUTES,
    }
    return render(request, "pairing/devices.html", context)


@desk
def disconnect(request: Request, device_id: int) -> HttpResponse:
    device = _find(device_id)
    if device == request.device:
        raise Refusal("This is the desk you are using, so it stays connected.")
    if request.method != "POST":
        return render(request, "pairing/disconnect.html", {"leaving": device})
    pairing.disconnect(device)
    messages.success(request, f"{device} is disconnected, and its code no longer works.")
    return redirect("devices")


@desk
@require_POST
def keep(request: Request, device_id: int) -> HttpResponse:
    device, every_week = _find(device_id), "every_week" in request.POST
    pairing.keep_paired(device, every_week)
    if every_week:
        messages.success(request, f"{device} stays connected from week to week.")
    else:
        messages.success(request, f"{device} stays connected for tonight only.")
    return go_back(request, "devices")


def _find(device_id: int) -> Device:
    if device := paired_devices().filter(pk=device_id).first():
        return device
    raise Refusal("That device is no longer connected.")
