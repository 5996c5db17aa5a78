"""Naming the club's seasons, and saying when each runs."""

from datetime import date, timedelta
from functools import partial

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from games.refusal import Refusal
from tournaments.actions.seasons import remove_season, save_season
from tournaments.forms.seasons import SeasonForm
from tournaments.models import Group, Season
from tournaments.views.access import Request, desk
from tournaments.views.undo import offer_undo, undoably


@desk
@require_GET
def seasons(request: Request) -> HttpResponse:
    context = {"seasons": request.group.seasons.all(), "tab": "season-dates"}
    return render(request, "desk/seasons/dates.html", context)


@desk
def season(request: Request, season_id: int | None = None) -> HttpResponse:
    found = _next_season(request.group) if season_id is None else _find(season_id)
    if found.pk and "remove" in request.POST:
        return _remove(request, found)
    return _edit(request, found)


def _remove(request: Request, found: Season) -> HttpResponse:
    _, done = undoably(request, None, lambda: remove_season(found), Season.objects.all())
    said = f"{found} is removed. Its nights and results are all kept."
    return offer_undo(request, done, said, "season-dates")


def _edit(request: Request, found: Season) -> HttpResponse:
    form = SeasonForm(request.POST or None, found, drives=bool(request.group.drive))
    try:
        if form.is_valid():
            save = partial(save_season, found, **form.cleaned_data)
            saved, done = undoably(request, None, save, Season.objects.all())
            return offer_undo(request, done, f"{saved} is saved.", "season-dates")
    except Refusal as refusal:
        form.add_error("name", str(refusal))
    return render(request, "desk/seasons/season.html", {"form": form, "season": found})


def _find(season_id: int) -> Season:
    return get_object_or_404(Season, pk=season_id)


def _next_season(group: Group) -> Season:
    """A new season follows on from the last, and is as long. The first is this calendar year."""
    last = group.seasons.order_by("last_day").last()
    if last is None:
        year = group.club.today().year
        return Season(
            group=group, name=str(year), first_day=date(year, 1, 1), last_day=date(year, 12, 31)
        )
    first_day = last.last_day + timedelta(1)
    last_day = first_day + (last.last_day - last.first_day)
    counting = {"best_nights": last.best_nights, "least_nights": last.least_nights}
    return Season(group=group, first_day=first_day, last_day=last_day, **counting)
