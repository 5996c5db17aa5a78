"""One player's nights, and what they add up to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.catalogue import GAMES
from games.words import Words
from tournaments.calc.seasons import Span, Sums, added
from tournaments.calc.standings import Totals
from tournaments.models import Money, Night, Player, Sitting
from tournaments.queries.dues import balances, prizes_less_fees
from tournaments.queries.money import books_of
from tournaments.queries.seasons import within
from tournaments.queries.standings import SUMS

BEST = 3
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
    words: Words

    @cached_property
    def nights(self) -> set[int]:
        return set(self.player.visits.values_list("night", flat=True))

    @cached_property
    def _by_night(self) -> dict[int, Totals]:
        sittings = Sitting.objects.counted().filter(visit__player=self.player).order_by()
        rows = sittings.values_list("visit__night").annotate(**SUMS)
        return {night: self._totals(*sums) for night, *sums in rows}

    @cached_property
    def totals(self) -> Totals:
        nights = self._by_night.values()
        sums = (Sums(1, t.games, t.wins, t.beaten, t.faced, t.buy_ins, t.winnings) for t in nights)
        return self._totals(*added(sums)[1:])

    @property
    def net(self) -> int:
        """From the games, with prizes and door fees."""
        visits = self.player.visits.exclude(night__money=Money.NONE)
        return self.totals.net + prizes_less_fees(visits)[self.player.pk]

    @cached_property
    def owed(self) -> int:
        """What the desk owes them. Negative if they owe it."""
        return balances(self.player.visits.all())[self.player.pk]

    @property
    def unsettled(self) -> int:
        return abs(self.owed)

    @property
    def tallies(self) -> list[tuple[str, int]]:
        """Such as wins from Welfare, for each game that they have played."""
        played = Sitting.objects.counted().filter(visit__player=self.player).order_by()
        titles: dict[str, str] = {}
        for slug in played.values_list("game__slug", flat=True).distinct():
            titles |= GAMES[slug].tally_titles(self.words)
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

    def chart(self, span: Span) -> list[Bar]:
        """The span's latest nights, oldest first. Empty if they played on none of them."""
        nights = list(Night.objects.filter(within(span))[:CHARTED])[::-1]
        bars = [Bar(each, each.pk in self.nights, self._by_night.get(each.pk)) for each in nights]
        return bars if any(bar.totals for bar in bars) else []

    def _totals(self, *sums: int) -> Totals:
        return Totals(self.player.pk, self.player.label, *sums)
