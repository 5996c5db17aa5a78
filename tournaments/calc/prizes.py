"""Sharing the door fees among a night's top places, in whole coins."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from games.outcome import split
from games.words import Words, join, ordinal

K = TypeVar("K")


def share_prizes(
    fund: int, coin: int, percents: Sequence[int], ranks: Mapping[K, int]
) -> dict[K, int]:
    """Each winner's cents. Among equals, odd coins go to those who come first in `ranks`."""
    by_place = _coins_by_place(fund // coin, percents)
    equals = defaultdict(list)
    for player, rank in ranks.items():
        equals[rank].append(player)
    prizes: dict[K, int] = {}
    for rank, players in equals.items():
        prizes |= split(sum(by_place[rank - 1 : rank - 1 + len(players)]), players)
    return {player: coins * coin for player, coins in prizes.items() if coins}


def prize_rule(percents: Sequence[int], words: Words) -> str:
    if not percents:
        return "The door fees go to the center."
    places = join(f"{share}% to {ordinal(place)}" for place, share in enumerate(percents, 1))
    return (
        f"The door fees go {places} place, in whole {words.coin_plural}, with odd ones going "
        "from 1st place down. Players who tie share their places' prizes, and odd "
        f"{words.coin_plural} go one each to those who checked in first. "
        "Anything left goes to the center."
    )


def _coins_by_place(coins: int, percents: Sequence[int]) -> list[int]:
    rounded_down = [coins * percent // 100 for percent in percents]
    odd = coins * sum(percents) // 100 - sum(rounded_down)
    return [each + (place < odd) for place, each in enumerate(rounded_down)]
