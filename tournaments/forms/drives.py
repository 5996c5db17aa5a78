"""The definition of a club's own game, and of how its drives are run."""

from dataclasses import replace
from typing import Any

from django import forms

from games.refusal import Refusal
from tournaments.calc.drives.definition import (
    MOST_GAMES,
    MOVEMENTS,
    PRESETS,
    Drive,
    RankBy,
    Scoring,
)
from tournaments.forms.entries.points import Figure
from tournaments.forms.fields import TidyText, one_of, stepper

OWN_GAME = "own"
STARTING_POINTS = {**PRESETS, OWN_GAME: Drive(name="Our own game")}
WAYS_TO_SCORE = {
    Scoring.TOTALS: "Totals only: at the end, type each person's total from their tally card",
    Scoring.DESK: "At the desk: after each game, type each table's scores",
    Scoring.TABLETS: "On tablets: each table's host enters its scores",
}


def _optional_figure(label: str, help_text: str) -> Figure:
    field = Figure("It", help_text=help_text)
    field.label = label
    del field.widget.attrs["aria-label"]
    return field


class DriveForm(forms.Form):
    """Its fields are those of `Drive`, apart from the prizes, which go with the money."""

    name = TidyText(
        label="The game's name", max_length=40, error_messages={"required": "Give the game a name."}
    )
    size = stepper("Players at a table", range(2, 9))
    partners = one_of(
        "Do they play as partners?",
        {True: "Yes: seats 1 and 3 against seats 2 and 4", False: "No: each has their own score"},
    )
    low_wins = one_of("Which score wins?", {False: "The highest", True: "The lowest"})
    adds_up_to = _optional_figure(
        "A game's scores must add up to", "Such as 13 tricks in whist. Leave it blank for any."
    )
    count_name = TidyText(
        label="Something to count beside the score",
        help_text="Such as Loners, Skunks or Slams. Leave it blank for none.",
        max_length=20,
        required=False,
    )
    games = stepper("Games in a night", range(1, MOST_GAMES + 1))
    movement = one_of("How do people move between games?", MOVEMENTS)
    scoring = one_of("How is the score kept?", WAYS_TO_SCORE)
    rank_by = one_of(
        "How are players ranked?",
        {
            RankBy.POINTS: "By total points, then games won",
            RankBy.WINS: "By games won, then spread: points for, less points against",
        },
    )
    bye_points = _optional_figure(
        "What sitting out a game scores", "Leave it blank for the player's own average."
    )

    def __init__(self, current: Drive, data: Any = None) -> None:
        super().__init__(data, initial=current.to_json())
        self.drive = current

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        try:
            self.drive = replace(self.drive, **given)
        except Refusal as refusal:
            self.add_error("size" if given["partners"] else "movement", str(refusal))


def from_preset(current: Drive, slug: str) -> Drive:
    """A preset says nothing of the prizes, or of how the score is kept."""
    if slug not in STARTING_POINTS:
        return current
    preset = STARTING_POINTS[slug]
    asked = set(DriveForm.base_fields) - {"scoring"}
    return replace(current, **{name: getattr(preset, name) for name in asked})
