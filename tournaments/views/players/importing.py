"""Importing a member list: the list, its sheet and columns if unclear, a preview, and the deed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from games.words import count
from tournaments.actions.importing import import_players, preview_import
from tournaments.calc import roster
from tournaments.forms.roster import (
    ColumnsForm,
    ListForm,
    packed,
    read_answers,
    read_columns,
    unpacked,
)
from tournaments.views.access import Request, desk

IN_FULL = 500  # a browser takes many seconds to lay out thousands of boxes
_MORE = {
    "new": "{number} more who will be added too",
    "hidden": "{number} more hidden, who won't be added",
    "held": "{number} more who won't be added",
    "newer": "{number} more with other details",
    "known": "{number} more already on your list",
    "skipped": "{number} more skipped",
}


class _Part(NamedTuple):
    """A part of the preview: its first lines in full, and any others as plain text."""

    lines: Sequence[roster.ListLine | roster.Known]
    more: str  # the heading of the others, if there are any
    keys: str
    text: str

    @classmethod
    def of(cls, lines: Sequence[roster.ListLine | roster.Known], more: str) -> "_Part":
        keys, text = [], []
        for each in lines[IN_FULL:]:
            line = each.line if isinstance(each, roster.Known) else each
            row = f"Row {line.row}: {line.person.label}"
            keys.append(line.key)
            text.append(f"{row} — {each.remarks}" if each.remarks else row)
        heading = more.format(number=len(keys)) if keys else ""
        return cls(lines[:IN_FULL], heading, " ".join(keys), "\n".join(text))


@desk
def import_list(request: Request) -> HttpResponse:
    if "list" in request.POST:
        return _next_step(request, unpacked(request.POST["list"]))
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    try:
        if form.is_valid():
            return _next_step(request, form.content)
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return render(request, "desk/import/list.html", {"form": form})


def _next_step(request: Request, content: bytes) -> HttpResponse:
    step, chosen = request.POST.get("step"), read_columns(request.POST)
    reading = roster.read_list(content, request.POST.get("sheet"), chosen)
    context: dict[str, Any] = {"list": packed(content)}
    context |= {"sheets": reading.sheets, "sheet": reading.sheet}
    if reading.sheet is None or step == "sheet":
        return render(request, "desk/import/sheet.html", context)
    context |= {"columns": ColumnsForm(reading, chosen), "answered": chosen is not None}
    if reading.people is None or step == "columns":
        context |= {"problem": reading.problem, "doubt": reading.layout.doubt}
        return render(request, "desk/import/columns.html", context)
    if step == "add":
        return _add(request, reading.people)
    return render(request, "desk/import/preview.html", context | _preview(reading.people))


def _preview(people: roster.People) -> dict[str, Any]:
    preview = preview_import(people)
    parts: dict[str, Sequence[roster.ListLine | roster.Known]] = {
        "new": preview.new,
        "hidden": [line for line in preview.held if line.hidden],
        "held": [line for line in preview.held if not line.hidden],
        "newer": [each for each in preview.known if each.newer],
        "known": [each for each in preview.known if not each.newer],
        "skipped": preview.skipped,
    }
    return {name: _Part.of(lines, _MORE[name]) for name, lines in parts.items()} | {
        "preview": preview,
        "all_newer": " ".join(each.line.key for each in preview.known if each.newer),
        "questions": preview.questions[:IN_FULL],
        "more_questions": len(preview.questions[IN_FULL:]),
        "can_add": bool(preview.new or preview.held or preview.questions),
        "can_update": any(each.lacking or each.newer for each in preview.known),
    }


def _add(request: Request, people: roster.People) -> HttpResponse:
    _, done = import_players(people, read_answers(request.POST))
    said = [
        f"Added {count(len(done.added), 'new player')}." if done.added else "Nobody new was added."
    ]
    if done.changes:
        said.append(f"Saved new details for {count(len(done.changes), 'player')}.")
    if done.unanswered:
        left_out = count(len(done.unanswered), "name")
        said.append(f"Left out {left_out} that you may have already. Import the list again to say.")
    messages.success(request, " ".join(said))
    return redirect("players")
