"""Filling in a drive's grids as the desk would."""

from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags


class _Form(HTMLParser):
    """The fields of the form that holds the boxes for figures."""

    def __init__(self, text):
        super().__init__()
        self.values, self._inside = {}, False
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._inside = "data-figures" in given
            self.action = given.get("action") if self._inside else getattr(self, "action", None)
        elif tag == "input" and self._inside and (given["type"] != "radio" or "checked" in given):
            self.values[given["name"]] = given.get("value", "")


def save(desk, page, typed):
    form = _Form(page.text)
    assert set(typed) <= set(form.values)
    return desk.post(form.action or page.request["PATH_INFO"], form.values | typed, follow=True)


def boxes(page):
    return _Form(page.text).values


def grid(desk, night, number):
    return desk.get(f"/tonight/{night.pk}/drive/{number}/")


def scores(table, *figures):
    return {f"table-{table}-score-{side}": each for side, each in enumerate(figures, 1)}


def words(page):
    return " ".join(unescape(strip_tags(page.text.replace("<li", " <li"))).split())


def change(desk, url, fields, game=None, dealt=True):
    """Send a desk form and, if it asks, say which game the room is on."""
    fields = {"seen": 10**6, **fields}
    page = desk.post(url, fields, follow=True)
    assert ("Which game is the room on?" in page.text) == (game is not None)
    answer = {"asked-game-0": game, "asked-dealt-0": dealt}
    return desk.post(url, fields | answer, follow=True) if game else page
