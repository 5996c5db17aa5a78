"""One table as the desk sees it: its games, and each game's history."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.actions.rounds import find_replay
from tournaments.forms.posts import blank_post
from tournaments.models import Table
from tournaments.queries.games import Replay, load_replays
from tournaments.queries.history import amendments, differences, recorded, result, standing
from tournaments.views.access import Request, desk
from tournaments.views.once import LOG_FIELDS, PAGE_FIELDS

OWN_FIELDS = PAGE_FIELDS | LOG_FIELDS | {"confirm", "ended-by", "back", "prizes"}


def find_table(night_id: int, number: int) -> Table:
    return get_object_or_404(Table.objects.select_related("night"), night=night_id, number=number)


def render_table_page(
    request: Request, template: str, table: Table, replay: Replay | None = None, **extra: Any
) -> HttpResponse:
    night = table.night
    context = {
        "night": night,
        "step": "play",
        "words": night.words(),
        "table": table,
        "replay": replay,
    }
    if replay:
        context |= {"game": replay.game, "state": replay.state}
    return render(request, f"desk/play/{template}.html", context | extra)


def render_preview(
    request: Request, table: Table, replay: Replay, after: Replay, told: str, **extra: Any
) -> HttpResponse:
    """The game before a change and after it. Confirming posts the same form again."""
    context = {"told": told, "post": blank_post(replay), "differences": differences(replay, after)}
    return render_table_page(
        request, "preview", table, replay, given=passed_on(request), **context, **extra
    )


def passed_on(request: Request) -> list[tuple[str, list[str]]]:
    """What was posted, for the next page of a correction to carry in hidden fields."""
    return [(name, each) for name, each in request.POST.lists() if name not in OWN_FIELDS]


def back_to_closing(request: Request, table: Table) -> str:
    """The list of things to settle before closing, for someone who came from there."""
    return reverse("close-night", args=[table.night_id]) if "closing" in request.GET else ""


def history_page(table: Table, replay: Replay) -> str:
    return reverse("history", args=[table.night_id, table.number, replay.game.key])


def games_at(table: Table) -> list[tuple[Replay, str]]:
    return [(each, result(each)) for each in load_replays(table.night, table.games.shown())]


@require_safe
@desk
def table(request: Request, night_id: int, number: int) -> HttpResponse:
    table = find_table(night_id, number)
    if table.night.drive:
        return redirect("play", night_id)
    games = games_at(table)
    return render_table_page(request, "table", table, games[-1][0] if games else None, games=games)


@require_safe
@desk
def history(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    places = replay.state.outcome.places if replay.state.outcome else {}
    order = sorted(replay.by_slot, key=lambda slot: places.get(slot, 0))
    players = [(replay.by_slot[slot].visit.player, standing(replay, slot)) for slot in order]
    told = {
        "result": result(replay),
        "recorded": recorded(replay),
        "amendments": amendments(replay),
    }
    return render_table_page(request, "history", table, replay, players=players, **told)
