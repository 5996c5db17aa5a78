"""What the desk sends from the pay-out screens."""

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from tournaments.actions.money import LONGEST_AWARD
from tournaments.models import Night, Visit


def amount_shown(sent: QueryDict) -> int:
    """The cents that the screen showed beside the button that was pressed."""
    try:
        return int(sent.get("shown", "")[:20])
    except ValueError:
        raise Refusal("That amount couldn't be read. Please try again.") from None


class _Guest(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, visit: Visit) -> str:
        return visit.player.label


class AwardForm(forms.Form):
    text = forms.CharField(
        label="The award",
        help_text="Such as “Door prize: fruit basket”.",
        max_length=LONGEST_AWARD,
        error_messages={"required": "Say what the award is."},
    )

    def __init__(self, night: Night, sent: QueryDict | None) -> None:
        super().__init__(sent)
        self.fields["visit"] = _Guest(
            night.visits.select_related("player").order_by("player__key"),
            label="Who gets it",
            required=False,
            empty_label="Nobody in particular",
            error_messages={"invalid_choice": "That player is no longer checked in."},
        )
