"""Any game for points: euchre, whist, bridge, cribbage or a club's own.

The players know its rules and keep each hand's score themselves. One entry gives the scores that
the game came to, and the places follow them. With partners, seats 1 and 3 are side 1, and seats 2
and 4 are side 2.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from games.display import Clause, Duty, Sheet
from games.entries import Cancel, Entry, Json
from games.refusal import Refusal
from games.rules import Rules, rule
from games.state import GameState, Group
from games.words import Player, Words, figure, join

MOST = 99_999
SCORES = range(-MOST, MOST + 1)
COUNTS = range(MOST + 1)
YES_OR_NO = {True: "Yes", False: "No"}


@dataclass(frozen=True)
class PointsRules(Rules):
    coin: int = rule(0, "Cents in one coin", within=range(100_001))
    partners: bool = rule(False, "Partners", choices=YES_OR_NO)
    low_wins: bool = rule(False, "The lowest score wins", choices=YES_OR_NO)
    adds_up_to: int | None = rule(None, "A game's scores add up to", within=SCORES)


@dataclass(frozen=True)
class Scores(Entry):
    kind = "scores"
    scores: Mapping[Player, int]
    counts: Mapping[Player, int] = field(default_factory=dict)  # loners, skunks or slams
    as_winners: int | None = None  # the side that won the cut after a tie

    def tell(self, words: Words) -> str:
        each = (f"{words.name(player)} {figure(score)}" for player, score in self.scores.items())
        return f"The scores were {join(each)}."

    def to_json(self) -> Json:
        return {key: value for key, value in super().to_json().items() if value}


@dataclass(frozen=True, kw_only=True)
class Points(GameState[PointsRules]):
    slug = "points"
    title = "A game for points"
    rules_type = PointsRules
    own_kinds = (Scores,)
    shared_kinds = (Cancel,)
    table_sizes = range(2, 9)
    round_word = "game"
    one_deal = True

    counts: Mapping[Player, int] = field(default_factory=dict)
    as_winners: Group = ()

    @classmethod
    def sizes(cls, rules: PointsRules) -> range:
        return range(4, 5) if rules.partners else cls.table_sizes

    @classmethod
    def rule_card(cls, rules: PointsRules, words: Words) -> list[Clause]:
        clauses = [
            Clause("Winning", f"The {'lowest' if rules.low_wins else 'highest'} score wins.")
        ]
        if rules.partners:
            clauses.append(Clause("Partners", "Seats 1 and 3 play against seats 2 and 4."))
        if rules.adds_up_to is not None:
            clauses.append(Clause("Checking", f"The scores add up to {figure(rules.adds_up_to)}."))
        return clauses

    @classmethod
    def sheet(cls, rules: PointsRules, words: Words, players: int) -> Sheet:
        return Sheet("Write down what each player scored.", ("Score",))

    @property
    def caption(self) -> str:
        return "Scores"

    @property
    def sides(self) -> list[Group]:
        """Those who share a score."""
        if self.rules.partners:
            return [self.players[0::2], self.players[1::2]]
        return [(player,) for player in self.players]

    def duties(self) -> list[Duty]:
        """None, since the deal goes round within the game."""
        return []

    def _play(self, entry: Entry) -> Self:
        assert isinstance(entry, Scores)
        self._check_numbers(entry)
        self._check_sides(entry.scores)
        after = self._but(scores=dict(entry.scores), counts=entry.counts, rounds=1)
        groups = after._by_score()[:: -1 if self.rules.low_wins else 1]
        after = after._but(as_winners=self._moving_as_winners(groups[0], entry.as_winners))
        told = (f"{self.words.who(side)} {figure(entry.scores[side[0]])}" for side in self.sides)
        return after._end(groups)._saying("Scores", f"{', '.join(told)}.", headed=False)

    def _check_numbers(self, entry: Scores) -> None:
        if missing := [player for player in self.players if player not in entry.scores]:
            raise Refusal(f"There is no score for {self.words.who(missing)}.")
        if any(score not in SCORES for score in entry.scores.values()):
            raise Refusal(f"A score must be from {figure(-MOST)} to {figure(MOST)}.")
        if any(count not in COUNTS for count in entry.counts.values()):
            raise Refusal(f"A count must be from 0 to {figure(MOST)}.")

    def _check_sides(self, scores: Mapping[Player, int]) -> None:
        for side in self.sides:
            if scores[side[0]] != scores[side[-1]]:
                raise Refusal(f"{self.words.who(side)} are partners, so must have the same score.")
        total, wanted = sum(scores[side[0]] for side in self.sides), self.rules.adds_up_to
        if wanted is not None and total != wanted:
            raise Refusal(
                f"The scores add up to {figure(total)}, but must add up to {figure(wanted)}."
            )

    def _moving_as_winners(self, best: Group, side: int | None) -> Group:
        if side is None:
            return next((each for each in self.sides if each[0] in best), ())
        if not self.rules.partners or side not in (1, 2):
            raise Refusal("“as_winners” must be side 1 or 2, in a game with partners.")
        if self.sides[side - 1][0] not in best:
            raise Refusal(f"Side {side} lost, so can't move as winners.")
        return self.sides[side - 1]

    def _tallies(self, winners: Group) -> dict[Player, dict[str, int]]:
        """All that a drive needs of the game. `against` adds up the opponents' scores."""
        everyone = sum(self.scores.values())
        return {
            player: {
                "points": self.scores[player],
                "against": everyone - self.scores[player] * len(side),
                "count": self.counts.get(player, 0),
                "as_winner": int(player in self.as_winners),
            }
            for side in self.sides
            for player in side
        }
