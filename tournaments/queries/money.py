"""A night's books, summed from its games' stored outcomes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Count, Sum

from games.outcome import Ending
from tournaments.calc.prizes import share_prizes
from tournaments.calc.standings import Standing, Totals, rank
from tournaments.models import Game, Night, Payment, Sitting, Visit
from tournaments.queries.standings import SUMS


@dataclass(frozen=True)
class Account:
    """One person's money on one night, in cents."""

    visit: int
    totals: Totals  # who it is, and their games, buy-ins and winnings
    door_fee: int
    prize: int
    paid: int  # at the desk: positive to the player, negative from them

    @property
    def net(self) -> int:
        return self.totals.net + self.prize - self.door_fee


@dataclass(frozen=True)
class Books:
    night: Night
    accounts: list[Account]  # everyone who came, by name
    games: int  # finished, and not cancelled
    centre_from_pots: int

    @cached_property
    def standings(self) -> list[Standing]:
        played = (account.totals for account in self.accounts if account.totals.games)
        return rank(played, self.night.tie_break)

    @property
    def buy_ins(self) -> int:
        return sum(account.totals.buy_ins for account in self.accounts)

    @property
    def winnings(self) -> int:
        return sum(account.totals.winnings for account in self.accounts)

    @property
    def door_fees(self) -> int:
        return sum(account.door_fee for account in self.accounts)

    @property
    def prizes(self) -> int:
        return sum(account.prize for account in self.accounts)

    @property
    def centre(self) -> int:
        """The center's share of the pots, and the door fees that didn't go in prizes."""
        return self.centre_from_pots + self.door_fees - self.prizes

    @property
    def money_in(self) -> int:
        return self.buy_ins + self.door_fees

    @property
    def money_out(self) -> int:
        return self.winnings + self.prizes + self.centre

    def earned_prizes(self) -> dict[int, int]:
        """The prizes that the standings call for, by visit."""
        if not self.door_fees:
            return {}
        ranks = {standing.totals.player: standing.rank for standing in self.standings}
        by_arrival = sorted(self.accounts, key=lambda account: account.visit)
        return share_prizes(
            self.door_fees,
            self.night.coin,
            self.night.prize_shares,
            {each.visit: ranks[each.totals.player] for each in by_arrival if each.totals.games},
        )


def night_books(night: Night) -> Books:
    return books_of([night])[0]


def books_of(nights: Iterable[Night]) -> list[Books]:
    """In the nights' own order, and in four queries however many there are."""
    by_id = {night.pk: night for night in nights}
    accounts = _accounts(by_id)
    finished = Game.objects.filter(table__night__in=by_id).exclude(
        ending__in=("", Ending.CANCELLED)
    )
    by_night = finished.order_by().values_list("table__night")
    games = {night: sums for night, *sums in by_night.annotate(Count("id"), Sum("centre"))}
    books = (Books(night, accounts[pk], *games.get(pk, (0, 0))) for pk, night in by_id.items())
    return [each if each.night.closed else _with_prizes_so_far(each) for each in books]


def _accounts(nights: dict[int, Night]) -> dict[int, list[Account]]:
    sittings = Sitting.objects.counted().filter(visit__night__in=nights).order_by()
    played = {visit: sums for visit, *sums in sittings.values_list("visit").annotate(**SUMS)}
    payments = Payment.objects.filter(visit__night__in=nights)
    paid = dict(payments.values_list("visit").annotate(Sum("cents")))
    visits = Visit.objects.filter(night__in=nights).order_by("player__key")
    accounts = defaultdict(list)
    for visit, night, player, label, prize in visits.values_list(
        "id", "night", "player", "player__label", "prize"
    ):
        totals = Totals(player, label, *played.get(visit, ()))
        fee = nights[night].door_fee if nights[night].for_money else 0
        accounts[night].append(Account(visit, totals, fee, prize, paid.get(visit, 0)))
    return accounts


def _with_prizes_so_far(books: Books) -> Books:
    prizes = books.earned_prizes()
    accounts = [replace(each, prize=prizes.get(each.visit, 0)) for each in books.accounts]
    return replace(books, accounts=accounts)
