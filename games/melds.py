"""Counting a rummy hand. A meld is three or four of a rank, or three or more in a row of a suit."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.cards import RANKS, SUITS, Card, height

SMALLEST_MELD = 3
HIGHEST_VALUE = 10

Hand = tuple[Card, ...]


class Layout(NamedTuple):
    melds: tuple[Hand, ...]
    unmatched: Hand

    @property
    def total(self) -> int:
        return add_up(self.unmatched)


def value(card: Card) -> int:
    return min(height(card.rank), HIGHEST_VALUE)


def add_up(cards: Iterable[Card]) -> int:
    return sum(map(value, cards))


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=lambda card: (height(card.rank), SUITS.index(card.suit))))


def is_meld(cards: Iterable[Card]) -> bool:
    hand = in_order(cards)
    return hand in _melds_of_lowest(hand)


def best_layout(cards: Iterable[Card]) -> Layout:
    """The melds that leave the lowest count. Exact: the lowest card is in a meld or it isn't."""

    @cache
    def best(hand: Hand) -> Layout:
        if not hand:
            return Layout((), ())
        rest = best(hand[1:])
        choices = [Layout(rest.melds, (hand[0], *rest.unmatched))]
        for meld in _melds_of_lowest(hand):
            rest = best(tuple(card for card in hand if card not in meld))
            choices.append(Layout((meld, *rest.melds), rest.unmatched))
        return min(choices, key=lambda layout: layout.total) if choices[1:] else choices[0]

    return best(in_order(cards))


def _melds_of_lowest(hand: Hand) -> Iterator[Hand]:
    lowest = hand[0]
    same_rank = [card for card in hand[1:] if card.rank == lowest.rank]
    for others in range(len(same_rank), SMALLEST_MELD - 2, -1):
        yield from ((lowest, *chosen) for chosen in combinations(same_rank, others))
    run = [lowest]
    for rank in RANKS[height(lowest.rank) :]:
        if (card := Card(rank, lowest.suit)) not in hand:
            break
        run.append(card)
    yield from (tuple(run[:length]) for length in range(len(run), SMALLEST_MELD - 1, -1))
