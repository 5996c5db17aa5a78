"""Help with games that are played for points. Nothing here records anything."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from tournaments.forms.entries import forms_now
from tournaments.forms.entries.deck import COUNTED, DeckForm
from tournaments.models import Role, Table
from tournaments.queries.games import latest_replay
from tournaments.queries.score_sheet import hands_of
from tournaments.views.access import Request, allow
from tournaments.views.table.screen import at_table, render_game, render_screen


@require_safe
@at_table
def score_sheet(request: Request, table: Table) -> HttpResponse:
    replay = latest_replay(table)
    hands = hands_of(replay.state) if replay else []
    return render_screen(request, table, replay, "table/scores.html", hands=hands)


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
    replay = latest_replay(table)
    if replay is None or replay.game.over or replay.last_key != request.POST.get("after"):
        return render_game(
            request, table, replay, refusal="The game has moved on since that screen."
        )
    return render_game(
        request, table, replay, forms_now(replay.state)[0](replay.state, request.POST)
    )
