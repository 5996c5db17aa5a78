"""A club's own game, and how a night of it is run. A preset only fills in the form."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Self

from games.refusal import Refusal
from games.words import figure

MOST_GAMES = 24


class Movement(StrEnum):
    WINNERS_UP = "winners-up"
    LADDER = "ladder"
    LOSERS_SPLIT = "losers-split"
    PAIRS = "pairs"
    CHART = "chart"

    @property
    def follows_results(self) -> bool:
        return self not in (Movement.PAIRS, Movement.CHART)


class RankBy(StrEnum):
    POINTS = "points"
    WINS = "wins"


class Scoring(StrEnum):
    TOTALS = "totals"
    DESK = "desk"
    TABLETS = "tablets"


MOVEMENTS = {
    Movement.WINNERS_UP: "Winners go up a table. Losers stay. Everyone changes partners.",
    Movement.LADDER: "Winners climb toward table 1, and stay there. Everyone changes partners.",
    Movement.LOSERS_SPLIT: "Winners stay. One loser goes up and the other down.",
    Movement.PAIRS: "Partners stay together all night. Seats 2 and 4 go up a table.",
    Movement.CHART: "Everyone follows a chart, printed on their own tally card.",
}


@dataclass(frozen=True, kw_only=True)
class Drive:
    name: str
    size: int = 4  # players at a table
    partners: bool = True
    low_wins: bool = False
    adds_up_to: int | None = None
    count_name: str = ""  # of what is counted beside the score: Loners
    games: int = 6
    movement: Movement = Movement.WINNERS_UP
    rank_by: RankBy = RankBy.POINTS
    bye_points: int | None = None  # None for the player's own average
    scoring: Scoring = Scoring.DESK

    def __post_init__(self) -> None:
        if self.partners and self.size != 4:
            raise Refusal("Partners need four players at a table.")
        if not self.partners and self.movement is not Movement.CHART:
            raise Refusal("Without partners, people move by a chart.")

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        choices = {"movement": Movement, "rank_by": RankBy, "scoring": Scoring}
        chosen = {key: kind(stored[key]) for key, kind in choices.items() if key in stored}
        return cls(**{**stored, **chosen})

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def rules(self) -> dict[str, Any]:
        """As a game's record holds them."""
        return {"partners": self.partners, "low_wins": self.low_wins, "adds_up_to": self.adds_up_to}

    @property
    def numbers(self) -> range:
        return range(1, self.games + 1)

    @property
    def totals_only(self) -> bool:
        return self.scoring is Scoring.TOTALS

    @property
    def by_wins(self) -> bool:
        return self.rank_by is RankBy.WINS and not self.totals_only

    @property
    def in_pairs(self) -> bool:
        return self.movement is Movement.PAIRS

    @property
    def by_chart(self) -> bool:
        return self.movement is Movement.CHART

    @property
    def movement_rule(self) -> str:
        return MOVEMENTS[self.movement]

    @property
    def bye_score(self) -> str:
        return "the player's own average" if self.bye_points is None else figure(self.bye_points)

    @property
    def bye_rule(self) -> str:
        return f"A bye scores {self.bye_score}."


PRESETS = {
    "euchre": Drive(name="Euchre", games=8, count_name="Loners"),
    "whist": Drive(name="Whist", games=24, movement=Movement.LOSERS_SPLIT, adds_up_to=13),
    "five-hundred": Drive(name="Five Hundred"),
    "pinochle": Drive(name="Pinochle"),
    "party-bridge": Drive(name="Party Bridge", movement=Movement.CHART),
    "cribbage": Drive(
        name="Cribbage",
        size=2,
        partners=False,
        movement=Movement.CHART,
        rank_by=RankBy.WINS,
        count_name="Skunks",
    ),
}
