"""Every game that Cardnight scores, by slug. The first is a new club's usual game."""

from games.damn import Damn
from games.knock_rummy import KnockRummy
from games.oh_hell import OhHell
from games.pass_the_trash import PassTheTrash
from games.points import Points
from games.rummy import Rummy
from games.state import AnyState

_REFEREED: tuple[type[AnyState], ...] = (PassTheTrash, OhHell, Rummy, KnockRummy, Damn)

GAMES = {game.slug: game for game in _REFEREED}  # those that any table may choose
USUAL = _REFEREED[0].slug
POINTS = Points.slug  # played only by a whole room, as a drive
EVERY_GAME: dict[str, type[AnyState]] = {**GAMES, POINTS: Points}
