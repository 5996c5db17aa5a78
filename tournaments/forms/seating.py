"""Reading the desk's choices of people and seats."""

import re
from typing import TypeVar, cast

from django import forms
from django.db.models import Model, QuerySet
from django.http import QueryDict

from games.refusal import Refusal
from tournaments.actions.players import add_different_player
from tournaments.calc.person import LIMITS, Person
from tournaments.calc.seating.room import Tile
from tournaments.models import Night, Player
from tournaments.queries.players import lookalikes

M = TypeVar("M", bound=Model)


def read_number(text: str | None) -> int:
    """Zero, which is nobody and no table, for anything but a number."""
    return int(text) if text and re.fullmatch("[0-9]{1,9}", text) else 0


def read_tile(text: str) -> Tile:
    table, _, seat = text.partition("-")
    tile = Tile(read_number(table), read_number(seat))
    if not all(tile):
        raise Refusal("Choose a table and a seat.")
    return tile


def read_one(rows: QuerySet[M], text: str | None, otherwise: str) -> M:
    row = rows.filter(pk=read_number(text)).first()
    if row is None:
        raise Refusal(otherwise)
    return row


def read_player(text: str | None) -> Player:
    players = Player.objects.filter(erased=False)
    return read_one(players, text, "That player is no longer on the club's list.")


class RightPersonForm(forms.Form):
    player = forms.ModelChoiceField(
        Player.objects.none(),
        label="Who was it really?",
        required=False,
        empty_label="Choose a name",
        error_messages={"invalid_choice": "That person is checked in too, or is off the list."},
    )
    name = forms.CharField(
        label="Or the name of someone new", required=False, max_length=LIMITS["name"]
    )

    def __init__(self, night: Night, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        absent = Player.objects.filter(erased=False).exclude(visits__night=night)
        cast("forms.ModelChoiceField[Player]", self.fields["player"]).queryset = absent

    def clean(self) -> None:
        player, name = self.cleaned_data.get("player"), self.cleaned_data.get("name")
        if not self.errors and bool(player) == bool(name):
            raise forms.ValidationError("Either choose a name from the list, or type a new one.")
        if name and self.data.get("asked-about") != name and (alike := lookalikes(Person(name))):
            self.asked_about = name
            raise forms.ValidationError(
                f"{alike[0].member.label} is already on the club’s list. {alike[0].why} "
                "Choose that name or, if this is someone else, press the button again."
            )

    def right_person(self) -> Player:
        chosen: Player | None = self.cleaned_data["player"]
        return chosen or add_different_player(Person(self.cleaned_data["name"]))
