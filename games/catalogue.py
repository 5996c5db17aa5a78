"""Every game that Cardnight scores, by slug. The first is a new club's usual game."""

from games.pass_the_trash import PassTheTrash
from games.state import AnyState

_ALL: tuple[type[AnyState], ...] = (PassTheTrash,)

GAMES = {game.slug: game for game in _ALL}
USUAL = _ALL[0].slug
