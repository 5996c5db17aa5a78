"""Standings over many nights: a player's best nights, and who has moved since last week."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from heapq import nlargest
from typing import NamedTuple

from games.catalogue import GAMES
from tournaments.calc.rankings import Ranking
from tournaments.calc.standings import Standing, Totals


@dataclass(frozen=True)
class Span:
    """The nights and games that count. With nothing given, that is all of them."""

    first_day: date | None = None
    last_day: date | None = None
    game: str = ""  # a slug
    best_nights: int | None = None
    name: str = ""  # a season's
    tie_break: bool | None = None  # an ended season's own, in place of the group's
    least_nights: int | None = None  # a drive then ranks by average
    group: int | None = None

    @property
    def dates(self) -> str:
        if self.first_day and self.last_day:
            return f"{day(self.first_day)} to {day(self.last_day)}"
        if self.first_day:
            return f"Since {day(self.first_day)}"
        return f"Up to {day(self.last_day)}" if self.last_day else "All time"

    @property
    def title(self) -> str:
        return self.name or self.dates

    @property
    def game_title(self) -> str:
        return GAMES[self.game].title if self.game else ""


class Sums(NamedTuple):
    """One player's sums over one night or many. From `games` on, they are as in Totals."""

    nights: int = 0
    games: int = 0
    wins: int = 0
    beaten: int = 0
    faced: int = 0


class SeasonRow(NamedTuple):
    rank: int
    totals: Totals
    nights: int  # on which they finished a game, whether or not among their best
    was: int | None  # last week's rank

    @property
    def moved(self) -> int | None:
        return None if self.was is None else self.was - self.rank

    @property
    def change(self) -> str:
        if self.moved is None:
            return "New"
        return f"{'Up' if self.moved > 0 else 'Down'} {abs(self.moved)}" if self.moved else "Same"


@dataclass(frozen=True)
class SeasonStandings:
    span: Span
    rows: list[SeasonRow]
    nights: int
    since: date | None  # the night that changes are measured from; None in the first week
    ranking: Ranking

    @property
    def lines(self) -> list[tuple[SeasonRow, list[str]]]:
        """Each row, with its figures under the ranking's headings."""
        return [(row, self.ranking.figures(row.totals)) for row in self.rows]

    @property
    def about_change(self) -> str:
        return f"Change is places gained or lost since {day(self.since)}." if self.since else ""


def day(when: date) -> str:
    return f"{when:%B} {when.day}, {when.year}"


def added(sums: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(*sums, strict=True)))


def best_of(nights: list[Sums], how_many: int | None) -> Sums:
    """Results from the best nights only. The number of nights is always whole."""
    whole = added(nights)
    if not how_many or len(nights) <= how_many:
        return whole
    best = added(nlargest(how_many, nights, key=_merit))
    return best._replace(nights=whole.nights)


def season_rows(
    standings: list[Standing], before: list[Standing], sums: Mapping[int, Sums]
) -> list[SeasonRow]:
    was = {totals.player: rank for rank, totals in before}
    return [SeasonRow(rank, t, sums[t.player].nights, was.get(t.player)) for rank, t in standings]


def _merit(night: Sums) -> tuple[int, float, int]:
    # Division rounds correctly, so one night's small fractions compare exactly as floats.
    return night.wins, night.beaten / (night.faced or 1), night.faced
