"""Sensible play, from nothing but what one seat knows."""

from random import Random

from games.cardplay.advice import Advice
from games.cardplay.pass_the_trash.round import Move, Round, View
from games.cards import KING, RANKS, Card, height, rank_name
from games.entries import Entry
from games.pass_the_trash import Low, PassTheTrash
from games.words import count

HIDDEN_RANKS = len(RANKS) - 1  # a face-down card is never a King


def next_entry(state: PassTheTrash, random: Random) -> Entry:
    """Play a round. A host taps the low card, and checks the cards only when nobody loses."""
    round_ = Round.shuffle(state, random)
    while (player := round_.turn) is not None:
        round_ = round_.play(player, advise(round_.seen_by(player)).move)
    cards = round_.showdown()
    losers = cards.losers
    stalemate = len(losers) == len(state.still_in) and not any(state.scores[p] for p in losers)
    return cards if stalemate or not losers else Low(losers)


def advise(view: View) -> Advice[Move]:
    card, taken = view.card, view.taken
    if taken and height(taken.rank) < height(card.rank):
        return Advice(
            Move.KEEP,
            f"You can't lose: the player on your right took your {rank_name(taken.rank)} and is "
            f"stuck with it, and your {rank_name(card.rank)} is higher.",
        )
    dealing = view.player == view.order[-1]
    if not dealing and view.order[view.order.index(view.player) + 1] in view.kings:
        return Advice(Move.KEEP, "The King on your left would block a swap.")
    rivals = len(view.order) - 1 - len(view.kings) - bool(taken)
    if _risk_of_changing(view, rivals, dealing) < _lowest(height(card.rank), rivals):
        return Advice(Move.HIT if dealing else Move.SWAP, _why_change(card, rivals))
    return Advice(Move.KEEP, _why_keep(card, rivals))


def _lowest(level: int, rivals: int) -> float:
    """Roughly the chance that none of so many unseen cards is below this level."""
    return ((height(KING) - level) / HIDDEN_RANKS) ** rivals


def _risk_of_changing(view: View, rivals: int, dealing: bool) -> float:
    if dealing:
        safe_above = height(view.taken.rank) if view.taken else HIDDEN_RANKS
        return sum(_lowest(level, rivals) for level in range(1, safe_above + 1)) / len(RANKS)
    # A swapped card stays on the table, so any higher card that comes back is safe.
    levels = range(1, height(view.card.rank) + 1)
    return sum(_lowest(level, rivals - 1) for level in levels) / HIDDEN_RANKS


def _why_change(card: Card, rivals: int) -> str:
    name = rank_name(card.rank)
    if card.rank == RANKS[0]:
        return "Nothing is lower than an Ace, so you lose if you keep it."
    if not rivals:
        return f"You know every other card, and none is below your {name}. Keeping it loses."
    return (
        f"With {count(rivals, 'card')} you haven't seen, your {name} is more likely to be the "
        "lowest than a new card is."
    )


def _why_keep(card: Card, rivals: int) -> str:
    name = rank_name(card.rank)
    if not rivals:
        return f"A new card is no more likely to save you than your {name}."
    return (
        f"With {count(rivals, 'card')} you haven't seen, there is a good chance that someone is "
        f"below your {name}. A new card is the bigger risk."
    )
