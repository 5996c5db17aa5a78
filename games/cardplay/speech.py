"""Sentences about players, one of whom may be the learner."""

import re
from collections.abc import Sequence

from games.cards import rank_name
from games.words import Player, Words, join

YOU = "You"


def about(words: Words, players: Sequence[Player], sentence: str, **values: object) -> str:
    """Fills in “{who} {pays/pay} one {coin}.” as “West pays one dime.” or “You pay one dime.”"""
    plural = len(players) > 1 or YOU in players
    verbs = {forms: forms.split("/")[plural] for forms in re.findall(r"{(\w+/\w+)}", sentence)}
    who = join(map(words.name, sorted(players, key=lambda player: player != YOU)))
    return sentence.format(who=who, **verbs, **values)


def them(player: Player) -> str:
    return "you" if player == YOU else player


def a_rank(rank: str) -> str:
    return f"{'an' if rank in ('A', '8') else 'a'} {rank_name(rank)}"
