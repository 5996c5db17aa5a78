from typing import Any

from django import forms

from games.refusal import Refusal
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.person import LIMITS, Person
from tournaments.models import Player
from tournaments.queries.players import listed

_GONE = {"invalid_choice": "That player is no longer on the list."}


def _detail(key: str, label: str, help_text: str = "", kind: str = "text") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=key == "name",
        max_length=LIMITS[key],
        widget=forms.TextInput({"type": kind, "autocomplete": "off"}),
        error_messages={"required": "Type their name."},
    )


class PlayerForm(forms.Form):
    name = _detail("name", "Name", "First name first.")
    goes_by = _detail("goes_by", "Goes by (optional)", "What the table calls them, such as Peg.")
    phone = _detail("phone", "Phone (optional)", kind="tel")
    email = _detail("email", "Email (optional)")

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if email and "@" not in email:
            raise forms.ValidationError("An email address has an @ in it.")
        return email

    def clean(self) -> None:
        try:
            if not self.errors:
                self.person = Person(**self.cleaned_data).checked()
        except Refusal as refusal:
            self.add_error("name", str(refusal))


class _AboutAnother(forms.Form):
    def __init__(self, player: Player, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField):
                field.queryset = listed().exclude(pk=player.pk)


class SeatingForm(_AboutAnother):
    fixed_table = forms.IntegerField(
        label="Table", required=False, min_value=1, max_value=MOST_TABLES
    )
    fixed_seat = forms.IntegerField(label="Seat", required=False, min_value=1, max_value=12)
    companion = forms.ModelChoiceField(
        listed(),
        label="Always sits beside",
        required=False,
        empty_label="Nobody",
        error_messages=_GONE,
    )
    is_host = forms.BooleanField(
        label="Is a table host",
        help_text="The draw spreads hosts one to a table.",
        required=False,
    )

    def clean(self) -> None:
        table, seat = (self.cleaned_data.get(each) for each in ("fixed_table", "fixed_seat"))
        if not self.errors and bool(table) != bool(seat):
            missing = "fixed_seat" if table else "fixed_table"
            self.add_error(missing, "Give both a table and a seat, or neither.")
        self.fixed = (table, seat) if table and seat else None


class DuplicateForm(_AboutAnother):
    other = forms.ModelChoiceField(
        listed(),
        label="Their other name on the list",
        empty_label="Choose a player",
        error_messages=_GONE | {"required": "Choose a player."},
    )
