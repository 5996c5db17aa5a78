"""Ranking players by games won and, where a club chooses, by the share of opponents beaten."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import NamedTuple, TypeVar

from tournaments.calc.drives.standings import Score
from tournaments.calc.names import fold

K = TypeVar("K")


@dataclass(frozen=True)
class Totals:
    """One player's sums over some games. Amounts are cents."""

    player: int
    label: str
    games: int = 0
    wins: int = 0
    beaten: int = 0  # in halves: 2 for each opponent placed below, 1 for each tied
    faced: int = 0
    buy_ins: int = 0
    winnings: int = 0
    decimals: int = field(default=0, compare=False)  # for `shown`; set by `rank`
    score: Score | None = field(default=None, kw_only=True)  # in a drive

    @property
    def share(self) -> Fraction:
        return Fraction(self.beaten, 2 * self.faced) if self.faced else Fraction(0)

    @property
    def percent(self) -> int:
        return round(self.share * 100)

    @property
    def shown(self) -> str:
        return f"{float(round(self.share * 100, self.decimals)):.{self.decimals}f}%"

    @property
    def net(self) -> int:
        return self.winnings - self.buy_ins


class Standing(NamedTuple):
    rank: int
    totals: Totals


def halves_beaten(places: Mapping[K, int]) -> dict[K, int]:
    everyone = list(places.values())
    return {
        player: 2 * sum(other > place for other in everyone) + everyone.count(place) - 1
        for player, place in places.items()
    }


def rank(
    everyone: Iterable[Totals], tie_break: bool, final: Mapping[int, int] | None = None
) -> list[Standing]:
    """Best first. Equals share a rank (1, 2, 2, 4) and are listed by name.

    Players who have a place in the `final` come before the rest, in that order.
    """
    places = final or {}

    def merit(totals: Totals) -> tuple[float, int, Fraction]:
        share = totals.share if tie_break else Fraction(0)
        return places.get(totals.player, inf), -totals.wins, -share

    by_name = sorted(everyone, key=lambda totals: fold(totals.label))
    standings: list[Standing] = []
    for _, equals in groupby(sorted(by_name, key=merit), key=merit):
        shared = len(standings) + 1
        standings += [Standing(shared, totals) for totals in equals]
    return _told_apart(standings) if tie_break else standings


def _told_apart(standings: list[Standing]) -> list[Standing]:
    """Those who would look level but aren't get as many decimals as show the difference."""
    told: list[Standing] = []
    for _, group in groupby(standings, key=lambda each: (each.totals.wins, each.totals.percent)):
        alike, decimals = list(group), 0
        shares = {each.totals.share for each in alike}
        while len({round(share * 100, decimals) for share in shares}) < len(shares):
            decimals += 1
        if decimals:
            alike = [Standing(place, replace(totals, decimals=decimals)) for place, totals in alike]
        told += alike
    return told
