"""One table as the desk sees it: its games, and each game's history."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from tournaments.actions.rounds import find_game
from tournaments.forms.posts import blank_post
from tournaments.models import Table
from tournaments.queries.games import Replay, replays
from tournaments.queries.history import amendments, differences, recorded, result, standing
from tournaments.views.access import Request, desk

OWN_FIELDS = {"csrfmiddlewaretoken", "game", "key", "after", "confirm", "ended-by", "back"}


def find_table(night_id: int, number: int) -> Table:
    return get_object_or_404(Table.objects.select_related("night"), night=night_id, number=number)


def draw(
    request: Request, template: str, table: Table, now: Replay | None = None, **extra: Any
) -> HttpResponse:
    night = table.night
    context = {"night": night, "step": "play", "words": night.words(), "table": table, "now": now}
    if now:
        context |= {"game": now.game, "state": now.state}
    return render(request, f"desk/play/{template}.html", context | extra)


def draw_preview(
    request: Request, table: Table, now: Replay, after: Replay, told: str, **extra: Any
) -> HttpResponse:
    """The game before a change and after it. Confirming posts the same form again."""
    context = {"told": told, "post": blank_post(now), "differences": differences(now, after)}
    return draw(request, "preview", table, now, given=passed_on(request), **context, **extra)


def passed_on(request: Request) -> list[tuple[str, list[str]]]:
    """What was posted, for the next page of a correction to carry in hidden fields."""
    return [(name, each) for name, each in request.POST.lists() if name not in OWN_FIELDS]


def back_to_closing(request: Request, table: Table) -> HttpResponse | None:
    """For someone who came from the list of things to settle before closing."""
    return redirect("close-night", table.night_id) if "closing" in request.GET else None


def games_at(table: Table) -> list[tuple[Replay, str]]:
    return [(each, result(each)) for each in replays(table.night, table.games.all())]


@require_safe
@desk
def table(request: Request, night_id: int, number: int) -> HttpResponse:
    table = find_table(night_id, number)
    games = games_at(table)
    return draw(request, "table", table, games[-1][0] if games else None, games=games)


@require_safe
@desk
def history(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    now = find_game(table, key)
    places = now.state.outcome.places if now.state.outcome else {}
    order = sorted(now.by_slot, key=lambda slot: places.get(slot, 0))
    players = [(now.by_slot[slot].visit.player, standing(now, slot)) for slot in order]
    told = {"result": result(now), "recorded": recorded(now), "amendments": amendments(now)}
    return draw(request, "history", table, now, players=players, **told)
