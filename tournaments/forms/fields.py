"""Kinds of field that many forms use, each with its own sentence for a mistake."""

from collections.abc import Mapping
from typing import Any

from django import forms

from tournaments.calc.names import tidy


class TidyText(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


def whole_number(label: str, within: range, **options: Any) -> forms.IntegerField:
    sentence = f"Give a whole number from {within[0]:,} to {within[-1]:,}."
    errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), sentence)
    return forms.IntegerField(
        label=label, min_value=within[0], max_value=within[-1], error_messages=errors, **options
    )


def stepper(label: str, within: range) -> forms.IntegerField:
    """A whole number, with buttons for more and fewer."""
    return whole_number(label, within, template_name="parts/stepper.html")


def one_of(label: str, choices: Mapping[Any, str], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=list(choices.items()),
        coerce={str(value): value for value in choices}.get,
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of these."),
        **options,
    )
