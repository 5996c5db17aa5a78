"""What Rummy and Knock Rummy share: the deal, counting a hand, and when the game ends."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from games.cards import Card
from games.display import Clause, Duty, Sheet
from games.for_points import ForPoints
from games.melds import HIGHEST_VALUE, Layout
from games.refusal import Refusal
from games.rules import Rules, rule
from games.words import Player, Words, count, join

Count = int | tuple[str, ...]  # a number, or the cards to be counted

CARDS_DEALT = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
HANDS_ON_A_SHEET = 10

DEAL = Clause(
    "The deal",
    "Two players get 10 cards each, three or four get 7, and five or six get 6. Turn up a card to "
    "start the discards. With two players the winner deals next; with more, the deal moves left.",
)
MELDS = Clause(
    "Melds",
    "A meld is three or four of a rank, or three or more in a row of one suit. Ace is low and "
    "counts 1, picture cards count 10, and the rest count their number.",
)


@dataclass(frozen=True)
class RummyRules(Rules):
    target: int = rule(100, "Points that end the game", within=range(1, 1_000_001))
    hands: int | None = rule(
        None,
        "Most hands in a game",
        within=range(1, 1001),
        hint="Leave this empty to play until someone has the points.",
    )

    @property
    def ending(self) -> str:
        ends = f"The game ends when someone reaches {self.target}."
        if self.hands:
            hands = count(self.hands, "hand")
            ends = f"The game ends when someone reaches {self.target}, or after {hands}."
        return f"{ends} The highest total wins."


def tell_counts(counts: Mapping[Player, Count], words: Words) -> str:
    def tell(held: Count) -> str:
        return str(held) if isinstance(held, int) else f"({' '.join(held)})"

    return join(f"{words.name(player)} {tell(held)}" for player, held in counts.items())


@dataclass(frozen=True, kw_only=True)
class AnyRummy(ForPoints[RummyRules]):
    rules_type = RummyRules
    table_sizes = range(2, 7)
    lowest_count: ClassVar[int]
    how_to_score: ClassVar[str]

    @classmethod
    @abstractmethod
    def lay_out(cls, cards: Sequence[Card]) -> Layout:
        """Which of a player's cards count against them."""

    @classmethod
    def sheet(cls, rules: RummyRules, words: Words, players: int) -> Sheet:
        hands = min(rules.hands or HANDS_ON_A_SHEET, 3 * HANDS_ON_A_SHEET)
        return Sheet(
            f"{cls.how_to_score} {rules.ending}",
            tuple(f"Hand {number}" for number in range(1, hands + 1)),
            ("Count", "Total"),
        )

    @property
    def hand_size(self) -> int:
        return CARDS_DEALT[len(self.players)]

    @property
    def possible_counts(self) -> range:
        return range(self.lowest_count, HIGHEST_VALUE * self.hand_size + 1)

    @property
    def caption(self) -> str:
        hands = self.rules.hands
        return f"Hand {min(self.rounds + 1, hands)} of {hands}" if hands else super().caption

    def duties(self) -> list[Duty]:
        return [
            Duty("Dealer", self.dealer, f"{self.hand_size} cards each"),
            Duty("Goes first", self.left_of(self.dealer)),
        ]

    def count_of(self, player: Player, held: Count) -> int:
        name, possible = self.words.name(player), self.possible_counts
        if not isinstance(held, int):
            if len(held) > self.hand_size:
                raise Refusal(f"{name} can hold at most {self.hand_size} cards, not {len(held)}.")
            held = self.lay_out([Card.read(text) for text in held]).total
        if held not in possible:
            raise Refusal(
                f"The count for {name} must be from {possible[0]} to {possible[-1]}, not {held}."
            )
        return held

    def _count(self, counts: Mapping[Player, Count]) -> dict[Player, int]:
        cards = Counter(
            Card.read(text) for held in counts.values() if isinstance(held, tuple) for text in held
        )
        if twice := [card for card, times in cards.items() if times > 1]:
            raise Refusal(f"The {twice[0].name} is there twice, and a deck has only one.")
        return {
            player: self.count_of(player, counts[player]) for player in self._in_seat_order(counts)
        }

    def _next_dealer(self, winner: Player) -> Player:
        return winner if len(self.still_in) == 2 else self.left_of(self.dealer)

    def _is_played_out(self) -> bool:
        best = max(self.scores[player] for player in self.still_in)
        return best >= self.rules.target or self.rounds == self.rules.hands
