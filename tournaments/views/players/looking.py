"""The member list, and one player's page."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from tournaments.calc.names import tidy
from tournaments.calc.person import LIMITS
from tournaments.models import Player
from tournaments.queries.career import Career
from tournaments.queries.players import likely_duplicates, listed, search, uses_member_numbers
from tournaments.queries.seasons import current_span
from tournaments.views.access import Request, desk

ON_A_PAGE = 100
_LOOKED_OVER_UNASKED = 2000  # looking for duplicates in a longer list would hold the page up


def find_player(player_id: int) -> Player:
    return get_object_or_404(listed(), pk=player_id)


@desk
@require_GET
def players(request: Request) -> HttpResponse:
    typed, retired = tidy(request.GET.get("find", ""))[: LIMITS["name"]], "retired" in request.GET
    found = [each.id for each in search(typed)] if typed else listed().filter(retired=retired)
    page = Paginator(found, ON_A_PAGE).get_page(request.GET.get("page"))
    is_first_look = not (typed or retired or page.has_previous())
    is_long = page.paginator.count > _LOOKED_OVER_UNASKED
    context = {
        "typed": typed,
        "retired": retired,
        "page": page,
        "players": map(listed().in_bulk(list(page)).get, page) if typed else page,
        "number_retired": listed().filter(retired=True).count(),
        "numbers": uses_member_numbers(),
        "duplicates": likely_duplicates() if is_first_look and not is_long else [],
        "offer_duplicates": is_first_look and is_long,
    }
    return render(request, "desk/players/players.html", context)


@desk
@require_GET
def player(request: Request, player_id: int) -> HttpResponse:
    found = get_object_or_404(Player, pk=player_id)  # standings lead to a former player's too
    career = Career(found, request.group)
    span = current_span(request.group)
    context = {"player": found, "career": career, "span": span, "chart": career.chart(span)}
    context |= {"numbers": uses_member_numbers(), "former": list(found.former.all())}
    context["seats"] = list(found.fixed_seats.select_related("group"))
    context["merge"] = found.merges.last()
    return render(request, "desk/players/player.html", context)
