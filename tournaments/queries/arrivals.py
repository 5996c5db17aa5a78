"""The names that the desk chooses from when someone comes in."""

from datetime import timedelta
from typing import NamedTuple

from tournaments.calc.names import alike, matches
from tournaments.calc.seating.room import Tile
from tournaments.models import Night, Player, Presence, Verb, Visit
from tournaments.queries.devices import tablets
from tournaments.queries.games import running_games_of

# A longer member list is cut down to those who have come lately.
SHORT_LIST = 54
LATELY = timedelta(days=90)


class Member(NamedTuple):
    id: int
    key: str
    label: str
    name: str
    retired: bool


class Arrival(NamedTuple):
    member: Member
    here: bool
    where: str


def regulars(night: Night) -> list[Member]:
    players = Player.objects.filter(retired=False, erased=False)
    before = Night.objects.filter(date__lt=night.date).values_list("date", flat=True).first()
    if before and players.count() > SHORT_LIST:
        players = players.filter(last_came__gte=before - LATELY)
    # Sorted here, since PostgreSQL's order depends on its language.
    return sorted(map(Member._make, players.values_list(*Member._fields)), key=_by_name)


def found(typed: str) -> list[Member]:
    """Those whose names fit the letters typed or, if none does, who are spelled much like it."""
    members = _everyone()
    return [each for each in members if matches(typed, each.key)] or _alike(typed, members)


def lookalikes(name: str) -> list[Member]:
    return _alike(name, _everyone())


def arrivals(night: Night, members: list[Member]) -> list[Arrival]:
    visits = night.visits.values_list("player", "presence", "table__number", "seat")
    known = {player: _standing(how, table, seat) for player, how, table, seat in visits}
    return [Arrival(each, *known.get(each.id, (False, ""))) for each in members]


def has_played(visit: Visit) -> bool:
    """Whether anything was recorded in a game of theirs, so that it is too late for Undo."""
    return visit.sittings.filter(game__log__verb=Verb.ADD).exists()


def _everyone() -> list[Member]:
    """Retired players too, who come last: one who turns up again is not a newcomer."""
    players = Player.objects.filter(erased=False).values_list(*Member._fields)
    return sorted(map(Member._make, players), key=_by_name)


def _by_name(member: Member) -> tuple[bool, str]:
    return member.retired, member.key


def _alike(name: str, members: list[Member]) -> list[Member]:
    return [each for each in members if alike(name, each.name) or alike(name, each.label)]


def _standing(presence: str, table: int | None, seat: int | None) -> tuple[bool, str]:
    if presence == Presence.HOME:
        return False, "Went home"
    return True, str(Tile(table, seat)).capitalize() if table and seat else "No seat yet"


def maybe_dealt_at(visit: Visit) -> int | None:
    """The number of a table that has them in a game for which its tablet has sent nothing yet."""
    empty = (now.game.table.number for now in running_games_of(visit) if now.empty)
    return next((number for number in empty if number in tablets(visit.night)), None)


def busy_at(visit: Visit) -> int | None:
    """The number of the table whose game they are still in."""
    for now in running_games_of(visit):
        if any(sitting.visit_id == visit.pk for sitting in now.still_in):
            return now.game.table.number
    return None
