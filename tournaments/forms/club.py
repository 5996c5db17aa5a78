"""The club's settings, at the first run and afterwards."""

from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms

from games.catalogue import GAMES, USUAL
from games.rules import Rule
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.drives.definition import Drive
from tournaments.calc.locality import paper_for
from tournaments.calc.names import tidy
from tournaments.forms.fields import one_of, stepper, whole_number
from tournaments.models import Group, Paper
from tournaments.models.club import for_a_drive
from tournaments.queries.players import has_member_numbers

FOR_ANY_CLUB = ("name", "starts_at", "ends_at", "time_zone", "paper", "member_numbers")
MOST_CHAIRS = max(game.table_sizes[-1] for game in GAMES.values())


def tables_field(label: str) -> forms.IntegerField:
    return stepper(label, range(1, MOST_TABLES + 1))


def chairs_field() -> forms.IntegerField:
    return stepper("Chairs at each table", range(2, MOST_CHAIRS + 1))


def tiles_field(**options: Any) -> forms.TypedChoiceField:
    ways = {False: "Cardnight draws the tiles", True: "We draw real tiles from a bag"}
    return one_of("How are seats drawn?", ways, **options)


def _tablets_field() -> forms.TypedChoiceField:
    ways = {False: "On paper", True: "On tablets or phones, at some tables or all"}
    return one_of("How is the score kept?", ways, required=False, empty_value=None)


def tie_break_field() -> forms.TypedChoiceField:
    ways = {
        False: "They share the place",
        True: "By the share of opponents they beat, if every table records its rounds",
    }
    return one_of("How are players with the same wins ranked?", ways)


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
    tables = tables_field("Tables to start with")
    chairs = chairs_field()
    tablets = _tablets_field()
    seat_2_is_on = one_of(
        "Which way do the seat numbers go?",
        {"left": "Seat 2 is on seat 1's left", "right": "Seat 2 is on seat 1's right"},
        template_name="desk/settings/seat-pictures.html",
    )

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError("Give the club a name.")

    def clean(self) -> dict[str, Any]:
        """A question that a post leaves out changes nothing."""
        return {name: value for name, value in self.cleaned_data.items() if value is not None}


class FirstRunForm(_RoomForm):
    winners = rule_field(GAMES[USUAL].rules_type.own()["winners"])
    real_tiles = tiles_field(required=False, empty_value=None)

    def __init__(self, data: Any = None, drive: Drive | None = None) -> None:
        super().__init__(data, initial=vars(Group()) | {"tablets": False})
        self.drive = drive
        if drive:
            self.fields = {"name": self.fields["name"]}

    def settings(self) -> dict[str, Any]:
        given = dict(self.cleaned_data)
        if self.drive:
            return given | {"tablets": False} | for_a_drive(self.drive) | laptop_settings()
        rules = {USUAL: {"winners": given.pop("winners")}}
        return given | {"house_rules": rules} | laptop_settings()


class ClubForm(_RoomForm):
    real_tiles = tiles_field()
    seat_1_starts = one_of(
        "Who deals first in a table's next game?",
        {False: "The deal carries on around the table", True: "Seat 1 starts every game"},
    )
    tie_break = tie_break_field()
    game = game_field("The usual game")
    other_games = forms.BooleanField(
        label="We play other games too",
        help_text="Then a night, or one table, can choose its own game.",
        required=False,
    )
    member_numbers = forms.BooleanField(
        label="Our members have numbers or barcode cards",
        help_text="Then scanning a card checks the person in.",
        required=False,
    )
    just_winners = forms.BooleanField(
        label="Hosts tap just the winners",
        help_text="Two taps a game, with no rounds. A table can choose for itself, under More.",
        required=False,
    )
    starts_at = _time("Play starts at")
    ends_at = _time("Play ends at")
    time_zone = forms.ChoiceField(
        label="Time zone", error_messages={"invalid_choice": "Choose a time zone from the list."}
    )
    paper = one_of("Paper in the printer", dict(Paper.choices))

    def __init__(self, group: Group, data: Any = None) -> None:
        club, numbered = group.club, has_member_numbers()
        initial = vars(group) | vars(club) | ({"member_numbers": True} if numbered else {})
        super().__init__(data, initial=initial)
        self.fields["member_numbers"].disabled = numbered
        if group.drive:
            self.fields = {name: self.fields[name] for name in FOR_ANY_CLUB}
        zones = self.fields["time_zone"]
        assert isinstance(zones, forms.ChoiceField)
        zones.choices = [(z, z.replace("_", " ")) for z in sorted(_zones() | {club.time_zone})]

    def clean_ends_at(self) -> Any:
        if self.cleaned_data["ends_at"] == self.cleaned_data.get("starts_at"):
            raise forms.ValidationError("Play can't end at the time it starts.")
        return self.cleaned_data["ends_at"]


class RulesForm(forms.Form):
    """One game's own house rules, as the game describes them."""

    def __init__(self, group: Group, slug: str, data: Any = None) -> None:
        super().__init__(data, prefix=slug, initial=group.house_rules.get(slug))
        self.slug, self.title = slug, GAMES[slug].title
        for key, rule in GAMES[slug].rules_type.own().items():
            self.fields[key] = rule_field(rule)
