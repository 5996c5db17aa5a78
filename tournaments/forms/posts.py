from django.http import QueryDict

from games.refusal import Refusal
from tournaments.actions.games import WhoPlays
from tournaments.actions.log import Post
from tournaments.forms.seating import read_number
from tournaments.models import Device
from tournaments.models.games import random_key
from tournaments.queries.games import Replay

LONGEST_KEY = 40
MEANT_TWICE = "meant-twice"
ASKED = "asked-"  # begins the name of each field that a question adds to a form on its way


def blank_post(replay: Replay | None) -> dict[str, str]:
    """The hidden fields of a form that changes this game, or enters a new one."""
    if replay is None:
        return {"game": random_key(), "key": random_key(), "after": ""}
    return {"game": replay.game.key, "key": random_key(), "after": replay.last_key}


def read_post(data: QueryDict, device: Device) -> Post:
    game, key, after = (str(data.get(name, "")) for name in ("game", "key", "after"))
    whole = game + key + after
    fits = all(len(each) <= LONGEST_KEY for each in (game, key, after))
    if not (game and key and fits and whole.isascii() and whole.isprintable()):
        raise Refusal("That form was incomplete, so nothing was recorded. Please try again.")
    return Post(game, key, after, device.name, MEANT_TWICE in data or "waited" in data)


def read_who_plays(data: QueryDict) -> WhoPlays:
    """Only a tick that the host saw and took off can undo the desk's "Sitting out"."""
    out, was_out = ({*map(read_number, data.getlist(name))} for name in ("sit-out", "was-out"))
    return WhoPlays(out, back_in=was_out - out, with_awaited="with-awaited" in data)
