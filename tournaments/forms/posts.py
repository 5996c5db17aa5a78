from django.http import QueryDict

from games.refusal import Refusal
from tournaments.actions.log import Post
from tournaments.models import Device
from tournaments.models.games import random_key
from tournaments.queries.games import Replay

LONGEST_KEY = 40


def blank_post(game: Replay | None) -> dict[str, str]:
    """The hidden fields of a form that changes this game, or enters a new one."""
    if game is None:
        return {"game": random_key(), "key": random_key(), "after": ""}
    return {"game": game.game.key, "key": random_key(), "after": game.last_key}


def read_post(data: QueryDict, device: Device) -> Post:
    game, key, after = (str(data.get(name, "")) for name in ("game", "key", "after"))
    whole = game + key + after
    fits = all(len(each) <= LONGEST_KEY for each in (game, key, after))
    if not (game and key and fits and whole.isascii() and whole.isprintable()):
        raise Refusal("That form was incomplete, so nothing was recorded. Please try again.")
    return Post(game, key, after, device.name)
