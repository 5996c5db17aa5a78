"""The member list, and one player's page."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from tournaments.calc.names import tidy
from tournaments.calc.person import LIMITS
from tournaments.models import Player
from tournaments.queries.career import Career
from tournaments.queries.players import listed, search
from tournaments.queries.seasons import current_span
from tournaments.views.access import Request, desk

ON_A_PAGE = 100


def find_player(player_id: int) -> Player:
    return get_object_or_404(listed(), pk=player_id)


@desk
@require_GET
def players(request: Request) -> HttpResponse:
    typed, retired = tidy(request.GET.get("find", ""))[: LIMITS["name"]], "retired" in request.GET
    found = search(typed) if typed else listed().filter(retired=retired)
    context = {
        "typed": typed,
        "retired": retired,
        "page": Paginator(found, ON_A_PAGE).get_page(request.GET.get("page")),
        "number_retired": listed().filter(retired=True).count(),
    }
    return render(request, "desk/players/players.html", context)


@desk
@require_GET
def player(request: Request, player_id: int) -> HttpResponse:
    found = get_object_or_404(Player, pk=player_id)  # standings lead to a former player's too
    career = Career(found, request.club.words())
    span = current_span(request.club.today())
    context = {"player": found, "career": career, "span": span, "chart": career.chart(span)}
    return render(request, "desk/players/player.html", context)
