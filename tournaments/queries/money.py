"""A night's books, summed from its games' stored outcomes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Count, Sum

from games.outcome import Ending
from tournaments.calc.drives.prizes import Prize, award_prizes, on_offer
from tournaments.calc.prizes import give_prizes, shares_by_place
from tournaments.calc.rankings import Ranking
from tournaments.calc.standings import Standing, Totals
from tournaments.models import Game, Night, Payment, Sitting, Visit
from tournaments.queries.drive_scores import scores_of
from tournaments.queries.standings import SUMS, rankings_of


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
    ranking: Ranking
    games: int  # finished, and not cancelled
    centre_from_pots: int

    @cached_property
    def standings(self) -> list[Standing]:
        return self.ranking.rank(account.totals for account in self.accounts)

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
    def top_up(self) -> int:
        """What the center adds, when fixed prizes come to more than the door fees."""
        return max(self.prizes - self.door_fees, 0)

    @property
    def centre(self) -> int:
        """The center's share of the pots, and the door fees that didn't go in prizes."""
        return self.centre_from_pots + max(self.door_fees - self.prizes, 0)

    @property
    def money_in(self) -> int:
        return self.buy_ins + self.door_fees + self.top_up

    @property
    def money_out(self) -> int:
        return self.winnings + self.prizes + self.centre

    @property
    def prizes_by_place(self) -> list[int]:
        """The cents on offer for each place, best first."""
        night = self.night
        if not night.has_fees_or_prizes:
            return []
        fixed: list[int] = night.prize_amounts
        if night.drive:  # its shares are to the cent, and of what the other prizes leave
            left = self.door_fees - sum(on_offer(night.drive, night.side_prizes).values())
            return fixed or shares_by_place(max(left, 0), 1, night.prize_shares)
        return fixed or shares_by_place(self.door_fees, night.coin, night.prize_shares)

    def earned_prizes(self) -> dict[int, int]:
        """The prizes that the standings call for, by visit."""
        if self.night.drive:
            prizes = Counter[int]()
            for prize in self.prize_list:
                prizes[prize.person] += prize.cents
            return prizes
        if not self.prizes_by_place:
            return {}
        ranks = {standing.totals.player: standing.rank for standing in self.standings}
        return give_prizes(
            self.prizes_by_place,
            self.night.coin,
            {a.visit: ranks[a.totals.player] for a in self._by_arrival if a.totals.games},
        )

    @cached_property
    def prize_list(self) -> list[Prize]:
        """A drive's, each to a visit."""
        night, drive, sides = self.night, self.night.drive, self.night.side_prizes
        if not (drive and night.has_fees_or_prizes):
            return []
        scores = {a.visit: a.totals.score for a in self._by_arrival if a.totals.score}
        draws = night.awards.exclude(drawn_at=None).exclude(visit=None)
        drawn = list(draws.values_list("visit", flat=True)) if sides.draw else []
        return award_prizes(drive, self.prizes_by_place, sides, scores, drawn)

    @property
    def _by_arrival(self) -> list[Account]:
        return sorted(self.accounts, key=lambda account: account.visit)


def night_books(night: Night) -> Books:
    return books_of([night])[0]


def books_of(nights: Iterable[Night]) -> list[Books]:
    """In the nights' own order, and in a few queries however many there are."""
    by_id = {night.pk: night for night in nights}
    accounts, rankings = _accounts(by_id), rankings_of(by_id.values())
    finished = Game.objects.filter(table__night__in=by_id).exclude(
        ending__in=("", Ending.CANCELLED)
    )
    by_night = finished.order_by().values_list("table__night")
    games = {night: sums for night, *sums in by_night.annotate(Count("id"), Sum("centre"))}
    books = (
        Books(night, accounts[pk], rankings[pk], *games.get(pk, (0, 0)))
        for pk, night in by_id.items()
    )
    return [each if each.night.closed else _with_prizes_so_far(each) for each in books]


def _accounts(nights: dict[int, Night]) -> dict[int, list[Account]]:
    sittings = Sitting.objects.counted().filter(visit__night__in=nights).order_by()
    played = {visit: sums for visit, *sums in sittings.values_list("visit").annotate(**SUMS)}
    payments = Payment.objects.filter(night__in=nights).values_list("night", "player").order_by()
    paid = {(night, player): cents for night, player, cents in payments.annotate(Sum("cents"))}
    visits = Visit.objects.filter(night__in=nights).order_by("player__key")
    accounts, scores = defaultdict(list), scores_of(nights.values())
    for visit, night, player, label, prize in visits.values_list(
        "id", "night", "player", "player__label", "prize"
    ):
        totals = Totals(player, label, *played.get(visit, ()), score=scores.get(visit))
        fee = nights[night].door_fee if nights[night].for_money else 0
        accounts[night].append(Account(visit, totals, fee, prize, paid.get((night, player), 0)))
    return accounts


def _with_prizes_so_far(books: Books) -> Books:
    prizes = books.earned_prizes()
    accounts = [replace(each, prize=prizes.get(each.visit, 0)) for each in books.accounts]
    return replace(books, accounts=accounts)
