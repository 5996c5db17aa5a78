import re

from django import forms

EIGHT_DIGITS = "The code is eight digits, like 1234 5678."


class CodeForm(forms.Form):
    code = forms.CharField(
        label="The eight-digit code",
        max_length=20,
        error_messages={"required": EIGHT_DIGITS, "max_length": EIGHT_DIGITS},
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def clean_code(self) -> str:
        digits = re.sub(r"[\s.,-]", "", self.cleaned_data["code"])
        if not re.fullmatch(r"[0-9]{8}", digits):
            raise forms.ValidationError(EIGHT_DIGITS)
        return digits
