"""Sensible play, from nothing but one's own hand and the top of the pile."""

from collections.abc import Iterable
from random import Random

from games.cardplay.advice import Advice
from games.cardplay.damn.deal import NEIGHBORS, Act, Deal, Move, View
from games.cards import Card, rank_name, shuffled
from games.damn import Damn, Finished
from games.entries import Entry, Stop

LONGEST = 2000  # turns, after which even the most patient table has given up

_NO_CHOICE = {
    Act.SUPPORT: "Nothing in your hand fits, but your top support card might.",
    Act.RANDOM: "Your hand and support pile are gone, so only your random pile is left.",
    Act.TAKE: "Nothing in your hand fits, and you have no support card to try.",
}


def next_entry(state: Damn, random: Random) -> Entry:
    """Who is next to be rid of their cards. A score holds no cards, so each call deals afresh."""
    deal = Deal.start(state.around(state.dealer), shuffled(random))
    for _ in range(LONGEST):
        player = deal.order[0]
        deal = deal.play(player, advise(deal.view()).move, random)
        if player not in deal.order:
            return Finished(player)
    return Stop()


def advise(view: View) -> Advice[Move]:
    """Keep a hand that fits on as many different cards as it can."""
    cards = [move.card for move in view.moves if move.card]
    act = view.moves[0].act
    if not cards:
        return Advice(view.moves[0], _NO_CHOICE[act])
    if act == Act.CHOOSE:
        card = max(cards, key=lambda card: _reach([*view.hand, card]))
        return Advice(Move(act, card), "A hand of well-spread ranks fits on the most cards.")
    card = max(cards, key=lambda card: _reach(each for each in view.hand if each != card))
    return Advice(Move(act, card), _why_play(view.top, only_fit=len(cards) == 1))


def _why_play(top: Card | None, *, only_fit: bool) -> str:
    if top is None and only_fit:
        return "Any card fits an empty pile, so it is sure to be played."
    if top is None:
        return "Any card fits an empty pile, and it is the card your hand will miss least."
    rank = rank_name(top.rank)
    if only_fit:
        return f"It is one rank from the {rank}, so it is sure to be played."
    return f"It is one rank from the {rank}, and it is the card your hand will miss least."


def _reach(hand: Iterable[Card]) -> int:
    return len({rank for card in hand for rank in NEIGHBORS[card.rank]})
