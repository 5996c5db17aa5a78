"""The treasurer's report: each night's totals, and the cash at the desk, currency by currency."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, Sum

from games.words import CURRENCIES, count
from tournaments.calc.cash import Amount
from tournaments.calc.seasons import Span
from tournaments.models import Group, Night, Payment
from tournaments.models.money import PaymentQuerySet
from tournaments.queries.ledger import Cents, balances, desk_was_ever_used, owed
from tournaments.queries.money import Books, books_of
from tournaments.queries.reports import visits_in
from tournaments.queries.seasons import within

# Each is an amount in a night's books. A club that never uses one is spared its column.
_AMOUNTS = {
    "Buy-ins": "buy_ins",
    "Door fees": "door_fees",
    "Winnings": "winnings",
    "Prizes": "prizes",
    "To the center": "centre",
    "From the center": "top_up",
}
_ALWAYS = ("buy_ins", "winnings")
MINUS = "A minus means that the desk owes the players more than they owe it."


class NightLine(NamedTuple):
    night: Night
    players: int
    games: int
    amounts: list[Amount]  # under the report's headings


class Total(NamedTuple):
    title: str
    players: int
    games: int
    amounts: list[Amount]


@dataclass(frozen=True)
class NightTotals:
    """The latest night first."""

    headings: list[str]
    lines: list[NightLine]

    @property
    def totals(self) -> list[Total]:
        """One for each currency."""
        groups: dict[str, list[NightLine]] = {}
        for line in self.lines:
            groups.setdefault(line.night.currency if self.headings else "", []).append(line)
        return [_total(lines, len(groups) > 1) for lines in groups.values()]


def books_in(span: Span) -> list[Books]:
    return books_of(Night.objects.filter(within(span)))


def night_totals(group: Group, span: Span) -> NightTotals:
    nights = books_in(span)
    for_money = group.for_money or any(each.night.for_money for each in nights)
    always = () if group.drive else _ALWAYS
    used = {
        heading: name
        for heading, name in _AMOUNTS.items()
        if for_money and (name in always or any(getattr(each, name) for each in nights))
    }
    lines = []
    for each in nights:
        amounts = [Amount(getattr(each, name), each.night.currency) for name in used.values()]
        lines.append(NightLine(each.night, len(each.accounts), each.games, amounts))
    return NightTotals(list(used), lines)


def _total(lines: list[NightLine], names_currency: bool) -> Total:
    currency, title = lines[0].night.currency, count(len(lines), "night")
    columns = zip(*(line.amounts for line in lines), strict=True)
    return Total(
        f"{title} in {CURRENCIES[currency].sign}" if names_currency else title,
        sum(line.players for line in lines),
        sum(line.games for line in lines),
        [Amount(sum(each.cents for each in column), currency) for column in columns],
    )


def payments_in(span: Span) -> PaymentQuerySet:
    limits = {"group": span.group, "day__gte": span.first_day, "day__lte": span.last_day}
    return Payment.objects.dated().filter(**{lookup: at for lookup, at in limits.items() if at})


def cash_at_the_desk(span: Span) -> list[list[tuple[str, Amount]]]:
    """For each currency, how what the players owed at the start became what they owe at the end."""
    if not desk_was_ever_used():
        return []
    start, due, cash = _before(span), owed(visits_in(span)), payments_in(span).standing()
    statements = []
    for currency in CURRENCIES:
        came_in, went_out = (
            abs(cash.filter(way, currency=currency).aggregate(n=Sum("cents", default=0))["n"])
            for way in (Q(cents__lt=0), Q(cents__gt=0))
        )
        at_first, added = (
            [-cents for (_, its), cents in each.items() if its == currency] for each in (start, due)
        )
        if any([*at_first, *added, came_in, went_out]):
            lines = {
                "Owed to the desk at the start": sum(at_first),
                "Plus what these nights made due": sum(added),
                "Less cash paid to the desk": came_in,
                "Plus cash paid out by the desk": went_out,
                "Owed to the desk at the end": sum(at_first) + sum(added) - came_in + went_out,
            }
            statements.append([(what, Amount(cents, currency)) for what, cents in lines.items()])
    return statements


def _before(span: Span) -> Cents:
    if span.first_day is None:
        return Counter()
    earlier = Span(last_day=span.first_day - timedelta(1), group=span.group)
    return balances(visits_in(earlier), payments_in(earlier).standing())
