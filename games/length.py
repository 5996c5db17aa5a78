"""How long a game takes. Its rounds are found by playing some under the club's house rules."""

from functools import lru_cache
from random import Random
from statistics import mean

from games.autoplay import next_entry
from games.rules import Rules
from games.state import AnyState

# Measured in time at the table, so that a game of slow hands, which is slow to simulate too, gets
# fewer of them, and a target of a million points can't hold up a page.
SECONDS_PLAYED = 6 * 60 * 60


def seconds_a_round(kind: type[AnyState], players: int) -> float:
    """A guess: at a middling table, half of a round is the turns, which grow with the players."""
    return kind.round_seconds * (1 + players / mean(kind.table_sizes)) / 2


def most_rounds(kind: type[AnyState]) -> int:
    """A game that takes longer than this is not played out."""
    return SECONDS_PLAYED // kind.round_seconds


@lru_cache(maxsize=256)
def rounds_a_game(kind: type[AnyState], rules: Rules, players: int) -> float:
    if kind.one_deal:
        return 1
    start = kind.start([str(seat) for seat in range(players)], vars(rules))
    random, most = Random(0), most_rounds(kind)
    lengths: list[int] = []
    while sum(lengths) < most:
        game = start
        while not game.outcome and game.rounds < most:
            game = game.take(next_entry(game, random))
        lengths.append(max(game.rounds, 1))
    return mean(lengths)
