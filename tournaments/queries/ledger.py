"""What nights leave the desk owing each player, less the cash that has changed hands."""

from collections import Counter
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, Sum

from tournaments.calc.cash import Amount
from tournaments.models import Group, Money, Night, Payment, Player, Sitting, Stage, Visit
from tournaments.queries.money import books_of

# Cents by player and currency, since two currencies are never added. Positive is the player's.
Cents = Counter[tuple[int, str]]


class Balance(NamedTuple):
    """What the desk owes a player. It is negative if the player owes the desk."""

    player: Player
    amount: Amount

    @property
    def does(self) -> str:
        return f"{'Collects' if self.amount.cents > 0 else 'Pays'} {abs(self.amount)}"

    @property
    def todo(self) -> str:
        return f"{self.player} {self.does.lower()}"


def owed(visits: QuerySet[Visit]) -> Cents:
    """What these visits gave the desk to pay or collect, whether or not it has been."""
    cents = gains(visits.filter(night__money=Money.DESK))
    cents.update(_prizes(visits.filter(night__money=Money.TABLE, night__prizes_at_desk=True)))
    return cents


def gains(visits: QuerySet[Visit]) -> Cents:
    """Winnings and prizes, less buy-ins and door fees, wherever they were paid."""
    visits = visits.exclude(night__money=Money.NONE)
    sittings = Sitting.objects.counted().filter(visit__in=visits)
    cents = summed(sittings, Sum("payout") - Sum("buy_in"), "visit__")
    cents.update(_prizes(visits))
    cents.subtract(summed(visits, Sum("night__door_fee")))
    return cents


def balances(visits: QuerySet[Visit], payments: QuerySet[Payment]) -> Cents:
    """Give it one group's visits and payments, since money never carries into another."""
    cents = owed(visits)
    paid = payments.values_list("player", "currency").order_by().annotate(Sum("cents"))
    cents.subtract({(player, currency): total for player, currency, total in paid})
    return cents


def visits_to(group: Group) -> QuerySet[Visit]:
    return Visit.objects.filter(night__group=group)


def unsettled(group: Group, players: QuerySet[Player] | None = None) -> list[Balance]:
    """As things stand, over all the group's nights, by name."""
    theirs = Q() if players is None else Q(player__in=players)
    cents = balances(visits_to(group).filter(theirs), group.payments.filter(theirs))
    left = [
        (player, Amount(total, currency)) for (player, currency), total in cents.items() if total
    ]
    named = Player.objects.in_bulk({player for player, _ in left})
    found = (Balance(named[player], amount) for player, amount in left)
    return sorted(found, key=lambda each: (each.player.key, each.amount.currency))


def unsettled_with(player: Player, group: Group) -> list[Balance]:
    return unsettled(group, Player.objects.filter(pk=player.pk))


def desk_was_ever_used() -> bool:
    nights = Night.objects.filter(Q(money=Money.DESK) | Q(prizes_at_desk=True))
    return Payment.objects.exists() or nights.exists()


def summed(rows: QuerySet[Any], total: Any, visit: str = "") -> Cents:
    """`visit` is the path from a row to its visit, such as "visit__"."""
    groups = rows.order_by().values_list(f"{visit}player", f"{visit}night__currency")
    return Counter({(player, currency): n for player, currency, n in groups.annotate(n=total)})


def _prizes(visits: QuerySet[Visit]) -> Cents:
    cents = summed(visits.filter(night__stage=Stage.CLOSED), Sum("prize"))
    # An open night's prizes aren't stored yet.
    still_open = dict(visits.exclude(night__stage=Stage.CLOSED).values_list("id", "night"))
    for books in books_of(Night.objects.filter(pk__in=set(still_open.values()))):
        for account in books.accounts:
            if account.visit in still_open:
                cents[account.totals.player, books.night.currency] += account.prize
    return cents
