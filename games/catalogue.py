"""Every game that Cardnight scores, by slug. The first is a new club's usual game."""

from games.damn import Damn
from games.knock_rummy import KnockRummy
from games.oh_hell import OhHell
from games.pass_the_trash import PassTheTrash
from games.rummy import Rummy
from games.state import AnyState

_ALL: tuple[type[AnyState], ...] = (PassTheTrash, OhHell, Rummy, KnockRummy, Damn)

GAMES = {game.slug: game for game in _ALL}
USUAL = _ALL[0].slug
