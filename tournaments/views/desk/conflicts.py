"""A tablet's version of its games beside the desk's, for the organizer to choose between."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from games.outcome import Ending
from games.words import agree, count, join
from tournaments.actions.conflicts import Choice, Dispute, disputes, settle
from tournaments.actions.outboxes import Outbox
from tournaments.actions.undo import rows_of, undoable
from tournaments.forms.outboxes import read_outbox
from tournaments.models import Conflict
from tournaments.queries.copies import differences
from tournaments.queries.games import Replay
from tournaments.views.access import Request, desk
from tournaments.views.undo import offer_undo


@require_http_methods(["GET", "HEAD", "POST"])
@desk
def compare(request: Request, night_id: int, conflict_id: int) -> HttpResponse:
    conflict = get_object_or_404(Conflict, pk=conflict_id, table__night=night_id)
    table = conflict.table
    if not conflict.outbox:
        messages.info(request, f"{table}'s rounds have already been settled.")
        return redirect("desk-table", night_id, table.number)
    outbox = read_outbox(conflict.outbox, table)
    if request.method == "POST":
        return _settle(request, conflict, outbox)
    context = {"night": table.night, "step": "play", "table": table, "conflict": conflict}
    context["games"] = [_side_by_side(each) for each in disputes(outbox)]
    context["unfit"] = [tap for tap in outbox.undelivered() if tap.unfit]
    return render(request, "desk/play/conflict.html", context)


def _settle(request: Request, conflict: Conflict, outbox: Outbox) -> HttpResponse:
    table, night = conflict.table, conflict.table.night
    counted, done = undoable(
        partial(settle, conflict, outbox, request.POST.dict()),
        night,
        [table.conflicts.all(), *rows_of(table.games.all())],
    )
    said = f"{table} stays as the desk had it."
    if counted:
        said = f"{table} now has the tablet's version of {join(c.game.name for c in counted)}."
    return offer_undo(request, done, said, "desk-table", night.pk, table.number)


def _side_by_side(dispute: Dispute) -> dict[str, Any]:
    tablet, desk = dispute.tablet, dispute.desk
    labels = {
        Choice.TABLET: "Count the tablet's",
        Choice.DESK: "Keep the desk's" if desk and desk.played else "Leave it out",
        Choice.BOTH: "They are two different games: count both",
    }
    return {
        "game": tablet.game,
        "remark": _remark(dispute),
        "moved_away": _moved_away(dispute),
        "tablet": _version(tablet, desk),
        "desk": desk and _version(desk, tablet),
        "choices": [(each, labels[each], each == dispute.likeliest) for each in dispute.choices],
    }


def _remark(dispute: Dispute) -> str:
    tablet, desk = dispute.tablet, dispute.desk
    if Choice.TABLET not in dispute.choices:
        return "The tablet's players can't be seated now, so copy its result as if from paper."
    if desk is None:
        return "Only the tablet has this game."
    if _players(tablet) != _players(desk):
        return "The players or their seats differ."
    if differences(tablet, desk) & {"slug", "rules", "final"}:
        return "The game, its rules or its stakes differ."
    if not desk.played:
        return "The desk has no result for this game."
    if _winners(tablet) and _winners(desk):
        same = _winners(tablet) == _winners(desk)
        return "Both have the same winner." if same else "The winners differ. Ask the table."
    return "The rounds differ."


def _moved_away(dispute: Dispute) -> str:
    """A tablet with no Wi-Fi goes on listing someone whom the desk has moved or sent home."""
    tablet, desk = dispute.tablet, dispute.desk
    names = [
        each.visit.player.label
        for each in tablet.sittings
        if each.visit.table_id != tablet.game.table_id
        and not (desk and desk.slot_of(each.visit_id))
    ]
    if not names or Choice.TABLET not in dispute.choices:
        return ""
    return (
        f"The tablet hadn't heard that {join(names)} had left this table. If they didn't play, "
        "count the tablet's, and then open this game and press “Fix the seat order or who played”."
    )


def _version(replay: Replay, other: Replay | None) -> dict[str, Any]:
    theirs = {each.visit_id for each in other.sittings} if other else None
    told = [step.sentence for step in other.steps] if other else []
    return {
        "result": _result(replay),
        "title": replay.start.title,
        "stake": replay.start.rules.buy_in and replay.state.words.price(replay.start.rules.buy_in),
        "players": [
            (each.visit.player.label, theirs is not None and each.visit_id not in theirs)
            for each in replay.sittings
        ],
        "steps": [
            (step, bool(told) and told[at : at + 1] != [step.sentence])
            for at, step in enumerate(replay.steps)
        ],
    }


def _result(replay: Replay) -> str:
    state, winners = replay.state, _winners(replay)
    if winners:
        return f"{join(winners)} {agree(winners, 'won', 'won together')}"
    if state.outcome:
        return "Canceled" if state.outcome.ending == Ending.CANCELLED else "Stopped, with no winner"
    if not replay.played:
        return "Nothing recorded"
    return f"Not finished, after {count(state.rounds, state.round_word)}"


def _winners(replay: Replay) -> list[str]:
    outcome = replay.state.outcome
    return [replay.by_slot[slot].visit.player.label for slot in outcome.winners] if outcome else []


def _players(replay: Replay) -> list[tuple[int, int]]:
    return [(each.seat, each.visit_id) for each in replay.sittings]
