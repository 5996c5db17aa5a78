"""Sentences about players, one of whom may be the learner."""

from collections.abc import Sequence

from games.cards import rank_name
from games.words import Player, Words, join

YOU = "You"


def they(words: Words, players: Sequence[Player], one: str, many: str) -> str:
    """A subject and its verb: “West pays”, “You pay”, “You and West pay”."""
    names = join(map(words.name, sorted(players, key=lambda player: player != YOU)))
    return f"{names} {verb(players, one, many)}"


def verb(players: Sequence[Player], one: str, many: str) -> str:
    return many if len(players) > 1 or YOU in players else one


def them(player: Player) -> str:
    return "you" if player == YOU else player


def a_rank(rank: str) -> str:
    return f"{'an' if rank in ('A', '8') else 'a'} {rank_name(rank)}"
