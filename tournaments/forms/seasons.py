from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.calc.names import tidy
from tournaments.calc.seasons import Span
from tournaments.models import Group, Season
from tournaments.queries.seasons import current_season, span_of

ALL_TIME = "all"


def _day(label: str, *, required: bool) -> forms.DateField:
    within = "Choose a day from 1990 to 2099."
    return forms.DateField(
        label=label,
        required=required,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[
            MinValueValidator(date(1990, 1, 1), within),
            MaxValueValidator(date(2099, 12, 31), within),
        ],
        error_messages={"invalid": "Give a month, day and year, such as 3/14/2026."},
    )


def _best_nights() -> forms.IntegerField:
    return forms.IntegerField(
        label="Count only each player's best nights",
        help_text="How many, from 1 to 999, so that a missed week costs nothing. Blank counts all.",
        required=False,
        min_value=1,
        max_value=999,
    )


class _Dated(forms.Form):
    def clean(self) -> None:
        first, last = self.cleaned_data.get("first_day"), self.cleaned_data.get("last_day")
        if first and last and last < first:
            self.add_error("last_day", "The last day can't come before the first.")


class SeasonForm(_Dated):
    name = forms.CharField(label="Name", max_length=60, help_text="Such as “Spring 2027”.")
    first_day = _day("First day", required=True)
    last_day = _day("Last day", required=True)
    best_nights = _best_nights()
    least_nights = forms.IntegerField(
        label="Or rank by average, for those who come to at least",
        help_text="How many nights, from 1 to 999. With both left blank, the totals count.",
        required=False,
        min_value=1,
        max_value=999,
    )

    def __init__(self, data: Any, season: Season, *, drives: bool) -> None:
        super().__init__(data, initial=forms.model_to_dict(season))
        if not drives:
            del self.fields["least_nights"]

    def clean_least_nights(self) -> int | None:
        least: int | None = self.cleaned_data["least_nights"]
        if least and self.cleaned_data.get("best_nights"):
            raise forms.ValidationError(
                "Choose best nights or the average, and leave the other blank."
            )
        return least

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError("Give the season a name.")


class SpanForm(_Dated):
    """Which nights a page, printout or spreadsheet covers. Asked nothing, the current season."""

    season = forms.ChoiceField(
        label="Season",
        required=False,
        error_messages={"invalid_choice": "That season has been removed. Choose another."},
    )
    game = forms.ChoiceField(label="Game", required=False)
    first_day = _day("From", required=False)
    last_day = _day("To", required=False)
    best_nights = _best_nights()

    def __init__(self, query: QueryDict, group: Group, **options: Any) -> None:
        self.group = group
        self.seasons = {str(season.pk): season for season in group.seasons.all()}
        asked = {name: query[name] for name in self.base_fields if query.get(name)}
        open_ended = "first_day" in query and "season" not in asked
        self.dated = "first_day" in asked or "last_day" in asked or open_ended
        current = current_season(self.seasons.values(), group.club.today())
        usual = {} if self.dated else {"season": str(current.pk) if current else ALL_TIME}
        super().__init__(usual | asked, **options)
        dates = [("", "Other dates")] if self.dated else []
        self._offer("season", [*dates, *self.seasons.items(), (ALL_TIME, "All time")])
        self._offer("game", [("", "All games"), *((s, game.title) for s, game in GAMES.items())])

    def _offer(self, name: str, choices: list[tuple[str, Any]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    @property
    def chosen_season(self) -> Season | None:
        return None if self.dated else self.seasons.get(self.data["season"])

    @cached_property
    def span(self) -> Span:
        if not self.is_valid():
            raise Refusal(str(next(iter(self.errors.values()))[0]))
        given, season = self.cleaned_data, self.chosen_season
        span = span_of(season) if season else Span(given["first_day"], given["last_day"])
        best_nights = given["best_nights"] or span.best_nights
        return replace(span, game=given["game"], best_nights=best_nights, group=self.group.pk)
