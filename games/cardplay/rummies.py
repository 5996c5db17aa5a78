"""Rummy and Knock Rummy, card by card."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random

from games.cards import Card, height, shuffled
from games.knock_rummy import Knock, KnockRummy
from games.melds import best_layout, in_order, is_meld, value
from games.rummies import AnyRummy
from games.rummy import Rummy, WentOut
from games.words import Player

# A hand of Rummy can block, with nobody able to go out. It is then thrown in and dealt again.
MOST_TURNS = 300


class Deal:
    """The cards of one hand. The top of a pile is its end."""

    def __init__(self, state: AnyRummy, random: Random) -> None:
        self.random = random
        self.stock = shuffled(random)
        self.hands = {
            player: [self.stock.pop() for _ in range(state.hand_size)]
            for player in state.around(state.dealer)
        }
        self.discards = [self.stock.pop()]
        self.melds: list[list[Card]] = []

    def draw(self, hand: list[Card]) -> Card:
        """The top discard if it makes a meld, or else a card from the stock."""
        offered = self.discards[-1]
        if offered not in best_layout([*hand, offered]).unmatched or self._meld_for(offered):
            hand.append(self.discards.pop())
        else:
            if not self.stock:
                self.stock, self.discards = self.discards[::-1], []
            hand.append(self.stock.pop())
        return hand[-1]

    def lay_down(self, hand: list[Card]) -> None:
        layout = best_layout(hand)
        self.melds.extend(map(list, layout.melds))
        hand[:] = layout.unmatched
        while card := next(filter(self._meld_for, hand), None):
            self._meld_for(card).append(card)
            hand.remove(card)

    def discard(self, hand: list[Card], choices: Sequence[Card]) -> None:
        """A high card that goes with no other, as a rule. Chance keeps play from circling."""

        def uselessness(card: Card) -> float:
            friends = sum(_go_together(card, other) for other in hand if other != card)
            return value(card) - 6 * friends + self.random.uniform(0, 9)

        card = max(choices, key=uselessness)
        hand.remove(card)
        self.discards.append(card)

    def shown(self, players: Iterable[Player]) -> dict[Player, tuple[str, ...]]:
        return {player: tuple(map(str, in_order(self.hands[player]))) for player in players}

    def _meld_for(self, card: Card) -> list[Card]:
        return next((meld for meld in self.melds if is_meld([*meld, card])), [])


def next_went_out(state: Rummy, random: Random) -> WentOut:
    while (entry := play_rummy(Deal(state, random))) is None:
        continue
    return entry


def next_knock(state: KnockRummy, random: Random) -> Knock:
    return play_knock_rummy(Deal(state, random))


def play_rummy(deal: Deal) -> WentOut | None:
    dealt = len(next(iter(deal.hands.values())))
    for player, hand in islice(cycle(deal.hands.items()), MOST_TURNS):
        whole_hand = len(hand) == dealt
        deal.draw(hand)
        deal.lay_down(hand)
        if hand:
            deal.discard(hand, hand)
        if not hand:
            others = (other for other in deal.hands if other != player)
            return WentOut(player, deal.shown(others), rummy=whole_hand)
    return None


def play_knock_rummy(deal: Deal) -> Knock:
    turns, nerve = cycle(deal.hands.items()), deal.random.uniform(2, 12)
    while True:
        player, hand = next(turns)
        drawn = deal.draw(hand)
        deal.discard(hand, best_layout(hand).unmatched or [_spare(hand, drawn)])
        if best_layout(hand).total <= nerve:
            return Knock(player, deal.shown(deal.hands))
        nerve += 1 / len(deal.hands)


def _spare(hand: list[Card], drawn: Card) -> Card:
    """The card that a hand of nothing but melds misses least."""
    return min(
        (card for card in hand if card != drawn),
        key=lambda card: best_layout(set(hand) - {card}).total,
    )


def _go_together(card: Card, other: Card) -> bool:
    near = abs(height(card.rank) - height(other.rank)) <= 2
    return card.rank == other.rank or (card.suit == other.suit and near)
