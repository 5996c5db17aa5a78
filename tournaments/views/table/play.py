"""Recording at a table. Every post is answered with the screen as it now stands."""

from collections.abc import Callable
from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games.refusal import Refusal
from tournaments.actions import games, moves, rounds
from tournaments.actions.log import Stale
from tournaments.actions.pairing import mark_stuck
from tournaments.forms.entries import FORMS, forms_now, posted_entry
from tournaments.forms.entries.base import EntryForm, Question
from tournaments.forms.posts import read_post
from tournaments.forms.seating import read_number
from tournaments.models import Table
from tournaments.queries.games import Replay, latest
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request
from tournaments.views.nights import unchanged
from tournaments.views.table.screen import (
    SAVED,
    Context,
    at_table,
    draw,
    draw_game,
    saved_on_another_night,
    stamp_of,
)


@require_safe
@at_table
def show(request: Request, table: Table) -> HttpResponse:
    mark_stuck(request.device, False)  # a tablet asks for its screen only when nothing waits
    return unchanged(request, stamp_of(table)) or draw_game(request, table, latest(table))


@require_POST
@at_table
def record(request: Request, table: Table) -> HttpResponse:
    def act() -> Replay:
        post = read_post(request.POST, request.device)
        return rounds.record(table, post, partial(posted_entry, request.POST))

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
    """Only a tick that the host saw and took off can undo the desk's "Sitting out"."""
    out, was_out = ({*map(read_number, request.POST.getlist(n))} for n in ("sit-out", "was-out"))
    after = request.POST.get("game")
    return answer(request, table, lambda: games.start_game(table, out, after, was_out - out))


@require_POST
@at_table
def use_new_seats(request: Request, table: Table) -> HttpResponse:
    return answer(request, table, lambda: moves.accept_seats(table, request.device.name))


def answer(request: Request, table: Table, act: Callable[[], Replay | None]) -> HttpResponse:
    """Do something at a table, and show how it went."""
    try:
        now = act()
    except Refusal as refusal:
        if not saved_on_another_night(request):
            response = _refused(request, table, refusal)
            response[SAVED] = "no"
            return response
        now = None
    if not request.htmx:
        return redirect("table", table.number)
    if now is None or (now.game.over and table.games.last() != now.game):
        table = Table.objects.select_related("night").get(pk=table.pk)
        now = latest(table)
    response = draw_game(request, now.game.table if now else table, now)
    response[SAVED] = "yes"
    return response


def _refused(request: Request, table: Table, refusal: Refusal) -> HttpResponse:
    now, stale = latest(table), isinstance(refusal, Stale)
    question = refusal if isinstance(refusal, Question) else None
    sent = FORMS.get(request.POST.get("kind", ""))
    if "waited" in request.POST or (stale and request.htmx and sent and sent.many_taps):
        running = now and not now.game.over and now.game.key == request.POST.get("game")
        # Tried again, an undo would fall on whichever round is now the last.
        undoing = "kind" not in request.POST
        context: Context = {"why": refusal, "question": question, "undoing": undoing}
        context["can_record"] = stale and running and not undoing
        context["ended"] = not running and not undoing
        mistake = _mistaken_name(request, now) if now and running and not stale else {}
        mark_stuck(request.device, True)
        return draw(request, table, now, "table/settle.html", **context, **mistake)
    if stale:
        news = now and now.state.news
        last = f" The last thing recorded: {news.sentence}" if news else ""
        return draw_game(request, table, now, refusal=f"Not recorded. {refusal}{last}")
    form = _as_filled_in(request, now)
    return draw_game(request, table, now, form, question=question, refusal=not question and refusal)


def _mistaken_name(request: Request, now: Replay) -> Context:
    """Without Wi-Fi the tiles can't show who has gone out, so such a player may get tapped."""
    tapped, seats = request.POST.getlist("players"), seats_of(now)
    return {
        "mistaken": next((s for s in seats if s.slot in tapped and not s.playing), None),
        "could_be": [s for s in seats if s.playing and s.slot not in tapped],
    }


def _as_filled_in(request: Request, now: Replay | None) -> EntryForm | None:
    for form in forms_now(now.state) if now else ():
        if now and form.kind == request.POST.get("kind"):
            return form(now.state, request.POST)
    return None
