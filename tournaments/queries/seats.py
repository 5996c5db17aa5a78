"""A table's players, as its screen shows them."""

from dataclasses import dataclass

from games.display import Line, Status
from games.refusal import Refusal
from games.state import AnyState
from games.words import join
from tournaments.calc.names import short_names
from tournaments.models import Presence, Table, Visit
from tournaments.queries.games import Replay, name_of, playing_elsewhere


@dataclass(frozen=True)
class Seat:
    slot: str
    number: int
    label: str
    short: str  # enough to tell them from the others at the table
    first: str
    rest: str
    line: Line
    deals: bool

    @property
    def playing(self) -> bool:
        return self.line.status in (Status.IN, Status.WELFARE)


def seats_of(replay: Replay, state: AnyState | None = None) -> list[Seat]:
    """The game's seats now, or as they were at an earlier `state`."""
    state = state or replay.state
    seats = []
    for slot, sitting in replay.by_slot.items():
        name = name_of(sitting.visit.player)
        called = (name.label, state.words.name(slot), name.first, name.rest)
        deals = slot == state.dealer and not state.outcome
        seats.append(Seat(slot, sitting.seat, *called, state.line(slot), deals))
    return seats


@dataclass(frozen=True)
class TablePlayer:
    """Someone from the last game or for the next, and what becomes of them."""

    visit: Visit
    short: str
    place: int | None  # in the last game
    won: bool
    here: bool  # has a seat at this table for the next game
    move: str  # where to go, if it isn't where they sat
    busy_at: Table | None
    total: str  # in the last game, if it was played for points

    @property
    def sits_out(self) -> bool:
        return self.visit.presence == Presence.SITTING_OUT

    @property
    def ready(self) -> bool:
        return self.here and not self.sits_out and not self.busy_at


def table_players(table: Table, last: Replay | None) -> list[TablePlayer]:
    """The last game's players in finishing order, then those who have come since."""
    sittings = {each.visit_id: each for each in last.sittings} if last else {}
    everyone = table.night.visits.filter(table=table) | table.night.visits.filter(pk__in=sittings)
    visits = list(everyone.select_related("player", "table"))
    short = short_names({visit.pk: name_of(visit.player) for visit in visits})
    busy = playing_elsewhere(table, [each.pk for each in visits if each.table_id == table.pk])
    people = []
    for visit in visits:
        sat, here = sittings.get(visit.pk), visit.table_id == table.pk
        stays = sat and here and sat.seat == visit.seat
        place, won = (sat.place, sat.won) if sat else (None, False)
        move = "" if stays else whereabouts(visit, here)
        total = last.state.line(str(sat.slot)).text if last and sat and last.state.scored else ""
        people.append(
            TablePlayer(visit, short[visit.pk], place, won, here, move, busy.get(visit.pk), total)
        )
    return sorted(people, key=lambda each: (not each.place, each.place, each.visit.seat or 0))


def changes_for(replay: Replay, people: list[TablePlayer]) -> list[str]:
    """How the table's seats differ from those of a proposed game."""
    changes, joining = [], []
    for each in people:
        if replay.slot_of(each.visit.pk) is None:
            if each.ready and each.visit.pk not in replay.game.skipped:
                joining.append(f"{each.short} (seat {each.visit.seat})")
        elif each.move or each.sits_out:
            changes.append(f"{each.short}: {each.move or 'Sitting out'}.")
    return [*changes, f"{join(joining)} can join."] if joining else changes


def wrong_size(table: Table, players: int, rules: dict[str, object]) -> str:
    """Why the table's next game can't start with this many, if it can't."""
    try:
        table.kind.check_size(players, rules)
    except Refusal as refusal:
        return str(refusal)
    return ""


def whereabouts(visit: Visit, here: bool) -> str:
    if here:
        return f"Seat {visit.seat}"
    if visit.table:
        return f"Go to table {visit.table.number}, seat {visit.seat}"
    return "Went home" if visit.presence == Presence.HOME else "See the desk for a seat"
