"""One player's nights in one group, and what they add up to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from games.catalogue import EVERY_GAME, POINTS
from tournaments.calc.cash import Amount
from tournaments.calc.seasons import Span, Sums, added
from tournaments.calc.standings import Totals
from tournaments.models import Group, Night, Player, Sitting, Visit
from tournaments.queries.ledger import Balance, gains, unsettled_with
from tournaments.queries.money import books_of
from tournaments.queries.seasons import within
from tournaments.queries.standings import SUMS

BEST = 3
LATEST_DRIVES = 8
CHARTED = 26


class Result(NamedTuple):
    night: Night
    totals: Totals
    place: int
    among: int


class Bar(NamedTuple):
    night: Night
    came: bool
    totals: Totals | None  # None if they finished no game


@dataclass(frozen=True)
class Career:
    player: Player
    group: Group

    @property
    def _visits(self) -> QuerySet[Visit]:
        return self.player.visits.filter(night__group=self.group)

    @cached_property
    def nights(self) -> set[int]:
        return set(self._visits.values_list("night", flat=True))

    @cached_property
    def _by_night(self) -> dict[int, Totals]:
        sittings = Sitting.objects.counted().filter(visit__in=self._visits).order_by()
        rows = sittings.values_list("visit__night").annotate(**SUMS)
        return {night: self._totals(*sums) for night, *sums in rows}

    @cached_property
    def totals(self) -> Totals:
        nights = self._by_night.values()
        sums = (Sums(1, t.games, t.wins, t.beaten, t.faced) for t in nights)
        return self._totals(*added(sums)[1:])

    @property
    def net(self) -> list[Amount]:
        """From the games, with prizes and door fees, in each currency they have played for."""
        gained = sorted(gains(self._visits).items())
        return [Amount(cents, currency) for (_, currency), cents in gained]

    @cached_property
    def unsettled(self) -> list[tuple[Group, Balance]]:
        """In every group, so that none is overlooked."""
        groups = Group.objects.all()
        return [(group, each) for group in groups for each in unsettled_with(self.player, group)]

    @property
    def has_payments(self) -> bool:
        return self.group.payments.filter(player=self.player).exists()

    @property
    def tallies(self) -> list[tuple[str, int]]:
        """Such as wins from Welfare, for each game that they have played."""
        played = Sitting.objects.counted().filter(visit__in=self._visits).order_by()
        titles: dict[str, str] = {}
        for slug in played.values_list("game__slug", flat=True).distinct():
            titles |= EVERY_GAME[slug].tally_titles(self.group.words())
        times: Counter[str] = Counter()
        for tally in played.exclude(tallies={}).values_list("tallies", flat=True):
            times.update(tally)
        return [(title, times[key]) for key, title in sorted(titles.items())]

    @cached_property
    def best_nights(self) -> list[Result]:
        """Those with the most wins, then the most opponents beaten. The highest place first."""
        by_merit = sorted(self._by_night.items(), key=lambda n: (n[1].wins, n[1].share, n[0]))
        best = [night for night, _ in reversed(by_merit[-BEST:])]
        nights = Night.objects.in_bulk(best)
        results = (
            Result(books.night, totals, place, len(books.standings))
            for books in books_of(nights[each] for each in best)
            for place, totals in books.standings
            if totals.player == self.player.pk
        )
        return sorted(results, key=lambda result: result.place)

    @cached_property
    def latest_drives(self) -> list[tuple[Result, str]]:
        """Each with what the place was won with."""
        nights = self.group.nights.filter(visits__player=self.player, game=POINTS)[:LATEST_DRIVES]
        return [
            (
                Result(books.night, totals, place, len(books.standings)),
                books.ranking.feat(totals),
            )
            for books in books_of(nights)
            for place, totals in books.standings
            if totals.player == self.player.pk
        ]

    def chart(self, span: Span) -> list[Bar]:
        """The span's latest nights, oldest first. Empty if they played on none of them."""
        nights = list(Night.objects.filter(within(span))[:CHARTED])[::-1]
        bars = [Bar(each, each.pk in self.nights, self._by_night.get(each.pk)) for each in nights]
        return bars if any(bar.totals for bar in bars) else []

    def _totals(self, *sums: int) -> Totals:
        return Totals(self.player.pk, self.player.label, *sums)
