"""Putting an earlier part of a game right. Nothing changes until its effect has been seen."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from games.entries import Cancel, Entry
from games.refusal import Refusal
from tournaments.actions.corrections import Change, correct, try_change
from tournaments.actions.log import Stale
from tournaments.actions.rounds import find_game
from tournaments.calc.log import Step, whole_round
from tournaments.forms.entries import forms_now
from tournaments.forms.paper import SeatOrderForm
from tournaments.forms.posts import read_post
from tournaments.models import Table, Verb
from tournaments.queries.games import Replay
from tournaments.queries.history import dropped, result
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request, desk
from tournaments.views.desk.paper import form_or_usual, other_kinds, told_as
from tournaments.views.desk.tables import back_to_closing, draw, draw_preview, find_table, passed_on


@desk
def change_step(
    request: Request, night_id: int, number: int, key: str, line: int, verb: Verb
) -> HttpResponse:
    table = find_table(night_id, number)
    now = find_game(table, key)
    step = next((each for each in now.steps if each.line == line), None)
    if step is None or _made_already(request, now):
        return _to_history(table, now)
    parts = whole_round(now.steps, step)
    if verb == Verb.VOID:
        told = f"Remove {parts[-1].name.lower()}: {_quoted(now, [each.entry for each in parts])}"
        return _preview(request, table, now, Change(verb, line), told)
    if verb == Verb.INSERT:
        return _ask(request, table, now, parts[0], verb, named=parts[-1])
    return _ask(request, table, now, step, verb, named=step)


def _ask(
    request: Request, table: Table, now: Replay, step: Step, verb: Verb, named: Step
) -> HttpResponse:
    """Ask what happened at this step. A round of several entries takes a page for each."""
    same = step.entry if verb == Verb.REPLACE else None
    kinds = request.POST.getlist("kind") or [request.GET.get("kind", same.kind if same else "")]
    asking = form_or_usual(step.before, kinds[0])
    shown = same if same and same.kind == asking.kind else None
    form, problem = asking(step.before, request.POST or None, shown), None
    entries: list[Entry] = []
    try:
        while form.is_bound and "back" not in request.POST:
            entry = form.entry()
            if entry == same:
                raise Refusal("That is what it says already. Tap what really happened.")
            state = form.state.take(entry)
            entries.append(entry)
            if same or step.before.mid_round or not state.mid_round:
                how = "Change {} to" if same else "Before {}, put in"
                told = f"{how.format(named.name.lower())}: {_quoted(now, entries)}"
                return _preview(request, table, now, Change(verb, step.line, entries), told)
            form = forms_now(state)[0](state, request.POST if kinds[len(entries) :] else None)
    except Refusal as refusal:
        problem = refusal
    context: dict[str, object] = {"form": form, "fixing": named, "inserting": not same}
    context |= {"state": form.state, "seats": seats_of(now, form.state), **told_as(problem)}
    if entries:
        earlier = [(name, each) for name, each in passed_on(request) if name not in form.fields]
        context["given"] = (dict(earlier) | {"kind": [each.kind for each in entries]}).items()
    else:
        context["kinds"] = other_kinds(form)
    return draw(request, "change", table, now, **context)


def _quoted(now: Replay, entries: list[Entry]) -> str:
    return f"“{' '.join(each.tell(now.start.words) for each in entries)}”"


@desk
def seat_order(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    now = find_game(table, key)
    if _made_already(request, now):
        return _to_history(table, now)
    form = SeatOrderForm(now, request.POST or None)
    if form.is_bound and "back" not in request.POST:
        try:
            return _preview(request, table, now, form.change(), "Put right who sat where.")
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
    change = Change(Verb.ADD, entries=[Cancel()])
    if now.game.over:
        change = Change(Verb.REPLACE, now.steps[-1].line, [Cancel()])
    return _preview(request, table, now, change, "Cancel this game, so that it doesn't count.")


def _preview(
    request: Request, table: Table, now: Replay, change: Change, told: str
) -> HttpResponse:
    winners = request.POST.getlist("ended-by")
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
        "winners": winners,
        "dropped": dropped(now, trial.misfits),
        "could_win": seats_of(trial.after) if trial.needs_winner and not winners else [],
    }
    return draw_preview(request, table, now, trial.after, told, **context)


def _made_already(request: Request, now: Replay) -> bool:
    return any(line.key == request.POST.get("key") for line in now.lines)


def _to_history(table: Table, now: Replay) -> HttpResponse:
    return redirect("history", table.night_id, table.number, now.game.key)
