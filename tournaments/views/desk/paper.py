"""Copying a paper sheet in: just each game's winner, or every round."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from games.state import AnyState
from tournaments.actions import paper, rounds
from tournaments.actions.log import Stale
from tournaments.forms.entries import forms_now, posted_entry
from tournaments.forms.entries.base import EntryForm, Question
from tournaments.forms.paper import WinnersForm
from tournaments.forms.posts import blank_post, read_post
from tournaments.models import Stage, Table
from tournaments.queries.games import Replay
from tournaments.queries.history import differences, result
from tournaments.queries.paper import candidates
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request, desk, go_to
from tournaments.views.desk.tables import back_to_closing, draw, draw_preview, find_table, games_at


@desk
def winners(request: Request, night_id: int, number: int, key: str = "") -> HttpResponse:
    """The running game or a new one or, given its `key`, one that was entered this way."""
    table = find_table(night_id, number)
    if table.night.stage != Stage.PLAY and request.method != "POST":
        return go_to(request, "desk-table", night_id, number)
    games = games_at(table)
    by_key = {each.game.key: each for each, _ in games}
    running = next((each for each in by_key.values() if not each.game.over), None)
    now = rounds.find_game(table, key) if key else by_key.get(request.POST.get("game", ""), running)
    if now and now.game.over and not now.on_paper and request.method != "POST":
        return go_to(request, "history", night_id, number, now.game.key)
    offered = candidates(table, now, like=by_key.get(request.GET.get("like", "")))
    sent = request.GET if request.htmx else request.POST or None
    form = WinnersForm(offered, now, sent, correcting=bool(key))
    if request.method == "POST" and "back" not in request.POST:
        try:
            if key and now and now.game.over and "confirm" not in request.POST:
                return _preview(request, table, now, form)
            return _enter(request, table, form, correcting=bool(key))
        except Stale as stale:
            messages.error(request, f"{stale} Nothing was entered.")
            return redirect("desk-table", night_id, number)
        except Refusal as refusal:
            messages.error(request, str(refusal))
    each_pays = now.start.rules.buy_in if now else table.night.buy_in
    return draw(
        request,
        "pot" if request.htmx else "winners",
        table,
        now,
        form=form,
        post=blank_post(now),
        games=[(each, told) for each, told in games if each.game.over],
        game_number=now.game.number if now else len(games) + 1,
        round_word=table.kind.round_word,
        each_pays=each_pays,
        pot=each_pays * form.players,
    )


def _preview(request: Request, table: Table, now: Replay, form: WinnersForm) -> HttpResponse:
    post = read_post(request.POST, request.device)
    after = paper.try_winners(table, post, form.chosen("played"), form.chosen("winners"))
    if not any(row.changes for row in differences(now, after)):
        raise Refusal("That is what it says already. Tap what really happened.")
    return draw_preview(request, table, now, after, "Change who played or won.")


def _enter(request: Request, table: Table, form: WinnersForm, correcting: bool) -> HttpResponse:
    post, where = read_post(request.POST, request.device), (table.night_id, table.number)
    if "rounds" in request.POST:
        now = paper.begin_game(table, post, form.chosen("played"))
        return redirect("paper-rounds", *where, now.game.key)
    was_running = table.games.filter(key=post.game).exists()
    now = paper.enter_winners(table, post, form.chosen("played"), form.chosen("winners"))
    messages.success(request, _saved(now))
    if correcting:
        return redirect("history", *where, now.game.key)
    # Whoever came or went while a game was running does so for the game after it.
    like = "" if was_running else f"?like={now.game.key}"
    return back_to_closing(request, table) or redirect(reverse("winners", args=where) + like)


def _saved(now: Replay) -> str:
    taken = sum(each.payout for each in now.sittings if each.won)
    money = f" {now.state.words.amount(taken)}" if taken else ""
    return f"{now.game} is saved. {result(now)}{money}."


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
    now = rounds.find_game(table, key)
    if now.game.over:
        return redirect("history", night_id, number, key)
    kind = request.POST.get("kind", kind)
    form = form_or_usual(now.state, kind)(now.state, request.POST or None)
    context: dict[str, object] = {
        "form": form,
        "post": blank_post(now),
        "undo_post": blank_post(now),
    }
    context["usual"] = type(form) is forms_now(now.state)[0]
    context |= {"seats": seats_of(now), "kinds": other_kinds(form), **told_as(problem)}
    return draw(request, "rounds", table, now, **context)


def _record(request: Request, table: Table) -> HttpResponse:
    post = read_post(request.POST, request.device)
    now = rounds.record(table, post, partial(posted_entry, request.POST))
    where = (table.night_id, table.number)
    if now.game.over:
        messages.success(request, _saved(now))
        return back_to_closing(request, table) or redirect("desk-table", *where)
    return redirect("paper-rounds", *where, now.game.key)


@require_POST
@desk
def undo(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    rounds.undo(find_table(night_id, number), read_post(request.POST, request.device))
    messages.success(request, "That is undone.")
    return redirect("paper-rounds", night_id, number, key)


def form_or_usual(state: AnyState, kind: str) -> type[EntryForm]:
    offered = forms_now(state)
    return next((form for form in offered if form.kind == kind), offered[0])


def other_kinds(form: EntryForm) -> list[tuple[str, str]]:
    """What else could be recorded at this point: each kind, and its title."""
    usual, *others = forms_now(form.state)
    titles = {usual.kind: f"An ordinary {form.state.round_word}"}
    titles |= {each.kind: menu[0] for each in others if (menu := each.menu(form.state))}
    return [(kind, title) for kind, title in titles.items() if kind != form.kind]


def told_as(problem: Refusal | None) -> dict[str, Refusal | None]:
    return {"question" if isinstance(problem, Question) else "refusal": problem}
