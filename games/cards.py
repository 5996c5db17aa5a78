"""One 52-card deck without jokers."""

from random import Random
from typing import NamedTuple

from games.refusal import Refusal

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
KING = "K"
RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Card(NamedTuple):
    rank: str
    suit: str

    @classmethod
    def read(cls, text: str) -> "Card":
        card = cls(text[:-1], text[-1:])
        if card.rank not in RANKS or card.suit not in SUITS:
            raise Refusal(f"“{text}” is not a card. Write cards like AS, 10H or QD.")
        return card

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def sign(self) -> str:
        """The suit's symbol, marked as text so that no tablet draws it as an emoji."""
        return SUIT_SIGNS[self.suit] + "\ufe0e"

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def height(rank: str) -> int:
    """Ace is 1 and King is 13."""
    return RANKS.index(rank) + 1


def rank_name(rank: str) -> str:
    return RANK_NAMES.get(rank, rank)


def shuffled(random: Random) -> list[Card]:
    return random.sample(DECK, len(DECK))
