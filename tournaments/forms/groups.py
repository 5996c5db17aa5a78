from typing import Any

from django import forms

from games.catalogue import GAMES
from tournaments.calc.drives.definition import Drive
from tournaments.calc.names import fold
from tournaments.forms.drives import OWN_GAME, STARTING_POINTS
from tournaments.forms.fields import TidyText, one_of
from tournaments.models import Group, Weekday

_GAMES = {
    **{slug: drive.name for slug, drive in STARTING_POINTS.items() if slug != OWN_GAME},
    **{slug: game.title for slug, game in GAMES.items()},
    OWN_GAME: "Another game for points",
}


def _name(label: str, help_text: str) -> TidyText:
    missing = {"required": "Give the group a name."}
    return TidyText(label=label, help_text=help_text, max_length=80, error_messages=missing)


class GroupForm(forms.Form):
    name = _name("The group's name", "Such as “Tuesday Euchre”.")
    weekday = forms.TypedChoiceField(
        label="It usually meets on",
        choices=[("", "No set day"), *Weekday.choices],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": "Choose a day from the list."},
    )


class NewGroupForm(GroupForm):
    """The group that a club began with has had no name of its own, so it is asked for one too."""

    game = one_of("What does it play?", _GAMES)
    first_name = _name(
        "A name for the group that you already have",
        "Such as “Thursday Cards”. Its nights, seasons and money stay as they are.",
    )

    def __init__(self, groups: list[Group], data: Any = None) -> None:
        super().__init__(data, initial={"first_name": groups[0].name})
        if groups[1:]:
            del self.fields["first_name"]

    def clean_game(self) -> str | Drive:
        slug: str = self.cleaned_data["game"]
        return STARTING_POINTS.get(slug, slug)

    def clean_first_name(self) -> str:
        name: str = self.cleaned_data["first_name"]
        if fold(name) == fold(self.cleaned_data.get("name", "")):
            raise forms.ValidationError("Give the two groups different names.")
        return name
