"""The standing cast of the rule tests, and short ways to play a game with them."""

from functools import reduce

import pytest

from games.refusal import Refusal

CAST = ("Ada", "Ben", "Cy", "Dot", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")


def sit(game, players, **rules):
    return game.start(CAST[:players], rules)


def play(state, *entries):
    return reduce(lambda state, entry: state.take(entry), entries, state)


def by_seat(*numbers):
    return dict(zip(CAST, numbers, strict=False))


def duties(state):
    return {duty.title: duty.player for duty in state.duties()}


def refusal(state, entry):
    with pytest.raises(Refusal) as raised:
        state.take(entry)
    return str(raised.value)
