"""The names that the desk chooses from when someone comes in."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.calc.person import Member
from tournaments.calc.seating.room import Tile
from tournaments.models import GameStatus, Group, Night, Player, Presence, Stage, Visit
from tournaments.queries.ledger import visits_to
from tournaments.queries.players import members

# A longer member list is cut down to those who have come lately.
SHORT_LIST = 54
LATELY = timedelta(days=90)


class Arrival(NamedTuple):
    member: Member
    here: bool
    where: str


def players_of(group: Group) -> QuerySet[Player]:
    """Once the group has met, without those who have only ever come to other groups."""
    players = Player.objects.filter(retired=False, erased=False)
    if not group.nights.filter(stage=Stage.CLOSED).exists():
        return players
    came = Exists(visits_to(group).filter(player=OuterRef("pk")))
    return players.filter(Q(last_came=None) | Q(pk__in=group.fixed_seats.values("player")) | came)


def regulars(night: Night) -> list[Member]:
    players = players_of(night.group)
    before = night.group.nights.filter(date__lt=night.date).values_list("date", flat=True).first()
    if before and players.count() > SHORT_LIST:
        lately = visits_to(night.group).filter(night__date__gte=before - LATELY)
        players = players.filter(pk__in=lately.values("player"))
    return members(players)


def arrivals(night: Night, people: list[Member]) -> list[Arrival]:
    visits = night.visits.values_list("player", "presence", "table__number", "seat")
    known = {player: _standing(night, how, table, seat) for player, how, table, seat in visits}
    return [Arrival(each, *known.get(each.id, (False, ""))) for each in people]


def has_played(visit: Visit) -> bool:
    """Whether a game has been dealt to them."""
    return visit.sittings.exclude(game__status=GameStatus.PROPOSED).exists()


def _standing(night: Night, presence: str, table: int | None, seat: int | None) -> tuple[bool, str]:
    if presence == Presence.HOME:
        return False, "Went home"
    if night.drive:
        return True, "Checked in"
    if table is None or seat is None:
        return True, "No seat yet"
    return True, str(Tile(table, seat)).capitalize() if night.live else f"Table {table}"
