"""Pressing a page's buttons as a browser would."""

import re
from html.parser import HTMLParser

from tournaments.models import Night
from tournaments.queries.audit import audit_night


class _Fields(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.values = {}
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.values = {}
        elif tag == "input" and (given["type"] not in ("checkbox", "radio") or "checked" in given):
            self.values.setdefault(given["name"], []).append(given.get("value", ""))


def send(desk, page, **changes):
    """Send the page's last form as it stands, with these changes."""
    where = f"{page.request['PATH_INFO']}?{page.request['QUERY_STRING']}"
    return desk.post(where, _Fields(page.text).values | changes, follow=True)


def at(night, number=1, game=None):
    return f"/tonight/{night.pk}/play/{number}/" + (f"games/{game.game.key}/" if game else "")


def faults():
    return [fault for night in Night.objects.all() for fault in audit_night(night).faults()]


def asked_about(page):
    """The tables whose game the page asks for."""
    return [int(number) for number in re.findall(r"Which game is table (\d+) on", page.text)]


def answer(desk, page, positions):
    """`positions` gives a table's number its game, and whether that has been dealt."""
    fields = {}
    for table, (number, dealt) in positions.items():
        fields |= {f"asked-game-{table}": number, f"asked-dealt-{table}": dealt}
    return send(desk, page, **fields)
