"""How a game ended: the only thing that standings and money ever see of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from games.words import Player

T = TypeVar("T")


class Ending(StrEnum):
    PLAYED_OUT = "played-out"
    STOPPED = "stopped"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    places: Mapping[Player, int]  # empty for a cancelled game
    winners: tuple[Player, ...]
    payouts: Mapping[Player, int]  # cents; a player who isn't here gets nothing
    centre: int = 0
    tallies: Mapping[Player, Mapping[str, int]] = field(default_factory=dict)


def places_of(groups: Iterable[Sequence[T]]) -> dict[T, int]:
    """Number groups of equals, best first. Ties share the better place: 1, 2, 2, 4."""
    places: dict[T, int] = {}
    for group in groups:
        places |= dict.fromkeys(group, len(places) + 1)
    return places


def split(whole: int, among: Sequence[T]) -> dict[T, int]:
    """Share out equally, with what is left over going one each from the first."""
    each, odd = divmod(whole, len(among))
    return {taker: each + (index < odd) for index, taker in enumerate(among)}
