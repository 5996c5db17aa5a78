"""A tablet's outbox as its script would write it, from the data that comes with a screen."""

import json
import re
from html import unescape
from secrets import token_hex
from urllib.parse import urlencode


def snapshot_in(screen):
    return json.loads(unescape(re.search(r'data-json="([^"]*)"', screen)[1]))


class Outbox:
    def __init__(self, screen):
        self.data = data = snapshot_in(screen)
        self.sent = {name: data[name] for name in ("night", "table", "games")}
        self.sent |= {"id": token_hex(12), "taps": [], "waited": True}
        self.game = data["games"][-1]

    def tap(self, do, fields=(), **more):
        made = {"key": token_hex(12), "do": do, "game": self.game["key"]}
        self.sent["taps"].append(made | {"fields": urlencode(fields, doseq=True)} | more)
        return self

    def slot(self, first_name):
        names = self.data["names"]
        return next(
            s["slot"] for s in self.game["seats"] if names[str(s["visit"])]["first"] == first_name
        )

    def lose(self, *first_names):
        for name in first_names:
            self.tap("record", {"kind": "low", "players": self.slot(name)})
        return self

    def win(self, first_name):
        return self.tap("record", {"kind": "winner", "players": self.slot(first_name)})

    def start(self, dealer="1"):
        """The next game, with the same players."""
        new = {"key": token_hex(12), "number": self.game["number"] + 1, "entries": []}
        self.tap("start", setup=(setup := self.game | new | {"first_dealer": dealer}))
        self.game = setup
        return self

    @property
    def fields(self):
        return {"ticket": self.data["ticket"], "outbox": json.dumps(self.sent)}
