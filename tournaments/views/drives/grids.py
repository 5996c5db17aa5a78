"""The desk during a drive: each game's scores, or the totals from the tally cards."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from games.words import count
from tournaments.actions.drives.scores import enter_scores, enter_totals
from tournaments.actions.undo import rows_of, undoable
from tournaments.forms.drive_grids import ScoresRow, TotalsForm
from tournaments.models import Game, Night, Stage, Undo
from tournaments.queries.drive_doubts import far_scores, moves_against_the_scores
from tournaments.queries.drive_moves import (
    coming_in,
    moves_after,
    players_at,
    sitting_out,
    waiting_for_tables,
)
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.games import load_replays
from tournaments.queries.overview import tablet_contacts
from tournaments.queries.payout import Payout
from tournaments.views.access import Request, desk
from tournaments.views.drives.pages import room_of_drive, show
from tournaments.views.nights import find_night, stamp_with_tablets, unchanged
from tournaments.views.undo import offer_undo, say_with_undo


class GridLine(NamedTuple):
    table: int
    row: ScoresRow | None  # None until the table's players can sit down
    players: str
    moves: list[str]
    contact: object


def play(request: Request, night: Night, stamp: str) -> HttpResponse:
    """The Play page, which is the grid that is wanted now."""
    room = DriveRoom(night)
    if night.stage == Stage.CHECK_IN:
        return redirect("check-in", night.pk)
    if room.drive.totals_only:
        return redirect("drive-totals", night.pk)
    number = room.current or room.drive.games
    if night.closed:
        number = max((game.number for game in room.games.values() if game.ending), default=1)
    return _show_scores(request, room, number, _rows(room, number), stamp)


@desk
@require_http_methods(["GET", "HEAD", "POST"])
def scores(request: Request, night_id: int, number: int) -> HttpResponse:
    night, stamp = stamp_with_tablets(night_id)
    room = room_of_drive(night, number)
    if night.stage == Stage.CHECK_IN or room.drive.totals_only:
        return redirect("play", night_id)
    if request.method == "POST":
        return _save_scores(request, room, number)
    if same := unchanged(request, stamp):
        return same
    return _show_scores(request, room, number, _rows(room, number), stamp)


def _rows(room: DriveRoom, number: int, sent: QueryDict | None = None) -> dict[int, ScoresRow]:
    games = [game for game in room.games.values() if game.number == number]
    return {r.game.table.number: ScoresRow(r, sent) for r in load_replays(room.night, games)}


def _save_scores(request: Request, room: DriveRoom, number: int) -> HttpResponse:
    sent, was_current = _rows(room, number, request.POST), number == room.current
    typed = {table: each for table, row in sent.items() if (each := row.typed())}
    games = Game.objects.filter(table__night=room.night, number=number)
    save = partial(enter_scores, room.night, list(typed.values()))
    refusals, done = undoable(save, room.night, rows_of(games))
    problems = {table: row.problem for table, row in sent.items() if row.problem}
    problems |= {
        table: refusals[each.game] for table, each in typed.items() if each.game in refusals
    }
    for table in _filled_in(request.POST, room):
        if table not in sent:
            messages.error(
                request, f"The seats at table {table} changed, so enter its scores again."
            )

    night, stamp = stamp_with_tablets(room.night.pk)
    room = DriveRoom(night)
    if problems:
        rows = _rows(room, number)
        for table in problems.keys() & rows.keys():
            rows[table] = ScoresRow(rows[table].replay, request.POST, problems[table])
        _say_partly_saved(request, done)
        return _show_scores(request, room, number, rows, stamp)
    if was_current and not room.waiting_for(number):
        said = f"All the scores for game {number} are saved."
        return offer_undo(request, done, said, "play", night.pk)
    return offer_undo(request, done, "Those scores are saved.", "drive-scores", night.pk, number)


def _say_partly_saved(request: Request, done: Undo) -> None:
    messages.error(request, "What is marked in red below was not saved.")
    if done.rows:
        say_with_undo(request, done, "Everything else is saved.", request.path)


def _filled_in(sent: QueryDict, room: DriveRoom) -> Iterator[int]:
    numbers = room.night.tables.values_list("number", flat=True)
    return (table for table in numbers if sent.get(f"table-{table}-score-1"))


def _show_scores(
    request: Request, room: DriveRoom, number: int, rows: dict[int, ScoresRow], stamp: str
) -> HttpResponse:
    contacts, waiting = tablet_contacts(room.night), room.waiting_for(number)
    lines = [
        GridLine(
            t,
            rows.get(t),
            players_at(room, number, t),
            moves_after(room, number, t),
            contacts.get(t),
        )
        for t in room.tables(number)
    ]
    wrong = [row for row in rows.values() if row.problem]
    to_fill = wrong or [row for row in rows.values() if not row.replay.game.ending]
    if to_fill and not request.htmx:
        to_fill[0].form.fields["score-1"].widget.attrs["autofocus"] = True
    context: dict[str, Any] = {
        "number": number,
        "stamp": stamp,
        "lines": lines,
        "in_use": bool(wrong),
        "waiting": waiting_for_tables(waiting) if waiting and not room.night.closed else "",
        "byes": [
            sitting_out(room, number),
            *coming_in(room, number),
            sitting_out(room, number + 1),
        ],
        "far": [each for each in far_scores(room) if each.number in (number - 1, number)],
        "moved_wrongly": [] if room.night.closed else moves_against_the_scores(room),
        "calling": room.night.tables.exclude(calling_since=None),
    }
    return show(request, room, "scores" if request.htmx else "play", **context)


@desk
@require_http_methods(["GET", "HEAD", "POST"])
def totals(request: Request, night_id: int) -> HttpResponse:
    room = room_of_drive(find_night(night_id))
    if room.night.stage == Stage.CHECK_IN:
        return redirect("check-in", night_id)
    form = TotalsForm(room, request.POST if request.method == "POST" else None)
    if form.is_bound:
        valid, changes = form.is_valid(), form.changes()
        _, done = undoable(partial(enter_totals, room.night, changes), room.night)
        if valid:
            said = f"Saved {count(len(changes), 'card')}."
            return offer_undo(request, done, said, "drive-totals", night_id)
        _say_partly_saved(request, done)
        form = TotalsForm(DriveRoom(room.night), request.POST)
    rows = form.rows
    to_fill = [row for row in rows if row.total.errors or row.visit.card_total is None]
    if to_fill and room.drive.totals_only:
        to_fill[0].total.field.widget.attrs["autofocus"] = True
    return show(request, room, "totals", form=form, rows=rows, to_come=len(to_fill))


def before_closing(request: Request, night: Night) -> HttpResponse:
    room, payout = DriveRoom(night), Payout(night)
    loose_ends = [room.still_to_come]
    if room.current and len(room.waiting_for(room.current)) < len(room.tables(room.current)):
        loose_ends = [f"{room.still_to_come} Those without scores for it get a bye."]
    if payout.draw_to_make:
        loose_ends.append("The draw has no winner, so its prize won't be given.")
    context = {"loose_ends": filter(None, loose_ends), "unsettled": len(payout.waiting)}
    return show(request, room, "close", step="pay-out", **context)
