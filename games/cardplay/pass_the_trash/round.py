"""One round, from the cut to the showdown.

Everyone gets one card, and Kings are shown at once. From the dealer's left, each player keeps their
card or swaps it with the neighbor on their left. A King blocks the swap and takes no turn. The
dealer goes last, and keeps or takes a hit from the deck.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from games.cards import DECK, KING, Card, shuffled
from games.pass_the_trash import Cards, PassTheTrash
from games.refusal import Refusal
from games.state import Group
from games.words import Player


class Move(StrEnum):
    KEEP = "keep"
    SWAP = "swap"
    HIT = "hit"


class Turn(NamedTuple):
    """What the whole table saw one player do."""

    player: Player
    move: Move
    blocked: bool = False


@dataclass(frozen=True)
class View:
    """All that the person in one seat knows."""

    player: Player
    card: Card
    taken: Card | None  # what the neighbor on the right took in a swap, and now can't get rid of
    order: Group
    kings: Mapping[Player, Card]
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Round:
    order: Group  # from the dealer's left round to the dealer
    dealt: Mapping[Player, Card]
    held: Mapping[Player, Card]
    deck: tuple[Card, ...]  # top card first
    waiting: Group  # those with a turn to come
    turns: tuple[Turn, ...] = ()

    @classmethod
    def shuffle(cls, game: PassTheTrash, random: Random) -> Self:
        return cls.deal(game, cut(shuffled(random), random.randrange(1, len(DECK))))

    @classmethod
    def deal(cls, game: PassTheTrash, deck: Sequence[Card]) -> Self:
        order = game.around(game.dealer)
        dealt = dict(zip(order, deck, strict=False))
        waiting = tuple(player for player in order if dealt[player].rank != KING)
        return cls(order, dealt, dealt, tuple(deck[len(order) :]), waiting)

    @property
    def dealer(self) -> Player:
        return self.order[-1]

    @property
    def turn(self) -> Player | None:
        """Nobody's, once it is time for the showdown."""
        return self.waiting[0] if self.waiting else None

    @property
    def kings(self) -> dict[Player, Card]:
        return {player: card for player, card in self.dealt.items() if card.rank == KING}

    def left_of(self, player: Player) -> Player:
        return self.order[(self.order.index(player) + 1) % len(self.order)]

    def moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        return (Move.KEEP, Move.HIT if self.turn == self.dealer else Move.SWAP)

    def play(self, player: Player, move: Move) -> Self:
        if player != self.turn:
            raise Refusal("It isn't that player's turn.")
        if move not in self.moves():
            raise Refusal("The dealer may keep or take a hit. Everyone else may keep or swap.")
        held, deck = dict(self.held), self.deck
        neighbor = self.left_of(player)
        blocked = move == Move.SWAP and held[neighbor].rank == KING
        if move == Move.HIT:
            held[player], deck = deck[0], deck[1:]
        elif move == Move.SWAP and not blocked:
            held[player], held[neighbor] = held[neighbor], held[player]
        turns = (*self.turns, Turn(player, move, blocked))
        return replace(self, held=held, deck=deck, turns=turns, waiting=self.waiting[1:])

    def seen_by(self, player: Player) -> View:
        right = self.order[self.order.index(player) - 1]
        taken = self.dealt[player] if Turn(right, Move.SWAP) in self.turns else None
        return View(player, self.held[player], taken, self.order, self.kings, self.turns)

    def showdown(self) -> Cards:
        if self.waiting:
            raise Refusal("Cards are shown only after the last turn.")
        return Cards({player: card.rank for player, card in self.held.items()})


def cut(deck: Sequence[Card], at: int) -> list[Card]:
    return [*deck[at:], *deck[:at]]
