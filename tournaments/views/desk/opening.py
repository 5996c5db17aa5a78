"""Where the desk starts: tonight, or the way to open it."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from tournaments.actions import nights
from tournaments.forms.nights import PaperNightForm, TonightForm
from tournaments.models import Group, Night, Stage
from tournaments.queries.groups import usual_group
from tournaments.queries.planner import Forecast, forecast
from tournaments.views.access import Request, desk
from tournaments.views.backups.news import after_the_stick
from tournaments.views.which_group import stay_with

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
@after_the_stick
def open_night(request: Request) -> HttpResponse:
    today = request.club.today()
    live = Night.objects.filter(live=True, date=today).first()
    _suggest_group(request, live)
    under_way = live if live and live.group != request.group and live.visits.exists() else None
    warned = not under_way or request.POST.get("instead_of") == str(under_way.pk)
    form = TonightForm(request.group, request.POST or None)
    if form.is_valid() and warned:
        return _carry_on(nights.open_night(request.group, **form.cleaned_data))
    if live and live.group == request.group:
        return _carry_on(live)
    context = {
        "under_way": under_way,
        "form": form,
        "today": today,
        "plan": _forecast(request.group, form),
        "left_open": Night.objects.exclude(stage=Stage.CLOSED).exclude(live=True, date=today),
        "closed_today": request.group.nights.filter(stage=Stage.CLOSED, date=today).first(),
    }
    return render(request, "desk/open-night.html", context)


def _suggest_group(request: Request, live: Night | None) -> None:
    if request.groups[1:] and not (request.POST or "group" in request.GET):
        expected = live.group if live else usual_group(request.groups, timezone.localtime())
        request.group = stay_with(request, expected or request.group)


@desk
def plan_line(request: Request) -> HttpResponse:
    form = TonightForm(request.group, request.GET)
    return render(request, "desk/plan.html", {"plan": _forecast(request.group, form)})


@desk
@after_the_stick
def paper_night(request: Request) -> HttpResponse:
    form = PaperNightForm(request.group, request.POST or None)
    if not form.is_valid():
        return render(request, "desk/paper-night.html", {"form": form})
    night = nights.open_night(request.group, **form.cleaned_data)
    if night.group.nights.filter(date=night.date).count() > 1:
        messages.info(
            request,
            f"{night} already had a night, so this is a second one. "
            "If that is a mistake, remove it under Reports.",
        )
    return _carry_on(night)


def _forecast(group: Group, form: TonightForm) -> Forecast | None:
    """For the chairs and the game as the form has them, whatever else is wrong with it."""
    if group.drive:
        return None
    if not form.is_bound:
        return forecast(group, group.game, group.chairs)
    if "chairs" in form.errors:
        return None
    return forecast(group, form.cleaned_data.get("game", group.game), form.cleaned_data["chairs"])


def _carry_on(night: Night) -> HttpResponse:
    return redirect("check-in" if night.stage == Stage.CHECK_IN else "play", night.pk)
