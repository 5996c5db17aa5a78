"""Plausible scores for the demo's drives. They come from dice, not from cards."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

CRIBBAGE_GAME, SKUNK_LINE = 121, 91


class Hand(NamedTuple):
    """For the side that made the contract, and the other."""

    makers: int
    others: int = 0
    counted: bool = False


def _euchre(random: Random) -> Hand:
    hands = (Hand(1), Hand(2), Hand(4, counted=True), Hand(0, 2))
    return random.choices(hands, (58, 17, 6, 19))[0]


def _whist(random: Random) -> Hand:
    tricks = sum(random.random() < 0.5 for _ in range(13))
    return Hand(tricks, 13 - tricks)


def _five_hundred(random: Random) -> Hand:
    bid = random.randrange(140, 341, 20)
    if random.random() < 0.7:
        return Hand(bid, 10 * random.randint(0, 2))
    return Hand(-bid, 10 * random.randint(4, 6))


def _pinochle(random: Random) -> Hand:
    makers = random.randint(28, 55) if random.random() < 0.8 else -random.randint(25, 35)
    return Hand(makers, random.randint(8, 30))


def _bridge(random: Random) -> Hand:
    if random.random() < 0.3:
        return Hand(0, random.choice((50, 100, 100, 200, 300)))
    return Hand(random.choice((110, 140, 170, 400, 420, 450, 620, 650, 980)))


def _cribbage(random: Random) -> Hand:
    lost_by = min(1 + int(random.expovariate(1 / 16)), 59)
    return Hand(CRIBBAGE_GAME, CRIBBAGE_GAME - lost_by, CRIBBAGE_GAME - lost_by < SKUNK_LINE)


_HANDS: dict[str, tuple[int, Callable[[Random], Hand]]] = {
    "euchre": (8, _euchre),
    "whist": (1, _whist),
    "five-hundred": (4, _five_hundred),
    "pinochle": (4, _pinochle),
    "party-bridge": (4, _bridge),
    "cribbage": (1, _cribbage),
}


def invented_game(preset: str, players: int, random: Random) -> tuple[list[int], list[int]]:
    """Each seat's score, and its count."""
    hands, play = _HANDS[preset]
    sides, counts = [0, 0], [0] * players
    for _ in range(hands):
        maker, hand = random.randrange(players), play(random)
        sides[maker % 2] += hand.makers
        sides[1 - maker % 2] += hand.others
        counts[maker] += hand.counted
    return [sides[seat % 2] for seat in range(players)], counts
