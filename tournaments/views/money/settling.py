"""Ticking people off as they pay or collect at the desk."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.actions import money
from tournaments.forms.money import amount_shown
from tournaments.models import Visit
from tournaments.views.access import Request, desk
from tournaments.views.money.pay_out import draw
from tournaments.views.nights import find_night


@desk
def settle_up(request: Request, night_id: int) -> HttpResponse:
    return _draw(request, night_id)


@desk
@require_POST
def tick(request: Request, night_id: int, visit_id: int) -> HttpResponse:
    visit, cents = _visit(night_id, visit_id), amount_shown(request.POST)
    money.tick_off(visit, cents)
    did, amount = "collected" if cents > 0 else "paid", visit.night.words().amount(abs(cents))
    return _done(request, night_id, f"{visit.player} {did} {amount}.")


@desk
@require_POST
def untick(request: Request, night_id: int, visit_id: int) -> HttpResponse:
    visit = _visit(night_id, visit_id)
    money.untick(visit)
    return _done(request, night_id, f"{visit.player} is no longer ticked off.")


@desk
@require_POST
def tick_all(request: Request, night_id: int) -> HttpResponse:
    money.tick_off_everyone(find_night(night_id), amount_shown(request.POST))
    return _done(request, night_id, "Everyone is ticked off.")


def _visit(night_id: int, visit_id: int) -> Visit:
    return get_object_or_404(Visit, night=night_id, pk=visit_id)


def _draw(request: Request, night_id: int, said: str = "") -> HttpResponse:
    return draw(request, night_id, "settle-up.html", "dues.html", said=said)


def _done(request: Request, night_id: int, sentence: str) -> HttpResponse:
    if request.htmx:  # in place, so that a long list stays where it was scrolled to
        return _draw(request, night_id, sentence)
    messages.success(request, sentence)
    return redirect("settle-up", night_id)
