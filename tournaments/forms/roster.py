"""The steps of an import. The list rides along in each page, so nothing is kept until the end."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from tournaments.calc import roster
from tournaments.calc.roster import Column, Layout, Sheet
from tournaments.calc.roster.columns import letter

_EXAMPLES = 3
_HOLDS = {
    "": "Leave it out",
    Column.NAME: "Whole name",
    Column.FIRST: "First name",
    Column.MIDDLE: "Middle name",
    Column.LAST: "Last name",
    Column.SUFFIX: "Suffix, such as Jr.",
    Column.GOES_BY: "Goes by",
    Column.PHONE: "Phone",
    Column.EMAIL: "Email",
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
        help_text=f"Excel (.xlsx), CSV or text, up to 5 MB and {roster.MOST_ROWS:,} rows.",
        required=False,
        error_messages={"empty": "That file is empty."},
    )
    names = forms.CharField(
        label="Or type or paste names",
        help_text="One to a line.",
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
    """Asks what each column holds, starting from Cardnight's own guess."""

    def __init__(self, sheet: Sheet, guess: Layout, answers: QueryDict | None, **options: Any):
        super().__init__(answers, **options)
        self.guess = self.layout = guess
        examples: dict[int, list[str]] = {}
        for row in guess.below(sheet.rows):
            for index, cell in enumerate(row.cells):
                if cell and len(examples.setdefault(index, [])) < _EXAMPLES:
                    examples[index].append(cell[:40])
        for index, cells in sorted(examples.items()):
            heading = guess.heading.cell(index)[:40] if guess.heading else ""
            self.fields[f"column-{index}"] = forms.ChoiceField(
                label=f"Column {letter(index)}" + (f": {heading}" if heading else ""),
                help_text=" · ".join(cells),
                choices=list(_HOLDS.items()),
                initial=guess.columns.get(index, ""),
                required=False,
            )

    def clean(self) -> None:
        held = {
            int(name.removeprefix("column-")): Column(answer)
            for name, answer in self.cleaned_data.items()
            if answer
        }
        try:
            self.layout = self.guess.answered(held)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
