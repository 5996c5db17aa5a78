"""Prizes for a night's top places: fixed amounts, or shares of the door fees."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import gcd
from typing import TypeVar

from games.outcome import split
from games.words import Words, join, ordinal

K = TypeVar("K")


def shares_by_place(fund: int, coin: int, percents: Sequence[int]) -> list[int]:
    """Each place's cents, in whole coins. Those lost to rounding go from first place down."""
    coins = fund // coin
    rounded_down = [coins * percent // 100 for percent in percents]
    odd = coins * sum(percents) // 100 - sum(rounded_down)
    return [coin * (each + (place < odd)) for place, each in enumerate(rounded_down)]


def give_prizes(by_place: Sequence[int], coin: int, ranks: Mapping[K, int]) -> dict[K, int]:
    """Each winner's cents. Among equals, odd coins go to those who come first in `ranks`."""
    piece = gcd(coin, *by_place)  # the coin, unless a prize can't be paid in it
    equals = defaultdict(list)
    for player, rank in ranks.items():
        equals[rank].append(player)
    prizes: dict[K, int] = {}
    for rank, players in equals.items():
        prizes |= split(sum(by_place[rank - 1 : rank - 1 + len(players)]) // piece, players)
    return {player: pieces * piece for player, pieces in prizes.items() if pieces}


def shares_rule(percents: Sequence[int], words: Words) -> str:
    if not percents:
        return "The door fees go to the center."
    places = join(f"{share}% to {ordinal(place)}" for place, share in enumerate(percents, 1))
    return (
        f"The door fees go {places} place, in whole {words.coin_plural}, with odd ones going "
        "from 1st place down. Players who tie share their places' prizes, and odd "
        f"{words.coin_plural} go one each to those who checked in first. "
        "Anything left goes to the center."
    )


def amounts_rule(amounts: Sequence[int], words: Words) -> str:
    places = join(f"{words.price(cents)} for {ordinal(n)}" for n, cents in enumerate(amounts, 1))
    return (
        f"The prize money is {places} place. Players who tie share their places' prizes, and odd "
        "coins go one each to those who checked in first."
    )
