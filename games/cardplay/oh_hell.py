"""Oh Hell, card by card."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.cards import RANKS, SUITS, Card, height, shuffled
from games.entries import Entry
from games.oh_hell import Bids, OhHell, Tricks
from games.words import Player

ACE_HIGH = len(RANKS) + 1


class Deal(NamedTuple):
    hands: list[list[Card]]
    trumps: str | None


def next_entry(state: OhHell, random: Random) -> Entry:
    order = state.around(state.dealer)
    hands, trumps = deal(len(order), state.hand_size, random)
    shares = [_worth(hand, trumps, len(order)) for hand in hands]
    if state.bids is None:
        return Bids(_bids(state, dict(zip(order, shares, strict=True))))
    # A game remembers the bids but not the cards, so the best hands go to the boldest bidders.
    bids = state.bids
    by_strength = [hand for _, hand in sorted(zip(shares, hands, strict=True))]
    held = dict(zip(sorted(order, key=bids.__getitem__), by_strength, strict=True))
    return Tricks(play_out({player: held[player] for player in order}, bids, trumps))


def deal(players: int, size: int, random: Random) -> Deal:
    deck = shuffled(random)
    hands = [[deck.pop() for _ in range(size)] for _ in range(players)]
    return Deal(hands, deck[-1].suit if deck else None)


def play_out(
    hands: Mapping[Player, list[Card]], bids: Mapping[Player, int], trumps: str | None
) -> dict[Player, int]:
    """Play every trick, emptying the hands. They go left from the player who leads."""
    order, tricks = list(hands), dict.fromkeys(hands, 0)
    while hands[order[0]]:
        trick: list[Card] = []
        for player in order:
            card = _choose(hands[player], trick, trumps, wanted=tricks[player] < bids[player])
            hands[player].remove(card)
            trick.append(card)
        winner = trick.index(taker(trick, trumps))
        tricks[order[winner]] += 1
        order = order[winner:] + order[:winner]
    return tricks


def playable(hand: Sequence[Card], trick: Sequence[Card]) -> Sequence[Card]:
    return [card for card in hand if trick and card.suit == trick[0].suit] or hand


def taker(trick: Sequence[Card], trumps: str | None) -> Card:
    return max(
        trick, key=lambda card: (card.suit == trumps, card.suit == trick[0].suit, _rank(card))
    )


def _choose(hand: list[Card], trick: list[Card], trumps: str | None, *, wanted: bool) -> Card:
    cards = sorted(playable(hand, trick), key=lambda card: _share_beaten(card, trumps))
    if not trick:
        return cards[-1] if wanted else cards[0]
    winning = [card for card in cards if taker([*trick, card], trumps) == card]
    if wanted:
        return winning[-1] if winning else cards[0]
    losing = [card for card in cards if card not in winning]
    return losing[-1] if losing else cards[0]


def _bids(state: OhHell, shares: Mapping[Player, float]) -> dict[Player, int]:
    bids = {player: round(share) for player, share in shares.items()}
    if bids[state.dealer] == state.forbidden_bid(bids):
        bids[state.dealer] += -1 if bids[state.dealer] else 1
    return bids


def _worth(hand: list[Card], trumps: str | None, players: int) -> float:
    """The tricks a hand might take: for each card, the chance that it beats all the others."""
    return sum(_share_beaten(card, trumps) ** (players - 1) for card in hand)


def _share_beaten(card: Card, trumps: str | None) -> float:
    in_suit = (_rank(card) - 1.5) / len(RANKS)
    if trumps is None:
        return in_suit
    plain = 1 - 1 / len(SUITS)
    return plain + in_suit / len(SUITS) if card.suit == trumps else plain * in_suit


def _rank(card: Card) -> int:
    return ACE_HIGH if card.rank == RANKS[0] else height(card.rank)
