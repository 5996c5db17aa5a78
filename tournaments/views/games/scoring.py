"""Help with games that are played for points. Nothing here records anything."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from tournaments.forms.entries import forms_now
from tournaments.forms.entries.deck import COUNTED, DeckForm
from tournaments.models import Role, Table
from tournaments.queries.games import latest
from tournaments.queries.score_sheet import hands_of
from tournaments.views.access import Request, allow
from tournaments.views.table.screen import at_table, draw, draw_game


@require_safe
@at_table
def score_sheet(request: Request, table: Table) -> HttpResponse:
    now = latest(table)
    hands = hands_of(now.state) if now else []
    return draw(request, table, now, "table/scores.html", hands=hands)


@require_safe
@allow(Role.DESK, Role.TABLE)
def count_cards(request: Request, slug: str) -> HttpResponse:
    if slug not in COUNTED:
        raise Http404
    deck = DeckForm(COUNTED[slug], request.GET)
    return render(request, "entries/pad/counted.html", {"deck": deck})


@require_POST
@at_table
def count_at_table(request: Request, table: Table) -> HttpResponse:
    """With scripts off: the screen again as it was filled in, with the ticked cards counted."""
    now = latest(table)
    if now is None or now.game.over or now.last_key != request.POST.get("after"):
        return draw_game(request, table, now, refusal="The game has moved on since that screen.")
    return draw_game(request, table, now, forms_now(now.state)[0](now.state, request.POST))
