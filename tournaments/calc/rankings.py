"""The two ways to rank, by wins and by a drive's scores, as screens and paper tell them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from games.words import count
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.standings import ranks, shown, signed
from tournaments.calc.names import fold
from tournaments.calc.standings import Standing, Totals, rank

WINS = "games won"
WINS_THEN_BEAT = "games won, then by the share of opponents beaten"
WINS_ALONE = "games won, with no tie-break because some games recorded only a winner"
LEVEL = "Players rank by {merit}; ties share a place."
FINALISTS_FIRST = "Finalists come first, by their place in the final; then players rank by {merit}."
FINAL_AS_A_GAME = "Players rank by {merit}, with the final as one more game; ties share a place."


@dataclass(frozen=True)
class ByWins:
    tie_break: bool
    # Some games recorded their rounds and others only a winner, whose losers then all tie.
    mixed: bool = False
    final: Mapping[int, int] = field(default_factory=dict)  # each finalist's place in it
    old: bool = False  # as release 1.0.0 ranked, which takes no notice of either
    best_nights: int | None = None  # in a season where only so many count

    @property
    def uses_beat(self) -> bool:
        return self.tie_break and (self.old or not self.mixed)

    @property
    def finalists(self) -> Mapping[int, int]:
        """Those who take the top places by their place in the final."""
        return {} if self.old else self.final

    def rank(self, everyone: Iterable[Totals]) -> list[Standing]:
        played = (totals for totals in everyone if totals.games)
        return rank(played, self.uses_beat, self.finalists)

    @property
    def rule(self) -> str:
        merit = WINS_THEN_BEAT if self.uses_beat else WINS_ALONE if self.tie_break else WINS
        if self.best_nights:
            return LEVEL.format(merit=f"{merit}, {_only_the_best(self.best_nights)}")
        sentence = FINALISTS_FIRST if self.finalists else FINAL_AS_A_GAME if self.final else LEVEL
        return sentence.format(merit=merit)

    @property
    def headings(self) -> list[str]:
        return ["Wins", *["Beat"] * self.uses_beat]

    def figures(self, totals: Totals) -> list[str]:
        return [str(totals.wins), *[totals.shown if totals.games else ""] * self.uses_beat]

    def feat(self, totals: Totals) -> str:
        """What a place was won with. Nobody is honored for winning nothing."""
        return count(totals.wins, "win") if totals.wins else ""


@dataclass(frozen=True)
class ByScore:
    drive: Drive
    byes: bool = False  # on a night when someone had one
    best_nights: int | None = None  # in a season where only so many count
    least_nights: int | None = None  # in a season that ranks by average

    def rank(self, everyone: Iterable[Totals]) -> list[Standing]:
        by_name = sorted(everyone, key=lambda totals: fold(totals.label))
        ranked = ranks(self.drive, {totals: totals.score for totals in by_name if totals.score})
        return [Standing(place, totals) for totals, place in ranked.items()]

    @property
    def rule(self) -> str:
        return LEVEL.format(merit=", ".join(self._clauses()))

    def _clauses(self) -> Iterator[str]:
        drive = self.drive
        if drive.by_wins:
            yield "games won, then by spread (the points they won by, less those they lost by)"
        else:
            yield "fewest points" if drive.low_wins else "most points"
            if not drive.totals_only:
                yield "then by games won"
        if self.byes:
            yield f"counting a bye as {drive.bye_score}"
        if self.best_nights:
            yield _only_the_best(self.best_nights)
        if self.least_nights:
            yield "as an average for a night"
        last = ["missed a game"] * drive.low_wins
        if self.least_nights and self.least_nights > 1:
            last.append(f"played fewer than {self.least_nights} nights")
        if last:
            yield f"with anyone who {' or '.join(last)} last"

    @property
    def headings(self) -> list[str]:
        drive = self.drive
        ranked_by = ["Wins", "Spread", "Points"] if drive.by_wins else ["Points", "Wins"]
        return [*ranked_by[: 1 if drive.totals_only else None], *filter(None, [drive.count_name])]

    def figures(self, totals: Totals) -> list[str]:
        if not (score := totals.score):
            return [""] * len(self.headings)
        points, wins = shown(score.points), shown(score.wins)
        ranked_by = [wins, signed(score.spread), points] if self.drive.by_wins else [points, wins]
        counted = [str(score.count)] if self.drive.count_name else []
        return [*ranked_by[: 1 if self.drive.totals_only else None], *counted]

    def feat(self, totals: Totals) -> str:
        figure, thing = self.figures(totals)[0], "win" if self.drive.by_wins else "point"
        return figure and f"{figure} {thing}{'s' * (figure != '1')}"


def _only_the_best(nights: int) -> str:
    return f"counting only their best {count(nights, 'night') if nights > 1 else 'night'}"


Ranking = ByWins | ByScore
