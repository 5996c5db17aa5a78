"""Knock Rummy.

Dealt as Rummy, but nothing is laid down. A player knocks to end the hand, and everyone counts their
unmatched cards. The lowest count wins the difference from each opponent, and 25 more from each for
knocking with nothing. A player who ties the knocker wins instead. A knocker who isn't lowest pays
10 on top. The game ends when someone reaches 100, and the highest total wins.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from games.cards import Card
from games.display import Clause
from games.entries import Entry
from games.melds import Layout, best_layout
from games.outcome import split
from games.rummies import DEAL, MELDS, AnyRummy, Count, RummyRules, tell_counts
from games.state import Group
from games.words import Player, Words, agree, join, points

RUMMY_BONUS = 25
UNDERCUT_PENALTY = 10


@dataclass(frozen=True)
class Knock(Entry):
    kind = "knock"
    player: Player
    counts: Mapping[Player, Count]  # of everyone

    def tell(self, words: Words) -> str:
        counts = tell_counts(self.counts, words)
        return f"{words.name(self.player)} knocked. The counts were {counts}."


@dataclass(frozen=True)
class Showdown:
    """Who wins a hand and who pays. `counts` go left from the knocker, who comes last."""

    knocker: Player
    counts: Mapping[Player, int]

    @property
    def lowest(self) -> int:
        return min(self.counts.values())

    @property
    def winners(self) -> Group:
        lowest = [player for player, held in self.counts.items() if held == self.lowest]
        return tuple(player for player in lowest if player != self.knocker) or (self.knocker,)

    @property
    def went_rummy(self) -> bool:
        return self.lowest == 0 and self.knocker in self.winners

    @property
    def undercut(self) -> bool:
        return self.counts[self.knocker] > self.lowest

    @property
    def payments(self) -> dict[Player, int]:
        bonus = RUMMY_BONUS if self.went_rummy else 0
        owed = {
            player: held - self.lowest + bonus
            for player, held in self.counts.items()
            if held > self.lowest
        }
        if self.undercut:
            owed[self.knocker] += UNDERCUT_PENALTY
        return owed

    @property
    def takings(self) -> dict[Player, int]:
        return split(sum(self.payments.values()), self.winners)

    def tell(self, words: Words) -> str:
        if not self.payments:
            return f"{self._tell_knock(words)} No points change hands."
        paid = join(f"{words.name(each)} loses {owed}" for each, owed in self.payments.items())
        got = (f"{words.name(player)} gets {points(won)}" for player, won in self.takings.items())
        return f"{self._tell_knock(words)} {join(got)}: {paid}."

    def _tell_knock(self, words: Words) -> str:
        knocker, winners = words.name(self.knocker), words.who(self.winners)
        held = self.counts[self.knocker]
        if self.went_rummy:
            return f"{knocker} went rummy, for a bonus of {RUMMY_BONUS} from each player."
        if self.undercut:
            return (
                f"{knocker} knocked with {held}, but {winners} undercut with {self.lowest}, "
                f"which costs {knocker} {UNDERCUT_PENALTY} more."
            )
        if self.knocker in self.winners:
            return f"{knocker} knocked with {held} and was lowest."
        take = agree(self.winners, "takes", "take")
        return f"{knocker} knocked with {held}, but {winners} tied and {take} the hand."


@dataclass(frozen=True, kw_only=True)
class KnockRummy(AnyRummy):
    slug = "knock-rummy"
    title = "Knock Rummy"
    own_kinds = (Knock,)
    lowest_count = 0
    how_to_score = (
        f"The lowest count wins the difference from each player, and {RUMMY_BONUS} more from each "
        "for knocking with 0. A player who ties the knocker wins instead. A knocker who isn't "
        f"lowest pays {UNDERCUT_PENALTY} more."
    )

    @classmethod
    def lay_out(cls, cards: Sequence[Card]) -> Layout:
        return best_layout(cards)

    @classmethod
    def rule_card(cls, rules: RummyRules, words: Words) -> list[Clause]:
        return [
            DEAL,
            MELDS,
            Clause(
                "Your turn",
                "Draw from the stock or take the top discard, then discard. Keep your melds in "
                "your hand. Knock as you discard to end the hand: everyone then counts their "
                "unmatched cards.",
            ),
            Clause("Scoring", cls.how_to_score),
            Clause("Winning", rules.ending),
        ]

    def _play(self, entry: Entry) -> Self:
        assert isinstance(entry, Knock)
        self._check_everyone(entry.counts, "count")
        counts, knocker = self._count(entry.counts), entry.player
        showdown = Showdown(knocker, {player: counts[player] for player in self.around(knocker)})
        takings, payments = showdown.takings, showdown.payments
        won = {player: takings.get(player, 0) - payments.get(player, 0) for player in counts}
        notes = {player: f"held {held}" for player, held in counts.items()}
        notes[knocker] = f"knocked with {counts[knocker]}"
        after = self._score_hand(won, notes, self._next_dealer(showdown.winners[0]))
        return after._saying(f"Hand {after.rounds}", showdown.tell(self.words))
