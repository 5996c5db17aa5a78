"""Where the desk starts: tonight, or the way to open it."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from tournaments.actions import nights
from tournaments.forms.nights import PaperNightForm, TonightForm
from tournaments.models import Club, Night, Stage
from tournaments.queries.planner import Plan, plan
from tournaments.views.access import Request, desk

LONGEST_EVENING = timedelta(hours=10)  # a night that runs past midnight is still tonight


@desk
def tonight(request: Request) -> HttpResponse:
    night = Night.objects.filter(live=True).first()
    if night and (
        night.date == request.club.today() or timezone.now() - night.opened_at < LONGEST_EVENING
    ):
        return _carry_on(night)
    return redirect("open-night")


@desk
def open_night(request: Request) -> HttpResponse:
    today = request.club.today()
    form = TonightForm(request.club, request.POST or None)
    if form.is_valid():
        return _carry_on(nights.open_night(**form.cleaned_data))
    if night := Night.objects.filter(live=True, date=today).first():
        return _carry_on(night)
    context = {
        "form": form,
        "today": today,
        "plan": _plan(request.club, form),
        "left_open": Night.objects.exclude(stage=Stage.CLOSED),
        "closed_today": Night.objects.filter(stage=Stage.CLOSED, date=today).first(),
    }
    return render(request, "desk/open-night.html", context)


@desk
def plan_line(request: Request) -> HttpResponse:
    form = TonightForm(request.club, request.GET)
    return render(request, "desk/plan.html", {"plan": _plan(request.club, form)})


@desk
def paper_night(request: Request) -> HttpResponse:
    form = PaperNightForm(request.club, request.POST or None)
    if not form.is_valid():
        return render(request, "desk/paper-night.html", {"form": form})
    night = nights.open_night(**form.cleaned_data)
    if Night.objects.filter(date=night.date).count() > 1:
        messages.info(
            request,
            f"{night} already had a night, so this is a second one. "
            "If that is a mistake, remove it under Past nights.",
        )
    return _carry_on(night)


def _plan(club: Club, form: TonightForm) -> Plan | None:
    """For the chairs and the game as the form has them, whatever else is wrong with it."""
    if not form.is_bound:
        return plan(club, club.game, club.chairs)
    if "chairs" in form.errors:
        return None
    return plan(club, form.cleaned_data.get("game", club.game), form.cleaned_data["chairs"])


@desk
def help_page(request: Request) -> HttpResponse:
    return render(request, "desk/help.html")


def _carry_on(night: Night) -> HttpResponse:
    return redirect("check-in" if night.stage == Stage.CHECK_IN else "play", night.pk)
