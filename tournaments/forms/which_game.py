"""The one question about a table that the laptop can't hear from."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.forms.fields import one_of, stepper
from tournaments.forms.posts import ASKED
from tournaments.forms.seating import read_number
from tournaments.models import Night
from tournaments.queries.devices import silent_tables, tablets
from tournaments.queries.positions import Position, likely_positions, proposed_games, unknown_tables

MOST_AHEAD = 30  # games that a table can be ahead of the desk


class WhichGameForm(forms.Form):
    def __init__(self, likely: Mapping[int, Position], data: Any = None) -> None:
        super().__init__(data)
        self.tables = sorted(likely)
        for table, position in likely.items():
            game, dealt = _names(table)
            self.fields[game] = stepper(
                f"Which game is table {table} on?" if table else "Which game is the room on?",
                range(1, position.number + MOST_AHEAD + 1),
            )
            self.fields[dealt] = one_of("Has it been dealt?", {True: "Yes", False: "Not yet"})
            self.initial.update({game: position.number, dealt: position.dealt})

    @classmethod
    def sent(cls, night: Night, data: QueryDict) -> "WhichGameForm":
        """For whichever tables a post has answers about."""
        asked = any(name.startswith(ASKED) for name in data)
        likely = likely_positions(night) if asked else {}
        return cls({table: likely[table] for table in likely if _names(table)[0] in data}, data)

    @property
    def questions(self) -> list[tuple[int, forms.BoundField, forms.BoundField]]:
        return [(table, self[_names(table)[0]], self[_names(table)[1]]) for table in self.tables]

    def answers(self) -> dict[int, Position]:
        return {t: Position(*(self.cleaned_data[name] for name in _names(t))) for t in self.tables}


def _names(table: int) -> tuple[str, str]:
    return f"{ASKED}game-{table}", f"{ASKED}dealt-{table}"


def released_answers(night: Night, data: QueryDict) -> dict[int, Position]:
    """What the first release's forms say, each in its own way. They can't be asked any more."""
    if night.drive:
        return {}
    games, connected = proposed_games(night), tablets(night)
    undealt: set[int] = set()
    if data.get("dealt") == "no":
        undealt = set(games) - set(connected)
    elif data.get("do") == "leave":
        undealt = set(games)
    elif "slug" in data and "size" not in data:  # another game for one table
        undealt = {table for table, game in games.items() if not game.kind.one_deal}
        undealt -= silent_tables(night)
    begun = {read_number(each) for each in data.getlist("begun")} & unknown_tables(night)
    dealt = begun | {read_number(data.get("dealt-at"))} & set(games)
    likely = likely_positions(night)
    return {table: Position(likely[table].number, table in dealt) for table in undealt | dealt}
