"""The steps of an import. The list rides along in each page, so nothing is kept until the end."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from games.words import ordinal
from tournaments.actions.importing import Answers
from tournaments.calc import roster
from tournaments.calc.roster import Column
from tournaments.calc.roster.layout import column_word, letter
from tournaments.calc.roster.sheet import MOST_COLUMNS
from tournaments.forms.seating import read_number

_HOLDS = {
    Column.NAME: "Whole name",
    Column.FIRST: "First name",
    Column.MIDDLE: "Middle name",
    Column.LAST: "Last name",
    Column.SUFFIX: "Suffix",
    Column.GOES_BY: "Goes by",
    Column.PHONE: "Phone",
    Column.EMAIL: "Email",
    Column.MEMBER_NUMBER: "Member number",
}


def packed(data: bytes) -> str:
    return urlsafe_b64encode(data).decode()


def unpacked(text: str) -> bytes:
    try:
        return urlsafe_b64decode(text)
    except ValueError:
        raise Refusal("The list was damaged on its way. Please choose it again.") from None


class ListForm(forms.Form):
    file = forms.FileField(
        label="Choose a file",
        help_text="A spreadsheet, CSV, text or contact cards (.vcf), "
        f"up to 5 MB and {roster.MOST_ROWS:,} rows.",
        required=False,
        error_messages={"empty": "That file is empty."},
    )
    names = forms.CharField(
        label="Or type or paste names",
        help_text="One to a line, or the To: line of an email.",
        required=False,
        strip=False,  # a pasted row may begin with an empty cell
        max_length=1_000_000,
        widget=forms.Textarea({"rows": 6}),
    )

    def clean(self) -> None:
        if self.errors:
            return
        file, names = self.cleaned_data["file"], self.cleaned_data["names"]
        if file and names.strip():
            raise forms.ValidationError("Use either a file or typed names, one list at a time.")
        if not (file or names.strip()):
            raise forms.ValidationError("Choose a file, or type some names.")
        self.content: bytes = file.read(roster.MOST_BYTES + 1) if file else names.encode()


class ColumnsForm(forms.Form):
    """Asks what each column holds, starting from the last answer or Cardnight's own guess."""

    def __init__(self, reading: roster.Reading, chosen: dict[int, str] | None) -> None:
        super().__init__()
        layout = reading.layout
        words = layout.words if chosen is None else chosen
        for index, cells in reading.examples.items():
            heading = layout.heading.cell(index)[:40] if layout.heading else ""
            self.fields[f"column-{index}"] = forms.ChoiceField(
                label=f"Column {letter(index)}" + (f": {heading}" if heading else ""),
                help_text=" · ".join(cells),
                choices=_choices(people=max(2, len(layout.everyone))),
                initial=words.get(index, ""),
                required=False,
            )


def read_columns(sent: QueryDict) -> dict[int, str] | None:
    """The answers to a `ColumnsForm`, whose fields aren't known until the list has been read."""
    if "answered" not in sent:
        return None
    fields = ((index, f"column-{index}") for index in range(MOST_COLUMNS))
    return {index: str(sent[name]) for index, name in fields if name in sent}


def read_answers(sent: QueryDict) -> Answers:
    add, update = (set(" ".join(sent.getlist(name)).split()) for name in ("row", "update"))
    said = {name[3:]: str(sent[name]) for name in sent if name.startswith("is-")}
    same = {key: read_number(answer) for key, answer in said.items()}
    return Answers(add, update, same, different={key for key in said if said[key] == "new"})


def _choices(people: int) -> list[tuple[str, Any]]:
    choices: list[tuple[str, Any]] = [("", "Leave it out"), *_HOLDS.items()]
    for place in range(2, people + 1):
        whose = f"{ordinal(place)} person’s"
        choices += [
            (column_word(c, place), f"{whose} {text.lower()}") for c, text in _HOLDS.items()
        ]
    return choices
