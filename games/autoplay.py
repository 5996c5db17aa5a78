"""Any game played by the computer, which deals and plays the cards by the rules."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.cardplay import damn, oh_hell, pass_the_trash, points, rummies
from games.damn import Damn
from games.entries import Entry
from games.knock_rummy import KnockRummy
from games.oh_hell import OhHell
from games.pass_the_trash import PassTheTrash
from games.points import Points
from games.rummy import Rummy
from games.state import AnyState

_PLAYERS: dict[type[AnyState], Callable[[Any, Random], Entry]] = {
    PassTheTrash: pass_the_trash.next_entry,
    OhHell: oh_hell.next_entry,
    Rummy: rummies.next_went_out,
    KnockRummy: rummies.next_knock,
    Damn: damn.next_entry,
    Points: points.next_entry,
}


def next_entry(state: AnyState, random: Random) -> Entry:
    """What the host would record next in a game that isn't over."""
    return _PLAYERS[type(state)](state, random)
