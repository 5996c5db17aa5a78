"""A device's side of pairing: following a link, or typing a code."""

from django.http import HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect

from games.refusal import Refusal
from tournaments.actions import pairing
from tournaments.calc.network import addresses
from tournaments.forms.pairing import CodeForm
from tournaments.models import Role
from tournaments.views.access import Request, anyone, ask_for_code, go_to


@anyone
def home(request: Request) -> HttpResponse:
    if request.device:
        return go_to(request, _home_of(request.device.role, request.device.table))
    # A tablet whose night was closed keeps asking, in case the night is opened again.
    return HttpResponse(status=204) if request.htmx else ask_for_code(request)


@anyone
def pair(request: Request, token: str) -> HttpResponse:
    try:
        return _pair_and_go(request, token)
    except Refusal as refusal:
        if request.device:  # an old link in the browser's history still leads home
            return redirect("home")
        return ask_for_code(request, sentence=str(refusal), status=403)


@anyone
def type_code(request: Request) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            token = pairing.token_for(form.cleaned_data["code"], request.META["REMOTE_ADDR"])
            return _pair_and_go(request, token)
        except Refusal as refusal:
            form.add_error("code", str(refusal))
    return ask_for_code(request, form)


def _pair_and_go(request: Request, token: str) -> HttpResponse:
    invitation, device = pairing.pair(token, request.device)
    if device != request.device:
        request.session.flush()
        request.session["device"] = device.key
    host, _ = split_domain_port(request.get_host())
    if device.role != Role.DESK and any(each.ip == host for each in addresses()):
        pairing.remember_hall_ip(host)
    return redirect(_home_of(invitation.role, invitation.table))


def _home_of(role: str, table: int | None) -> str:
    return {Role.DESK: "/tonight/", Role.TABLE: f"/table/{table}/"}.get(Role(role), f"/{role}/")
