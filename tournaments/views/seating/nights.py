"""What the seating screens share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from tournaments.models import Night, Stage, Visit
from tournaments.views.access import Request, desk, go_to
from tournaments.views.nights import find_night


def on_open_night(
    view: Callable[Concatenate[Request, Night, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give a desk's view its night. Of a closed night there is only the seating chart to see."""

    @desk
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def checked(request: Request, night_id: int, **rest: Any) -> HttpResponse:
        night = find_night(night_id)
        if night.closed:
            return go_to(request, "seats", night.pk)
        return view(request, night, **rest)

    return checked


def find_visit(night: Night, visit_id: int) -> Visit:
    return get_object_or_404(night.visits.select_related("player", "table"), pk=visit_id)


def show(request: Request, night: Night, template: str, **context: Any) -> HttpResponse:
    step = "check-in" if night.stage == Stage.CHECK_IN else "play"
    frame = {"night": night, "step": step}
    return render(request, f"desk/seating/{template}.html", frame | context)


def go_to_check_in(request: Request, night: Night, **query: object) -> HttpResponse:
    asked = {name: str(value) for name, value in query.items() if value}
    if number := table_in_hand(request):
        return go_to(request, reverse("who-played", args=[night.pk, number], query=asked))
    return go_to(request, reverse("check-in", args=[night.pk], query=asked))


def table_in_hand(request: Request) -> int:
    """The table whose sheet is being copied into check-in, or 0."""
    match = request.resolver_match
    return int(match.kwargs["number"]) if match and match.url_name == "who-played" else 0
