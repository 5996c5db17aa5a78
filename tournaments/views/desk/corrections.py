"""Putting an earlier part of a game right. Nothing changes until its effect has been seen."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from games.entries import Cancel
from games.refusal import Refusal
from tournaments.actions.corrections import Change, correct, try_change
from tournaments.actions.log import Stale
from tournaments.actions.rounds import find_game
from tournaments.calc.log import Step
from tournaments.forms.paper import SeatOrderForm
from tournaments.forms.posts import blank_post, read_post
from tournaments.models import Table, Verb
from tournaments.queries.games import Replay
from tournaments.queries.history import differences, dropped, result
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request, desk
from tournaments.views.desk.paper import form_or_usual, other_kinds, told_as
from tournaments.views.desk.tables import back_to_closing, draw, find_table

# What the preview's own form sends. It passes everything else on as it came.
OWN_FIELDS = {"csrfmiddlewaretoken", "game", "key", "after", "confirm", "winners", "back"}


@desk
def change_step(
    request: Request, night_id: int, number: int, key: str, line: int, verb: Verb
) -> HttpResponse:
    table = find_table(night_id, number)
    now = find_game(table, key)
    step = next((each for each in now.steps if each.line == line), None)
    if step is None or _made_already(request, now):
        return _to_history(table, now)
    if verb == Verb.VOID:
        told = f"Remove {step.name.lower()}: “{step.entry.tell(now.start.words)}”"
        return _preview(request, table, now, Change(verb, line), told)
    return _ask(request, table, now, step, verb)


def _ask(request: Request, table: Table, now: Replay, step: Step, verb: Verb) -> HttpResponse:
    same = step.entry if verb == Verb.REPLACE else None
    kind = request.POST.get("kind") or request.GET.get("kind") or (same.kind if same else "")
    asking = form_or_usual(step.before, kind)
    shown = same if same and same.kind == asking.kind else None
    form, problem = asking(step.before, request.POST or None, shown), None
    if form.is_bound and "back" not in request.POST:
        try:
            entry = form.entry()
            if entry == same:
                raise Refusal("That is what it says already. Tap what really happened.")
            how = "Change {} to" if same else "Before {}, put in"
            told = f"{how.format(step.name.lower())}: “{entry.tell(now.start.words)}”"
            return _preview(request, table, now, Change(verb, step.line, entry), told)
        except Refusal as refusal:
            problem = refusal
    context = {"form": form, "fixing": step, "inserting": not same, "kinds": other_kinds(form)}
    context |= {"state": step.before, "seats": seats_of(now, step.before), **told_as(problem)}
    return draw(request, "change", table, now, **context)


@desk
def seat_order(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    now = find_game(table, key)
    if _made_already(request, now):
        return _to_history(table, now)
    form = SeatOrderForm(now, request.POST or None)
    if form.is_bound and "back" not in request.POST:
        try:
            change = Change(Verb.RESEAT, order=form.order())
            return _preview(request, table, now, change, "Put the seat order right.")
        except Refusal as refusal:
            messages.error(request, str(refusal))
    return draw(request, "seat-order", table, now, form=form)


@desk
def cancel(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    """A finished game is canceled in place of whatever ended it."""
    table = find_table(night_id, number)
    now = find_game(table, key)
    if now.state.outcome and not now.state.outcome.places:
        return _to_history(table, now)
    change = Change(Verb.ADD, entry=Cancel())
    if now.game.over:
        change = Change(Verb.REPLACE, now.steps[-1].line, Cancel())
    return _preview(request, table, now, change, "Cancel this game, so that it doesn't count.")


def _preview(
    request: Request, table: Table, now: Replay, change: Change, told: str
) -> HttpResponse:
    winners = request.POST.getlist("winners")
    if "confirm" in request.POST:
        try:
            after = correct(table, read_post(request.POST, request.device), change, winners)
        except Stale:
            now, winners = find_game(table, now.game.key), []
            sentence = "The game moved on meanwhile, so nothing was changed. Check this again."
            messages.error(request, sentence)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            messages.success(request, f"{after.game} is corrected. {result(after)}.")
            return back_to_closing(request, table) or _to_history(table, after)
    trial = try_change(now, change, winners)
    context = {
        "told": told,
        "post": blank_post(now),
        "given": [(name, each) for name, each in request.POST.lists() if name not in OWN_FIELDS],
        "winners": winners,
        "differences": differences(now, trial.after),
        "dropped": dropped(now, trial.misfits),
        "could_win": seats_of(trial.after) if trial.needs_winner and not winners else [],
    }
    return draw(request, "preview", table, now, **context)


def _made_already(request: Request, now: Replay) -> bool:
    return any(line.key == request.POST.get("key") for line in now.lines)


def _to_history(table: Table, now: Replay) -> HttpResponse:
    return redirect("history", table.night_id, table.number, now.game.key)
