"""The club's settings, at the first run and afterwards."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms

from games.catalogue import GAMES, USUAL
from games.rules import Rule
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.locality import paper_for
from tournaments.calc.names import tidy
from tournaments.models import Club, Paper

MOST_CHAIRS = max(game.table_sizes[-1] for game in GAMES.values())


def whole_number(label: str, within: range, **options: Any) -> forms.IntegerField:
    sentence = f"Give a whole number from {within[0]:,} to {within[-1]:,}."
    errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), sentence)
    return forms.IntegerField(
        label=label, min_value=within[0], max_value=within[-1], error_messages=errors, **options
    )


def one_of(label: str, choices: Mapping[Any, str], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=list(choices.items()),
        coerce={str(value): value for value in choices}.get,
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of these."),
        **options,
    )


def tables_field(label: str) -> forms.IntegerField:
    return whole_number(label, range(1, MOST_TABLES + 1), template_name="parts/stepper.html")


def chairs_field() -> forms.IntegerField:
    within = range(2, MOST_CHAIRS + 1)
    return whole_number("Chairs at each table", within, template_name="parts/stepper.html")


def tiles_field() -> forms.TypedChoiceField:
    ways = {False: "Cardnight draws the tiles", True: "We draw real tiles from a bag"}
    return one_of("How are seats drawn?", ways)


def game_field(label: str) -> forms.TypedChoiceField:
    return one_of(label, {slug: game.title for slug, game in GAMES.items()})


def rule_field(rule: Rule) -> forms.Field:
    options = {"initial": rule.default, "help_text": rule.hint}
    if rule.choices is not None:
        return one_of(rule.label, rule.choices, **options)
    return whole_number(rule.label, rule.within, required=rule.default is not None, **options)


def laptop_settings() -> dict[str, str]:
    from tzlocal import get_localzone_name  # only the first run needs it

    try:
        zone = ZoneInfo(get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        zone = "UTC"
    return {"time_zone": zone, "paper": paper_for(zone)}


@cache
def _zones() -> set[str]:
    places = {zone for zone in available_timezones() if "/" in zone}
    return {zone for zone in places if not zone.startswith(("Etc/", "posix/", "right/"))} | {"UTC"}


def _time(label: str) -> forms.TimeField:
    return forms.TimeField(
        label=label,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        input_formats=["%H:%M", "%H:%M:%S", "%I:%M %p"],
        error_messages=dict.fromkeys(("required", "invalid"), "Give a time, such as 6:30 PM."),
    )


class _RoomForm(forms.Form):
    name = forms.CharField(
        label="The club's name",
        max_length=80,
        error_messages={"required": "Give the club a name."},
    )
    tables = tables_field("Tables")
    chairs = chairs_field()
    seat_2_is_on = one_of(
        "Which way do the seat numbers go?",
        {"left": "Seat 2 is on seat 1's left", "right": "Seat 2 is on seat 1's right"},
        template_name="desk/settings/seat-pictures.html",
    )

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError("Give the club a name.")


class FirstRunForm(_RoomForm):
    winners = rule_field(GAMES[USUAL].rules_type.own()["winners"])

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial=vars(Club()))

    def settings(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        rules = {USUAL: {"winners": given.pop("winners")}}
        return given | {"house_rules": rules} | laptop_settings()


class ClubForm(_RoomForm):
    real_tiles = tiles_field()
    seat_1_starts = one_of(
        "Who deals first in a table's next game?",
        {False: "The deal carries on around the table", True: "Seat 1 starts every game"},
    )
    tie_break = one_of(
        "How are players with the same wins ranked?",
        {True: "By the share of opponents they beat", False: "They share the place"},
    )
    game = game_field("The usual game")
    other_games = forms.BooleanField(
        label="We play other games too",
        help_text="Then a night, or one table, can choose its own game.",
        required=False,
    )
    starts_at = _time("Play starts at")
    ends_at = _time("Play ends at")
    time_zone = forms.ChoiceField(
        label="Time zone", error_messages={"invalid_choice": "Choose a time zone from the list."}
    )
    paper = one_of("Paper in the printer", dict(Paper.choices))

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(data, initial=vars(club))
        zones = self.fields["time_zone"]
        assert isinstance(zones, forms.ChoiceField)
        zones.choices = [(z, z.replace("_", " ")) for z in sorted(_zones() | {club.time_zone})]

    def clean_ends_at(self) -> Any:
        if self.cleaned_data["ends_at"] == self.cleaned_data.get("starts_at"):
            raise forms.ValidationError("Play can't end at the time it starts.")
        return self.cleaned_data["ends_at"]


class RulesForm(forms.Form):
    """One game's own house rules, as the game describes them."""

    def __init__(self, club: Club, slug: str, data: Any = None) -> None:
        super().__init__(data, prefix=slug, initial=club.house_rules.get(slug))
        self.slug, self.title = slug, GAMES[slug].title
        for key, rule in GAMES[slug].rules_type.own().items():
            self.fields[key] = rule_field(rule)
