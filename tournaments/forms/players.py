from typing import Any

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from tournaments.actions.players import check_number
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.person import LIMITS, Person
from tournaments.models import Group, Player
from tournaments.queries.players import listed, uses_member_numbers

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
    member_number = _detail("member_number", "Member number (optional)", "As on their card.")

    def __init__(self, data: QueryDict | None, was: Person, player: Player | None = None) -> None:
        super().__init__(data, initial=was._asdict())
        self.was, self.player = was, player
        if not uses_member_numbers():
            del self.fields["member_number"]

    def clean_member_number(self) -> str:
        if "member_number" not in self.data:  # sent by a page or program that knows of none
            return self.was.member_number
        number: str = self.cleaned_data["member_number"]
        try:
            check_number(number, self.player)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        return number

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

    def __init__(self, player: Player, group: Group, data: Any) -> None:
        kept = group.fixed_seats.filter(player=player).first()
        seat = {"fixed_table": kept.table, "fixed_seat": kept.seat} if kept else {}
        super().__init__(player, data, initial=forms.model_to_dict(player) | seat)
        self.player, self.group = player, group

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
