from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from tournaments.actions import pairing
from tournaments.models import Role
from tournaments.views.access import Request, anyone


@anyone
def home(request: Request) -> HttpResponse:
    if not request.device:
        return render(request, "pairing/unpaired.html")
    return redirect(_screen(request.device.role, request.device.table))


@anyone
def pair(request: Request, token: str) -> HttpResponse:
    try:
        invitation, device = pairing.pair(token, request.device)
    except Refusal as refusal:
        if request.device:  # an old link in the browser's history still leads home
            return redirect("home")
        return render(request, "pairing/unpaired.html", {"sentence": refusal}, status=403)
    if device != request.device:
        request.session.flush()
        request.session["device"] = device.key
    return redirect(_screen(invitation.role, invitation.table))


def _screen(role: str, table: int | None) -> str:
    return {Role.DESK: "/tonight/", Role.TABLE: f"/table/{table}/"}.get(Role(role), f"/{role}/")
