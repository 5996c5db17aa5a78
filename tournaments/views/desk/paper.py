"""Copying a paper sheet in, round by round."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from games.state import AnyState
from tournaments.actions import rounds
from tournaments.actions.log import Stale
from tournaments.forms.entries import form_for, forms_now, posted_entry
from tournaments.forms.entries.base import EntryForm, Question
from tournaments.forms.posts import blank_post, read_post
from tournaments.models import Table
from tournaments.queries.history import saved
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request, desk
from tournaments.views.desk.tables import (
    back_to_closing,
    find_table,
    render_table_page,
)


@desk
def paper_rounds(
    request: Request, night_id: int, number: int, key: str, kind: str = ""
) -> HttpResponse:
    """The table's own entry forms, for any open night. Also where the desk stops a game."""
    table = find_table(night_id, number)
    problem = None
    if request.method == "POST":
        try:
            return _record(request, table)
        except Stale as stale:
            messages.error(request, f"{stale} Nothing was recorded.")
            return redirect("history", night_id, number, key)
        except Refusal as refusal:
            problem = refusal
    replay = rounds.find_replay(table, key)
    if replay.game.ending:
        return redirect("history", night_id, number, key)
    kind = request.POST.get("kind", kind)
    form = form_or_usual(replay.state, kind)(replay.state, request.POST or None)
    context: dict[str, object] = {
        "form": form,
        "post": blank_post(replay),
        "undo_post": blank_post(replay),
    }
    context["usual"] = type(form) is forms_now(replay.state)[0]
    context |= {"seats": seats_of(replay), "kinds": other_kinds(form), **told_as(problem)}
    return render_table_page(request, "rounds", table, replay, **context)


def _record(request: Request, table: Table) -> HttpResponse:
    post = read_post(request.POST, request.device)
    replay = rounds.record(table, post, partial(posted_entry, request.POST))
    where = (table.night_id, table.number)
    if replay.game.ending:
        messages.success(request, saved(replay))
        return redirect(back_to_closing(request, table) or reverse("desk-table", args=where))
    return redirect("paper-rounds", *where, replay.game.key)


@require_POST
@desk
def undo(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    rounds.undo(find_table(night_id, number), read_post(request.POST, request.device))
    messages.success(request, "That is undone.")
    return redirect("paper-rounds", night_id, number, key)


def form_or_usual(state: AnyState, kind: str) -> type[EntryForm]:
    return form_for(state, kind) or forms_now(state)[0]


def other_kinds(form: EntryForm) -> list[tuple[str, str]]:
    """What else could be recorded at this point: each kind, and its title."""
    usual, *others = forms_now(form.state)
    titles = {usual.kind: f"An ordinary {form.state.round_word}"}
    titles |= {each.kind: menu[0] for each in others if (menu := each.menu(form.state))}
    return [(kind, title) for kind, title in titles.items() if kind != form.kind]


def told_as(problem: Refusal | None) -> dict[str, Refusal | None]:
    return {"question" if isinstance(problem, Question) else "refusal": problem}
