"""Whom to offer, and whom to tick, when a game is entered from a paper sheet."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils import dateformat, timezone

from tournaments.models import Presence, Sitting, Table, Visit
from tournaments.queries.games import Replay
from tournaments.queries.setups import free_to_play


@dataclass(frozen=True)
class Candidates:
    likely: list[Visit]  # in seat order
    others: list[Visit]  # by name
    played: set[int]
    notes: dict[int, str]  # by visit: why they may have missed some of the sheet's games


def candidates(table: Table, replay: Replay | None, like: Replay | None = None) -> Candidates:
    """The ticks follow the game itself, else the one just copied from the sheet, else the seats."""
    if replay and not replay.winner_only:
        players = [each.visit for each in replay.sittings]
        return Candidates(players, [], {visit.pk for visit in players}, {})
    visits = list(table.night.visits.select_related("player", "table").order_by("player__key"))
    sat = set(Sitting.objects.filter(visit__night=table.night).values_list("visit", "game__table"))
    likely = [visit for visit in visits if _may_have_played(visit, table, sat)]
    seats = {visit.pk: visit.seat for visit in likely if visit.table_id == table.pk}
    if model := replay or (None if table.final else like):
        played = {each.visit_id for each in model.sittings}
        seats |= {each.visit_id: each.seat for each in model.sittings}
    else:
        played = {visit.pk for visit in free_to_play(table)[0].values()}
    likely.sort(key=lambda visit: (visit.pk not in seats, seats.get(visit.pk)))
    notes = {visit.pk: _came_or_went(visit, table, sat) for visit in likely}
    return Candidates(likely, [visit for visit in visits if visit not in likely], played, notes)


def not_listed(replay: Replay) -> list[Visit]:
    """Everyone else who has come, those with a seat at the game's table first."""
    others = replay.night.visits.exclude(sittings__game=replay.game).select_related("player")
    return sorted(others, key=lambda each: (each.table_id != replay.game.table_id, each.player.key))


def _came_or_went(visit: Visit, table: Table, sat: Collection[tuple[int, int]]) -> str:
    if visit.presence != Presence.PLAYING:
        return "Went home" if visit.presence == Presence.HOME else "Sitting out"
    if visit.table and visit.table != table:
        return f"Now at table {visit.table.number}"
    if (visit.pk, table.pk) not in sat and any(who == visit.pk for who, _ in sat):
        return "Moved here"
    night = table.night
    if night.live and night.started_at and visit.arrived_at > night.started_at:
        return f"Came at {dateformat.format(timezone.localtime(visit.arrived_at), 'g:i')}"
    return ""


def _may_have_played(visit: Visit, table: Table, sat: Collection[tuple[int, int]]) -> bool:
    if visit.table_id == table.pk or (visit.pk, table.pk) in sat:
        return True
    return visit.table_id is None and all(who != visit.pk for who, _ in sat)
