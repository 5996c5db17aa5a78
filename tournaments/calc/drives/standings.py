"""Adding up a drive, with byes as exact fractions, and ranking by the totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple, TypeVar

from games.outcome import places_of
from games.words import figure
from tournaments.calc.drives.definition import Drive

K = TypeVar("K")
Merit = tuple[bool, Fraction, Fraction]


class Played(NamedTuple):
    """One person's sums over the games that they played."""

    games: int = 0
    wins: int = 0
    points: int = 0
    against: int = 0  # all their opponents' scores
    counted: int = 0
    best: int | None = None  # their best single game


@dataclass(frozen=True)
class Score:
    """One person's night, with byes counted."""

    points: Fraction  # from their tally card, if that was typed in
    wins: Fraction = Fraction(0)
    spread: Fraction = Fraction(0)
    count: int = 0
    best: int | None = None
    games: int = 0
    byes: int = 0
    missed: bool = False  # a game, by coming late or leaving
    added_up: Fraction = Fraction(0)  # the points, as Cardnight has them

    @property
    def difference(self) -> Fraction:
        return self.points - self.added_up


def score(
    drive: Drive,
    played: Played,
    *,
    byes: int = 0,
    missed: bool = False,
    card_total: int | None = None,
    card_count: int | None = None,
) -> Score:
    with_byes = Fraction(played.games + byes, played.games) if played.games else Fraction(0)
    if drive.bye_points is None:
        added_up = played.points * with_byes
    else:
        added_up = Fraction(played.points + byes * drive.bye_points)
    opponents = 2 if drive.partners else drive.size - 1
    spread = played.points - Fraction(played.against, opponents)
    return Score(
        points=added_up if card_total is None else Fraction(card_total),
        wins=played.wins * with_byes,
        spread=spread * with_byes * (-1 if drive.low_wins else 1),
        count=played.counted if card_count is None else card_count,
        best=played.best,
        games=played.games,
        byes=byes,
        missed=missed,
        added_up=added_up,
    )


def merit(drive: Drive, score: Score) -> Merit:
    """Lower is better."""
    last = drive.low_wins and score.missed
    if drive.by_wins:
        return last, -score.wins, -score.spread
    return last, score.points if drive.low_wins else -score.points, -score.wins


def ranks(drive: Drive, scores: Mapping[K, Score]) -> dict[K, int]:
    """Best first. Equals share a rank (1, 2, 2, 4), and keep the order they came in."""

    def key(person: K) -> Merit:
        return merit(drive, scores[person])

    return places_of(list(equals) for _, equals in groupby(sorted(scores, key=key), key=key))


def shown(number: Fraction | int) -> str:
    """To one decimal only where it isn't whole. Halves round away from zero, as on paper."""
    if number.denominator == 1:
        return figure(int(number))
    whole, tenth = divmod(int(abs(Fraction(number)) * 10 + Fraction(1, 2)), 10)
    return f"{'−' if number < 0 else ''}{whole:,}.{tenth}"


def signed(number: Fraction | int) -> str:
    return "+" * (number > 0) + shown(number)
