"""Whom to offer, and whom to tick, when a game is entered from a paper sheet."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils import dateformat, timezone

from tournaments.models import Presence, Sitting, Table, Visit
from tournaments.queries.games import Replay, latest


@dataclass(frozen=True)
class Candidates:
    likely: list[Visit]  # in seat order
    others: list[Visit]  # by name
    played: set[int]
    notes: dict[int, str]  # by visit: why they may have missed some of the sheet's games


def candidates(table: Table, now: Replay | None, like: Replay | None = None) -> Candidates:
    """The ticks follow the game itself, else the one just copied from the sheet, else the seats."""
    if now and not now.on_paper:
        players = [each.visit for each in now.sittings]
        return Candidates(players, [], {visit.pk for visit in players}, {})
    visits = list(table.night.visits.select_related("player", "table").order_by("player__label"))
    sat = set(Sitting.objects.filter(visit__night=table.night).values_list("visit", "game__table"))
    likely = [visit for visit in visits if _may_have_played(visit, table, sat)]
    seats = {visit.pk: visit.seat for visit in likely if visit.table_id == table.pk}
    played = {v.pk for v in likely if v.pk in seats and v.presence == Presence.PLAYING}
    # An empty game that the table has since changed from is no guide to who played.
    if now and now.empty and (now.game.slug, now.game.final) != (table.game, table.final):
        now = None
    if model := now or like:
        played = {each.visit_id for each in model.sittings}
        seats |= {each.visit_id: each.seat for each in model.sittings}
    missing = set() if now or table.final else _dropped_out(table)
    played -= missing
    likely.sort(key=lambda visit: (visit.pk not in seats, seats.get(visit.pk)))
    notes = {visit.pk: _came_or_went(visit, table, sat, missing) for visit in likely}
    return Candidates(likely, [visit for visit in visits if visit not in likely], played, notes)


def _came_or_went(
    visit: Visit, table: Table, sat: Collection[tuple[int, int]], missing: Collection[int]
) -> str:
    if visit.presence != Presence.PLAYING:
        return "Went home" if visit.presence == Presence.HOME else "Sitting out"
    if visit.table and visit.table != table:
        return f"Now at table {visit.table.number}"
    if visit.pk in missing:
        return "Missed the last game"
    if (visit.pk, table.pk) not in sat and any(who == visit.pk for who, _ in sat):
        return "Moved here"
    night = table.night
    if night.live and night.started_at and visit.arrived_at > night.started_at:
        return f"Came at {dateformat.format(timezone.localtime(visit.arrived_at), 'g:i')}"
    return ""


def _dropped_out(table: Table) -> set[int]:
    """Those who have played here, but were unticked for the paper game entered last.

    Not anyone whom the desk has moved or brought back since then.
    """
    last = latest(table)
    if last is None or not last.on_paper:
        return set()
    earlier = Sitting.objects.filter(game__table=table).exclude(
        visit__reseated_at__gt=last.game.started_at
    )
    return set(earlier.values_list("visit", flat=True)) - {each.visit_id for each in last.sittings}


def _may_have_played(visit: Visit, table: Table, sat: Collection[tuple[int, int]]) -> bool:
    if visit.table_id == table.pk or (visit.pk, table.pk) in sat:
        return True
    # Going home takes a player out of a game with nothing recorded, which a paper game is.
    return visit.table_id is None and all(who != visit.pk for who, _ in sat)
