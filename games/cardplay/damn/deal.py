"""One deal, played until only one player holds cards.

Everyone has a hand, a support pile and a random pile, of four cards each. A card fits if it is one
rank from the top of the play pile. A player plays from the hand and draws, or turns up a support
card, and whoever plays nothing takes the pile. The random pile comes last, one unseen card a turn.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from games.cards import RANKS, Card
from games.damn import CARDS_EACH
from games.refusal import Refusal
from games.state import Group
from games.words import Player

PILE_SIZE = 4
NEIGHBORS = {rank: (RANKS[at - 1], RANKS[(at + 1) % len(RANKS)]) for at, rank in enumerate(RANKS)}
Pile = tuple[Card, ...]  # top card first


class Act(StrEnum):
    PLAY = "play"
    SUPPORT = "support"  # turn up the top support card
    RANDOM = "random"  # turn up the top of the random pile
    TAKE = "take"
    CHOOSE = "choose"  # one of the four for a new hand


class Move(NamedTuple):
    act: Act
    card: Card | None = None

    def __str__(self) -> str:
        return f"{self.act}-{self.card}" if self.card else str(self.act)


class Turn(NamedTuple):
    """What the whole table saw one player do."""

    player: Player
    act: Act
    shown: Card | None = None
    took: int = 0  # cards picked up, counting one that was turned up and didn't fit


class Holding(NamedTuple):
    hand: Pile
    support: Pile
    random: Pile
    spread: Pile = ()  # a pile just taken, from which a new hand is being chosen


@dataclass(frozen=True)
class View:
    """What the person whose turn it is has to go on."""

    hand: Pile
    top: Card | None
    moves: tuple[Move, ...]


def fits(card: Card, top: Card | None) -> bool:
    return top is None or card.rank in NEIGHBORS[top.rank]


@dataclass(frozen=True)
class Deal:
    order: Group  # those who hold cards, starting with whoever's turn it is
    holdings: Mapping[Player, Holding]
    deck: Pile
    pile: Pile
    last: Turn | None = None

    @classmethod
    def start(cls, order: Group, deck: Sequence[Card]) -> Self:
        """Deal to the players in order, from the dealer's left round to the dealer."""
        dealt = CARDS_EACH * len(order)
        holdings = {}
        for index, player in enumerate(order):
            cards = tuple(deck[index : dealt : len(order)])
            hand, support, random = (cards[at * PILE_SIZE :][:PILE_SIZE] for at in range(3))
            holdings[player] = Holding(hand, support, random)
        return cls(order, holdings, tuple(deck[dealt + 1 :]), (deck[dealt],))

    @property
    def turn(self) -> Player | None:
        return self.order[0] if len(self.order) > 1 else None

    @property
    def top(self) -> Card | None:
        return self.pile[0] if self.pile else None

    def moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        held = self.holdings[self.turn]
        if held.spread:
            return tuple(Move(Act.CHOOSE, card) for card in held.spread)
        if not held.hand and not held.support:
            return (Move(Act.RANDOM),)
        moves = tuple(Move(Act.PLAY, card) for card in held.hand if fits(card, self.top))
        if held.support:
            return (*moves, Move(Act.SUPPORT))
        return moves or (Move(Act.TAKE),)

    def view(self) -> View:
        return View(self.holdings[self.order[0]].hand, self.top, self.moves())

    def play(self, player: Player, move: Move, random: Random) -> Self:
        if player != self.turn:
            raise Refusal("It isn't that player's turn.")
        if move not in self.moves():
            raise Refusal("The rules don't allow that move now.")
        held = self.holdings[player]
        if move.card and move.act == Act.PLAY:
            return self._from_hand(held, move.card)
        if move.card:
            return self._choose(held, move.card, random)
        if move.act == Act.SUPPORT:
            card, held = held.support[0], held._replace(support=held.support[1:])
        elif move.act == Act.RANDOM:
            card, held = held.random[0], held._replace(random=held.random[1:])
        else:
            return self._take(held, Turn(player, move.act, None, len(self.pile)), random)
        turned = replace(self, pile=(card, *self.pile))
        if fits(card, self.top):
            return turned._done(held, Turn(player, move.act, card))
        return turned._take(held, Turn(player, move.act, card, len(turned.pile)), random)

    def _from_hand(self, held: Holding, card: Card) -> Self:
        hand, deck, support = _without(held.hand, card), self.deck, held.support
        if deck:
            hand, deck = hand + deck[:1], deck[1:]
        else:
            hand, support = hand + support[:1], support[1:]
        after = replace(self, deck=deck, pile=(card, *self.pile))
        held = held._replace(hand=hand, support=support)
        return after._done(held, Turn(self.order[0], Act.PLAY, card))

    def _take(self, held: Holding, turn: Turn, random: Random) -> Self:
        if turn.act != Act.RANDOM:
            held = held._replace(support=_shuffle(held.support + self.pile, random))
        elif len(self.pile) <= PILE_SIZE:
            held = held._replace(hand=self.pile)
        else:
            held = held._replace(spread=self.pile)
        return replace(self, pile=())._done(held, turn)

    def _choose(self, held: Holding, card: Card, random: Random) -> Self:
        held = held._replace(hand=(*held.hand, card), spread=_without(held.spread, card))
        if len(held.hand) == PILE_SIZE:
            held = held._replace(support=_shuffle(held.spread, random), spread=())
        return self._done(held, Turn(self.order[0], Act.CHOOSE))

    def _done(self, held: Holding, turn: Turn) -> Self:
        """The turn passes left, unless a hand is still being chosen."""
        player, others = self.order[0], self.order[1:]
        order = self.order if held.spread else (*others, player) if any(held) else others
        return replace(self, order=order, holdings={**self.holdings, player: held}, last=turn)


def _without(pile: Pile, card: Card) -> Pile:
    return tuple(each for each in pile if each != card)


def _shuffle(pile: Pile, random: Random) -> Pile:
    return tuple(random.sample(pile, len(pile)))
