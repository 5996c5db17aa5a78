"""The room during play."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournaments.actions import nights
from tournaments.models import Conflict, Stage
from tournaments.queries.overview import namesakes, table_overviews
from tournaments.views.access import Request, desk, go_back
from tournaments.views.desk.tables import find_table
from tournaments.views.desk.winners_grid import grid_context
from tournaments.views.drives import grids
from tournaments.views.nights import find_night, stamp_with_tablets, unchanged


@require_safe
@desk
def play(request: Request, night_id: int, grid: bool = False) -> HttpResponse:
    """The tables as their tablets report them or, where there are none, the grid of winners."""
    night, stamp = stamp_with_tablets(night_id)
    if same := unchanged(request, stamp):
        return same
    if night.drive:
        return grids.play(request, night, stamp)
    tables = table_overviews(night)
    context = {
        "night": night,
        "step": "play",
        "stamp": stamp,
        "words": night.words(),
        "tables": [each for each in tables if not each.put_away],
        "put_away": [each.table for each in tables if each.put_away],
        "calling": [each.table for each in tables if each.table.calling_since],
        "namesakes": namesakes(tables),
        "players": sum(len(each.seated) for each in tables),
        "in_use": sum(bool(each.seated) for each in tables),
        "watching": request.club.tablets and night.live,
    }
    begun = night.last_game or any(each.games or each.awaited or each.contact for each in tables)
    context["kit_is_next"] = night.live and night.stage == Stage.PLAY and not begun
    if grid or not context["watching"]:
        context |= grid_context(night, request.GET)
    return render(request, f"desk/play/{'room' if request.htmx else 'page'}.html", context)


@require_safe
@desk
def calls(request: Request, night_id: int) -> HttpResponse:
    """The tables that want the organizer, for the night's other pages."""
    night = find_night(night_id)
    calling = list(night.tables.exclude(calling_since=None))
    stamp = "-".join(str(table.number) for table in calling) or "none"
    stamp += "".join(f"-c{each.pk}" for each in Conflict.objects.unsettled().only("pk"))
    context = {"night": night, "calling": calling, "calls_stamp": stamp}
    return unchanged(request, stamp) or render(request, "desk/play/calls.html", context)


@require_POST
@desk
def last_game(request: Request, night_id: int) -> HttpResponse:
    last = "more" not in request.POST
    nights.call_last_game(find_night(night_id), last)
    if not last:
        messages.success(request, "The tables can start new games again.")
    return redirect("play", night_id)


@require_POST
@desk
def answer_call(request: Request, night_id: int, number: int) -> HttpResponse:
    nights.answer_call(find_table(night_id, number))
    messages.success(request, f"Table {number}'s call is answered.")
    return go_back(request)
