"""Recording at a table. Every post is answered with the screen as it now stands."""

from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games.entries import Winner
from games.refusal import Refusal
from tournaments.actions import games, rounds
from tournaments.forms.entries import posted_entry
from tournaments.forms.posts import read_post, read_who_plays
from tournaments.models import Table
from tournaments.queries.games import Replay, latest_replay
from tournaments.views.access import Request
from tournaments.views.nights import unchanged
from tournaments.views.table.refusals import render_refusal
from tournaments.views.table.screen import (
    JUST_RECORDED,
    SAVED,
    at_table,
    render_game,
    saved_on_another_night,
    stamp_of,
)


@require_safe
@at_table
def show(request: Request, table: Table) -> HttpResponse:
    return unchanged(request, stamp_of(table)) or render_game(request, table, latest_replay(table))


@require_POST
@at_table
def record(request: Request, table: Table) -> HttpResponse:
    def act() -> Replay:
        post = read_post(request.POST, request.device)
        replay = rounds.record(table, post, partial(posted_entry, request.POST))
        if request.POST.get("kind") == Winner.kind and table.taps_just_winners():
            games.play_straight_on(table, replay)
        return replay

    return answer(request, table, act)


@require_POST
@at_table
def undo(request: Request, table: Table) -> HttpResponse:
    return answer(
        request, table, lambda: rounds.undo(table, read_post(request.POST, request.device))
    )


@require_POST
@at_table
def start(request: Request, table: Table) -> HttpResponse:
    who, after = read_who_plays(request.POST), request.POST.get("game")
    return answer(request, table, lambda: games.start_game(table, who, after))


@require_POST
@at_table
def use_new_seats(request: Request, table: Table) -> HttpResponse:
    return answer(request, table, lambda: games.say_not_dealt(table, request.device.name))


@require_POST
@at_table
def dealt(request: Request, table: Table) -> HttpResponse:
    game = request.POST.get("game", "")
    return answer(request, table, lambda: games.say_dealt(table, game, request.device.name))


def answer(request: Request, table: Table, act: Callable[[], Replay | None]) -> HttpResponse:
    """Do something at a table, and show how it went."""
    try:
        replay = act()
    except Refusal as refusal:
        if not saved_on_another_night(request):
            return render_refusal(request, table, refusal, request.POST)
        replay = None
    if not request.htmx:
        page = redirect("table", table.number)
        page.set_cookie(JUST_RECORDED, "1", max_age=settings.TIMERS["second_tap"] // 1000)
        return page
    if replay is None or (replay.game.over and table.games.last() != replay.game):
        table = Table.objects.select_related("night__group").get(pk=table.pk)
        replay = latest_replay(table)
    response = render_game(request, replay.game.table if replay else table, replay)
    response[SAVED] = "yes"
    return response
