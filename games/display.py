"""What a game says about itself, for screens and paper."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from games.words import Player


class Status(StrEnum):
    IN = "in"
    WELFARE = "welfare"
    OUT = "out"
    LEFT = "left"


@dataclass(frozen=True)
class News:
    """What just happened. `step` reads after "Undo", in lower case: "Round 6"."""

    step: str
    sentence: str
    headed: bool = True  # False where `step` would only repeat the sentence

    @property
    def undo(self) -> str:
        return f"Undo {self.step.lower()}" if self.headed else "Undo that"


@dataclass(frozen=True)
class Line:
    """How one player stands. `coins` is how many to picture beside the text."""

    status: Status
    text: str
    coins: int = 0


@dataclass(frozen=True)
class Duty:
    """Something one player does in the coming round. A game lists the dealer first."""

    title: str
    player: Player
    note: str = ""


@dataclass(frozen=True)
class Scored:
    """One hand on the running score sheet. A player who had left has nothing in it."""

    title: str
    points: Mapping[Player, int]
    totals: Mapping[Player, int]
    notes: Mapping[Player, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Clause:
    """One paragraph of a rule card."""

    heading: str
    text: str


@dataclass(frozen=True)
class Sheet:
    """A paper score sheet: a box for each player at each step, divided into `parts` if any."""

    how: str
    steps: tuple[str, ...]
    parts: tuple[str, ...] = ()
