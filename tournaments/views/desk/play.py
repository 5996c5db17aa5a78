"""The room during play."""

from zlib import crc32

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournaments.actions import nights
from tournaments.queries.tonight import links, namesakes, watch
from tournaments.views.access import Request, desk, go_back
from tournaments.views.desk.tables import find_table
from tournaments.views.nights import find_night, night_with_stamp, unchanged


@require_safe
@desk
def play(request: Request, night_id: int) -> HttpResponse:
    night, stamp = night_with_stamp(night_id)
    stamp += f"-{crc32(repr(sorted(links(night).items())).encode())}"  # silence writes nothing
    if same := unchanged(request, stamp):
        return same
    tables = watch(night)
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
    }
    return render(request, f"desk/play/{'room' if request.htmx else 'page'}.html", context)


@require_safe
@desk
def calls(request: Request, night_id: int) -> HttpResponse:
    """The tables that want the organizer, for the night's other pages."""
    night = find_night(night_id)
    calling = list(night.tables.exclude(calling_since=None))
    stamp = "-".join(str(table.number) for table in calling) or "none"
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
