"""A season of drives: by total, by average with a minimum number of nights, or by best nights."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.places import Person
from tournaments.calc.drives.standings import Score, merit, ranks


def season_scores(
    drive: Drive,
    nights: Mapping[Person, Sequence[Score]],
    held: int,
    best_nights: int | None = None,
    least_nights: int | None = None,
) -> dict[Person, tuple[int, Score]]:
    """Each player's rank and score, best first. `held` is how many nights there have been."""
    scores: dict[Person, Score] = {}
    short: dict[Person, Score] = {}  # of the minimum
    for player, played in nights.items():
        counted = sorted(played, key=partial(merit, drive))[:best_nights]
        score = _added(counted, len(counted) if least_nights else 1)
        score = replace(score, count=sum(night.count for night in played))
        if least_nights:
            (scores if len(played) >= least_nights else short)[player] = score
        else:  # where low wins, staying at home must not be the way to win
            away = len(counted) < min(held, best_nights or held)
            scores[player] = replace(score, missed=score.missed or away)
    ranked = {player: (rank, scores[player]) for player, rank in ranks(drive, scores).items()}
    after = {p: (len(scores) + rank, short[p]) for p, rank in ranks(drive, short).items()}
    return ranked | after


def _added(nights: Sequence[Score], over: int) -> Score:
    return Score(
        points=Fraction(sum(night.points for night in nights), over),
        wins=Fraction(sum(night.wins for night in nights), over),
        spread=Fraction(sum(night.spread for night in nights), over),
        missed=any(night.missed for night in nights),
    )
