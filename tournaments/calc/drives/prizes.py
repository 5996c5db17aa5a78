"""A drive's prizes: places, the count, the best game, the worst total, and then the draw."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from games.outcome import split
from games.words import ordinal
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.places import Person
from tournaments.calc.drives.standings import Score, ranks, shown

DRAW = "The draw"


class Prize(NamedTuple):
    title: str
    person: Person
    cents: int
    won_with: str = ""  # the figure that won it


class SidePrizes(NamedTuple):
    """The cents on offer for anything but a place."""

    most_counted: int = 0
    best_game: int = 0
    lowest: int = 0
    draw: int = 0
    one_each: bool = False  # a prize then passes over anyone who has one


def on_offer(drive: Drive, sides: SidePrizes) -> dict[str, int]:
    """Those that this drive can give, by title, in the order they are awarded."""
    offered = {
        count_title(drive): sides.most_counted if drive.count_name else 0,
        "Best game": 0 if drive.totals_only else sides.best_game,
        worst_title(drive): sides.lowest,
        DRAW: sides.draw,
    }
    return {title: cents for title, cents in offered.items() if cents}


def award_prizes(
    drive: Drive,
    by_place: Sequence[int],
    sides: SidePrizes,
    scores: Mapping[Person, Score],
    drawn: Sequence[Person] = (),
) -> list[Prize]:
    """Tied prizes are pooled and split, with odd cents to those who come first in `scores`.

    `drawn` is the order in which names came out of the hat.
    """
    prizes, offered = _for_places(drive, by_place, scores), on_offer(drive, sides)
    better = -1 if drive.low_wins else 1

    def in_line(person: Person) -> bool:
        return not sides.one_each or all(prize.person != person for prize in prizes)

    def for_the_most(
        title: str, merit: Callable[[Score], Fraction | int | None], sign: int
    ) -> None:
        figures = {p: n for p in filter(in_line, scores) if (n := merit(scores[p])) is not None}
        if title in offered and figures:
            top = sign * max(sign * number for number in figures.values())
            level = [person for person, number in figures.items() if number == top]
            shares = split(offered[title], level).items()
            prizes.extend(Prize(title, person, cents, shown(top)) for person, cents in shares)

    for_the_most(count_title(drive), lambda score: score.count or None, 1)
    for_the_most("Best game", lambda score: score.best, better)
    for_the_most(worst_title(drive), lambda score: None if score.missed else score.points, -better)
    if DRAW in offered and (lucky := next(filter(in_line, drawn), None)) is not None:
        prizes.append(Prize(DRAW, lucky, offered[DRAW]))
    return prizes


def _for_places(
    drive: Drive, by_place: Sequence[int], scores: Mapping[Person, Score]
) -> list[Prize]:
    ranked = ranks(drive, scores)
    prizes = []
    for rank, equals in groupby(ranked, key=ranked.__getitem__):
        level = [person for person in equals if not (drive.low_wins and scores[person].missed)]
        title = f"{ordinal(rank)} place{', tied' * (len(level) > 1)}"
        if pool := sum(by_place[rank - 1 : rank - 1 + len(level)]):
            for person, cents in split(pool, level).items():
                score = scores[person]
                prizes.append(
                    Prize(
                        title, person, cents, shown(score.wins if drive.by_wins else score.points)
                    )
                )
    return prizes


def count_title(drive: Drive) -> str:
    return f"Most {drive.count_name.lower()}"


def worst_title(drive: Drive) -> str:
    """The consolation prize, which where low wins is for the highest."""
    return "Highest score" if drive.low_wins else "Lowest score"
