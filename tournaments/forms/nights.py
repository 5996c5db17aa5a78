from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.http import QueryDict

from tournaments.forms.club import (
    chairs_field,
    game_field,
    tables_field,
    tie_break_field,
    tiles_field,
)
from tournaments.forms.fields import one_of
from tournaments.forms.stakes import StakesForm
from tournaments.models import Group, Night, Stage, Stakes
from tournaments.queries.groups import likely_tables
from tournaments.queries.night_details import COUNTING

EARLIEST = date(1990, 1, 1)


def _day_field() -> forms.DateField:
    return forms.DateField(
        label="Which day was it played?",
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[MinValueValidator(EARLIEST, f"Choose a day in {EARLIEST.year} or later.")],
        error_messages=dict.fromkeys(("required", "invalid"), "Give a month, day and year."),
    )


class _NightForm(forms.Form):
    """Filled in from last time. Its fields are `open_night`'s arguments."""

    tables = tables_field("Tables to start with")
    chairs = chairs_field()
    game = game_field("Which game?")

    def __init__(self, group: Group, data: Any = None) -> None:
        self.today = group.club.today()
        likely = {"day": self.today - timedelta(days=1), "tables": likely_tables(group)}
        super().__init__(data, initial=vars(group) | likely)
        if group.drive:  # its tables follow the number who come
            self.fields = {name: field for name, field in self.fields.items() if name == "day"}
        elif not group.other_games:
            del self.fields["game"]


class TonightForm(_NightForm):
    real_tiles = tiles_field()


class PaperNightForm(_NightForm):
    day = _day_field()

    field_order = ["day"]

    def __init__(self, group: Group, data: Any = None) -> None:
        super().__init__(group, data)
        for name in self.fields.keys() & {"tables", "chairs"}:  # they follow who played
            self.fields[name].required = False

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day >= self.today:
            raise forms.ValidationError("Choose a day before today. For today, go to Tonight.")
        return day


class DetailsForm(StakesForm):
    """A night's own date, stakes and ranking. It opens on the `proposed` stakes."""

    day = _day_field()
    tie_break = tie_break_field()
    old_ranking = one_of("How is this night counted?", COUNTING, required=False, empty_value=None)
    every_game = one_of(
        "Which of tonight's games are played for these stakes?",
        {False: "Those dealt from now on", True: "All of them, the finished ones too"},
        initial=False,
    )

    def __init__(self, night: Night, proposed: Stakes, sent: QueryDict | None) -> None:
        super().__init__(proposed, sent, night.drive)
        self.night, self.initial["day"] = night, night.date
        self.initial["old_ranking"] = night.old_ranking
        if not night.old_ranking:
            del self.fields["old_ranking"]
        if night.drive:
            del self.fields["tie_break"]
        if night.drive or not (night.live and night.stage == Stage.PLAY):
            del self.fields["every_game"]

    def clean(self) -> None:
        super().clean()
        if self.errors or self.cleaned_data.get("every_game", True):
            return
        if any(self.stakes[name] != getattr(self.night, name) for name in ("money", "currency")):
            whole = "A night has one currency and one way of paying, so choose all its games."
            self.add_error("every_game", whole)

    @property
    def changes(self) -> dict[str, Any]:
        """The stakes and, if it was chosen, the present way of counting in place of the old."""
        if self.cleaned_data.get("old_ranking") is False:
            return self.stakes | {"old_ranking": False}
        return self.stakes

    @property
    def reprices(self) -> bool:
        """Whether games that have been dealt take the stakes."""
        changed = Night(**self.stakes).game_stakes() != self.night.game_stakes()
        return bool(self.cleaned_data.get("every_game", changed))
