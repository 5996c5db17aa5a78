"""Importing a member list: the list, its sheet and columns if unclear, a preview, and the deed."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from games.words import count
from tournaments.actions.importing import import_players
from tournaments.calc import roster
from tournaments.forms.roster import ColumnsForm, ListForm, packed, unpacked
from tournaments.queries.players import preview_import
from tournaments.views.access import Request, desk

IN_FULL = 500  # a browser takes many seconds to lay out thousands of boxes


class _Part(NamedTuple):
    """A part of the preview: its first lines in full, and any others as plain text."""

    lines: list[roster.Line]
    more: int
    rows: str
    text: str

    @classmethod
    def of(cls, lines: list[roster.Line]) -> "_Part":
        rest = lines[IN_FULL:]
        rows = " ".join(str(line.row) for line in rest)
        said = (f"Row {row}: {who.label}{note and ' — '}{note}" for row, who, note in rest)
        return cls(lines[:IN_FULL], len(rest), rows, "\n".join(said))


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
    def show(step: str, **context: Any) -> HttpResponse:
        context |= {"list": packed(content), "sheets": sheets, "sheet": sheet}
        return render(request, f"desk/import/{step}.html", context)

    asked, sheets = request.POST, roster.read_sheets(content)
    chosen = (each for each in sheets if each.title == asked.get("sheet"))
    sheet = next(chosen, None) or roster.choose_sheet(sheets)
    if sheet is None or asked.get("step") == "sheet":
        return show("sheet")
    guess = roster.find_layout(sheet.rows)
    columns = ColumnsForm(sheet, guess, asked if "answered" in asked else None)
    if columns.errors or asked.get("step") == "columns" or (guess.doubt and not columns.is_bound):
        return show("columns", columns=columns)
    if asked.get("step") == "add":
        return _add(request, sheet, columns.layout)
    preview = preview_import(sheet, columns.layout)
    parts = {name: _Part.of(getattr(preview, name)) for name in ("new", "known", "skipped")}
    return show("preview", columns=columns, preview=preview, **parts)


def _add(request: Request, sheet: roster.Sheet, layout: roster.Layout) -> HttpResponse:
    ticked = set(" ".join(request.POST.getlist("row")).split())
    leave_out = {row.number for row in sheet.rows if str(row.number) not in ticked}
    done = import_players(sheet, layout, leave_out)
    added = done.new
    said = f"Added {count(len(added), 'new player')}." if added else "Nobody new was added."
    if done.details:
        said += f" Filled in a phone or email for {count(len(done.details), 'player')}."
    messages.success(request, said)
    return redirect("players")
