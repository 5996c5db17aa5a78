"""What the center's office and the treasurer ask for."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.db.models.functions import TruncMonth

from tournaments.calc.seasons import Span
from tournaments.models import Club, Night, Player, Visit
from tournaments.queries.dues import balances
from tournaments.queries.money import Books, books_of
from tournaments.queries.seasons import within

_HEADCOUNT = {
    "nights": Count("night", distinct=True),
    "came": Count("*"),
    "people": Count("player", distinct=True),
}
# Each is an amount in a night's books. A club that never uses one is spared its column.
_AMOUNTS = {
    "Buy-ins": "buy_ins",
    "Door fees": "door_fees",
    "Winnings": "winnings",
    "Prizes": "prizes",
    "To the center": "centre",
}
_ALWAYS = ("buy_ins", "winnings")


class Headcount(NamedTuple):
    nights: int
    visits: int
    people: int  # each counted once


def visits_in(span: Span) -> QuerySet[Visit]:
    return Visit.objects.filter(within(span, "night__"))


def headcount(span: Span) -> Headcount:
    return Headcount(*visits_in(span).aggregate(**_HEADCOUNT).values())


def headcount_by_month(span: Span) -> dict[date, Headcount]:
    """The latest month first."""
    months = visits_in(span).annotate(month=TruncMonth("night__date")).values_list("month")
    rows = months.annotate(**_HEADCOUNT).order_by("-month")
    return {month: Headcount(*figures) for month, *figures in rows}


class LedgerLine(NamedTuple):
    night: Night
    players: int
    games: int
    amounts: list[int]  # cents, under the ledger's headings


@dataclass(frozen=True)
class Ledger:
    """Each night's totals, the latest first."""

    headings: list[str]
    lines: list[LedgerLine]

    @property
    def players(self) -> int:
        return sum(line.players for line in self.lines)

    @property
    def games(self) -> int:
        return sum(line.games for line in self.lines)

    @property
    def amounts(self) -> list[int]:
        return [sum(column) for column in zip(*(each.amounts for each in self.lines), strict=True)]


def books_in(span: Span) -> list[Books]:
    return books_of(Night.objects.filter(within(span)))


def ledger(club: Club, span: Span) -> Ledger:
    nights = books_in(span)
    used = {
        heading: amount
        for heading, amount in _AMOUNTS.items()
        if club.for_money and (amount in _ALWAYS or any(getattr(n, amount) for n in nights))
    }
    lines = [
        LedgerLine(n.night, len(n.accounts), n.games, [getattr(n, each) for each in used.values()])
        for n in nights
    ]
    return Ledger(list(used), lines)


def unsettled() -> list[tuple[Player, int]]:
    """What the desk owes each player as things stand. Negative if the player owes."""
    owed = {player: cents for player, cents in balances(Visit.objects.all()).items() if cents}
    return [(player, owed[player.pk]) for player in Player.objects.filter(pk__in=owed)]
