"""The grid of every table's winners. Each tap is saved as it is made."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions import winners_grid
from tournaments.actions.undo import rows_of, undoable
from tournaments.actions.winners_grid import Mark
from tournaments.forms.seating import read_number
from tournaments.models import Night, Table
from tournaments.queries.history import saved
from tournaments.queries.winners_grid import Cell, Grid, winners_grids
from tournaments.views.access import Request, desk
from tournaments.views.desk.tables import find_table
from tournaments.views.undo import keep_undo


@dataclass(frozen=True)
class Picked:
    """The cell that was tapped last, and what is said under its table."""

    cell: Cell
    asking: bool
    undo: int  # the id of what undoes that tap, or 0

    @property
    def sentence(self) -> str:
        column, player = self.cell.column, self.cell.visit.player
        if self.asking and self.cell.won:
            return f"{player} is down as winning {column.name}."
        if self.asking:
            return f"What did {player} do in {column.name}?"
        if column.replay and column.winners:
            return saved(column.replay)
        return f"{column.name.capitalize()} has no winner now."

    @property
    def choices(self) -> list[tuple[Mark, str]]:
        cell = self.cell
        if cell.won:
            return [(Mark.PLAYED, "Didn't win")]
        if not cell.column.winners:
            return [(Mark.WON, "Played and won")]
        lost = (Mark.ABSENT, "Didn't play") if cell.played else (Mark.PLAYED, "Played")
        return [lost, (Mark.WON_ALONE, "Won instead"), (Mark.WON, "Shared the win")]


def grid_context(night: Night, asked: QueryDict) -> dict[str, Any]:
    table, game, who = (read_number(asked.get(name)) for name in ("table", "game", "who"))
    grids = winners_grids(night, also=(table, who))
    grid = next((each for each in grids if each.table.number == table), None)
    cell = _cell(grid, game, who) if grid else None
    picked = cell and Picked(cell, "ask" in asked, read_number(asked.get("undo")))
    return {"grids": grids, "picked_grid": grid, "picked": picked, "adding": "other" in asked}


def _cell(grid: Grid, game: int, who: int) -> Cell | None:
    """With no game named, it is in the last that has a winner, or else the first."""
    columns = [each for each in grid.columns if each.takes_taps and game in (0, each.number)]
    column = next((each for each in columns[::-1] if each.winners), next(iter(columns), None))
    visit = next((each for each in grid.people if each.pk == who), None)
    return Cell(column, visit) if column and visit else None


@require_POST
@desk
def mark(request: Request, night_id: int, number: int) -> HttpResponse:
    """`cell` is a game's number and a visit. Without a `mark`, it is a plain tap."""
    table = find_table(night_id, number)
    game, who = map(read_number, request.POST.get("cell", "").partition("-")[::2])
    change = partial(_enter, request, table, game, who)
    try:
        understood, done = undoable(change, table.night, rows_of(table.games.filter(number=game)))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(_grid_of(table))
    page = partial(_grid_of, table, game=game, who=who)
    if not understood:
        return redirect(page(ask=1))
    return redirect(page(undo=keep_undo(done, f"Game {game} at table {number} is saved.", page())))


def _enter(request: Request, table: Table, game: int, who: int) -> bool:
    """False if the desk must first say what the tap means."""
    if (how := request.POST.get("mark")) not in list(Mark):
        return winners_grid.tap(table, game, who, request.device.name)
    winners_grid.mark(table, game, who, Mark(str(how)), request.device.name)
    return True


def _grid_of(table: Table, **picked: int) -> str:
    query, fragment = {"table": table.number} | picked, f"table-{table.number}"
    return reverse("winners-grid", args=[table.night_id], query=query, fragment=fragment)
