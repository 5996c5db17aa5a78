"""Putting an earlier part of a game right. Nothing changes until its effect has been seen."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from games.entries import Cancel, Entry
from games.refusal import Refusal
from tournaments.actions.corrections import Change, correct, preview_change
from tournaments.actions.log import DESK, Post, Stale
from tournaments.actions.previews import money_changes
from tournaments.actions.rounds import find_replay
from tournaments.actions.undo import rows_of
from tournaments.calc.log import Step, whole_round
from tournaments.forms.entries import forms_now
from tournaments.forms.entries.common import WinnerForm
from tournaments.forms.paper import SeatOrderForm, UnlistedForm
from tournaments.forms.posts import read_post
from tournaments.models import Table, Verb
from tournaments.models.games import random_key
from tournaments.queries.games import Replay
from tournaments.queries.history import dropped, result
from tournaments.queries.seats import seats_of
from tournaments.views.access import Request, desk
from tournaments.views.desk.paper import form_or_usual, other_kinds, told_as
from tournaments.views.desk.tables import (
    back_to_closing,
    find_table,
    history_page,
    passed_on,
    render_preview,
    render_table_page,
)
from tournaments.views.money.confirming import confirm
from tournaments.views.undo import offer_undo

MOVED_ON = "The game moved on meanwhile, so nothing was changed. Check this again."


@desk
def change_step(
    request: Request, night_id: int, number: int, key: str, line: int, verb: Verb
) -> HttpResponse:
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    step = next((each for each in replay.steps if each.line == line), None)
    if _made_already(request, replay):
        return _to_history(table, replay)
    if step is None:
        if request.method == "POST":
            messages.error(request, MOVED_ON)
        return _to_history(table, replay)
    parts = whole_round(replay.steps, step)
    if verb == Verb.VOID:
        told = f"Remove {parts[-1].name.lower()}: {_quoted(replay, [each.entry for each in parts])}"
        return _preview(request, table, replay, Change(verb, line), told)
    if verb == Verb.INSERT:
        return _ask(request, table, replay, parts[0], verb, named=parts[-1])
    return _ask(request, table, replay, step, verb, named=step)


def _ask(
    request: Request, table: Table, replay: Replay, step: Step, verb: Verb, named: Step
) -> HttpResponse:
    """Ask what happened at this step. A round of several entries takes a page for each."""
    same = step.entry if verb == Verb.REPLACE else None
    kinds = request.POST.getlist("kind") or [request.GET.get("kind", same.kind if same else "")]
    asking = form_or_usual(step.before, kinds[0])
    shown = same if same and same.kind == asking.kind else None
    form, problem = asking(step.before, request.POST or None, shown), None
    form = form.again() if "back" in request.POST else form
    entries: list[Entry] = []
    try:
        while form.is_bound and "back" not in request.POST:
            entry = form.entry()
            if entry == same:
                form = form.again()
                raise Refusal("That is what it says already. Tap what really happened.")
            state = form.state.take(entry)
            entries.append(entry)
            if same or step.before.mid_round or not state.mid_round:
                name, quoted = named.name.lower(), _quoted(replay, entries)
                told = f"Change {name} to: {quoted}" if same else f"Before {name}, put in: {quoted}"
                return _preview(request, table, replay, Change(verb, step.line, entries), told)
            form = forms_now(state)[0](state, request.POST if kinds[len(entries) :] else None)
    except Refusal as refusal:
        problem = refusal
    context: dict[str, object] = {"form": form, "fixing": named, "inserting": not same}
    context |= {"state": form.state, "seats": seats_of(replay, form.state), **told_as(problem)}
    if entries:
        earlier = [(name, each) for name, each in passed_on(request) if name not in form.fields]
        context["given"] = (dict(earlier) | {"kind": [each.kind for each in entries]}).items()
    else:
        context["kinds"] = other_kinds(form)
    return render_table_page(request, "change", table, replay, **context)


def _quoted(replay: Replay, entries: list[Entry]) -> str:
    return f"“{' '.join(each.tell(replay.start.words) for each in entries)}”"


@desk
def seat_order(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    if _made_already(request, replay):
        return _to_history(table, replay)
    form = SeatOrderForm(replay, request.POST or None)
    if form.is_bound and "back" not in request.POST:
        try:
            return _preview(request, table, replay, form.change(), "Put right who sat where.")
        except Refusal as refusal:
            messages.error(request, str(refusal))
    return render_table_page(request, "seat-order", table, replay, form=form)


@desk
def add_unlisted(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    if _made_already(request, replay):
        return _to_history(table, replay)
    form = UnlistedForm(replay, request.POST or None)
    if form.is_valid() and "back" not in request.POST:
        told = f"Add {form.visit.player} to this game."
        if any(step.has_numbers for step in replay.steps):
            told += " Their numbers so far go in as 0. Then change each hand to what they had."
        try:
            return _preview(request, table, replay, Change(Verb.RESEAT, joining=form.visit), told)
        except Refusal as refusal:
            form.add_error("visit", str(refusal))
    return render_table_page(request, "unlisted", table, replay, form=form)


@desk
def cancel(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    """A finished game is canceled in place of whatever ended it."""
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    if replay.state.outcome and not replay.state.outcome.places:
        return _to_history(table, replay)
    change = Change(Verb.ADD, entries=[Cancel()])
    if replay.game.ending:
        change = Change(Verb.REPLACE, replay.steps[-1].line, [Cancel()])
    return _preview(request, table, replay, change, "Cancel this game, so that it doesn't count.")


def _preview(
    request: Request, table: Table, replay: Replay, change: Change, told: str
) -> HttpResponse:
    winners = request.POST.getlist("ended-by")
    if "confirm" in request.POST:
        try:
            sent = read_post(request.POST, request.device)
            made = partial(correct, table, sent, change, winners)
            after, done = confirm(request, table.night, made, *rows_of(table.games.all()))
        except Stale:
            replay, winners = find_replay(table, replay.game.key), []
            messages.error(request, MOVED_ON)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        else:
            page = back_to_closing(request, table) or history_page(table, after)
            return offer_undo(request, done, f"{after.game} is corrected. {result(after)}.", page)
    preview = preview_change(replay, change, winners)
    post = Post(replay.game.key, random_key(), replay.last_key, DESK)
    made = partial(correct, table, post, change, winners)
    unfinished = preview.needs_winner and not winners
    context = {
        "effects": None if unfinished else money_changes(table.night, made),
        "winners": winners,
        "who_won": WinnerForm(preview.after.state).question,
        "dropped": dropped(replay, preview.misfits),
        "could_win": seats_of(preview.after) if unfinished else [],
    }
    return render_preview(request, table, replay, preview.after, told, **context)


def _made_already(request: Request, replay: Replay) -> bool:
    return replay.has_done(request.POST.get("key", ""))


def _to_history(table: Table, replay: Replay) -> HttpResponse:
    return redirect(history_page(table, replay))
