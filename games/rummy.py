"""Rummy.

Players draw, lay down melds and discard. The first one rid of all their cards scores the cards left
in the other hands, doubled for going rummy: laying the whole hand down in one turn. The game ends
when someone reaches 100, and the highest total wins.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from games.cards import Card
from games.display import Clause
from games.entries import Entry
from games.melds import Layout, in_order
from games.refusal import Refusal
from games.rummies import DEAL, MELDS, AnyRummy, Count, RummyRules, tell_counts
from games.words import Player, Words, points


@dataclass(frozen=True)
class WentOut(Entry):
    kind = "went-out"
    player: Player
    counts: Mapping[Player, Count]  # of the others
    rummy: bool = False

    @property
    def how(self) -> str:
        return "went rummy" if self.rummy else "went out"

    def tell(self, words: Words) -> str:
        return f"{words.name(self.player)} {self.how}, leaving {tell_counts(self.counts, words)}."


@dataclass(frozen=True, kw_only=True)
class Rummy(AnyRummy):
    slug = "rummy"
    title = "Rummy"
    own_kinds = (WentOut,)
    lowest_count = 1
    how_to_score = (
        "Whoever goes out scores the cards left in the other hands, doubled for going rummy."
    )

    @classmethod
    def lay_out(cls, cards: Sequence[Card]) -> Layout:
        # A meld that was never laid down counts like any other cards.
        return Layout((), in_order(cards))

    @classmethod
    def rule_card(cls, rules: RummyRules, words: Words) -> list[Clause]:
        return [
            DEAL,
            MELDS,
            Clause(
                "Your turn",
                "Draw from the stock or take the top discard. Lay down any melds, add to those on "
                "the table, and discard. When the stock runs out, turn the discards over without "
                "shuffling.",
            ),
            Clause(
                "Going out",
                f"{cls.how_to_score} Going rummy is laying down your whole hand in one turn.",
            ),
            Clause("Winning", rules.ending),
        ]

    def _play(self, entry: Entry) -> Self:
        assert isinstance(entry, WentOut)
        winner, name = entry.player, self.words.name(entry.player)
        if winner in entry.counts:
            raise Refusal(f"{name} went out, so has no cards to count.")
        self._check_everyone([winner, *entry.counts], "count")
        counts = self._count(entry.counts)
        left = sum(counts.values())
        score = 2 * left if entry.rummy else left
        notes = {player: f"held {held}" for player, held in counts.items()} | {winner: entry.how}
        won = dict.fromkeys(self.still_in, 0) | {winner: score}
        after = self._score_hand(won, notes, self._next_dealer(winner))
        story = f"{name} {entry.how} and scored {points(score)}."
        if entry.rummy:
            story = f"{name} {entry.how} and scored {points(score)}, twice the {left} left."
        return after._saying(f"Hand {after.rounds}", story)
