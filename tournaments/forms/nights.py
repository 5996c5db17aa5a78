from datetime import date, timedelta
from typing import Any

from django import forms

from tournaments.forms.club import chairs_field, game_field, tables_field, tiles_field
from tournaments.models import Club

EARLIEST = date(1990, 1, 1)


class _NightForm(forms.Form):
    """Filled in from last time. Its fields are `open_night`'s arguments."""

    tables = tables_field("How many tables?")
    chairs = chairs_field()
    game = game_field("Which game?")

    def __init__(self, club: Club, data: Any = None) -> None:
        self.today = club.today()
        super().__init__(data, initial=vars(club) | {"day": self.today - timedelta(days=1)})
        if not club.other_games:
            del self.fields["game"]


class TonightForm(_NightForm):
    real_tiles = tiles_field()


class PaperNightForm(_NightForm):
    day = forms.DateField(
        label="Which day was it played?",
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        error_messages=dict.fromkeys(("required", "invalid"), "Give a month, day and year."),
    )

    field_order = ["day"]

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day >= self.today:
            raise forms.ValidationError("Choose a day before today. For today, go to Tonight.")
        if day < EARLIEST:
            raise forms.ValidationError(f"Choose a day in {EARLIEST.year} or later.")
        return day
