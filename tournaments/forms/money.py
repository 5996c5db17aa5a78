"""What the desk sends from the pay-out screens."""

from decimal import Decimal

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from games.words import CURRENCIES
from tournaments.actions.money import LONGEST_AWARD
from tournaments.calc.amounts import LONGEST, read_amount
from tournaments.calc.cash import Amount
from tournaments.forms.seating import read_number
from tournaments.models import Night, Payment, Player, Visit
from tournaments.models.money import PaymentQuerySet
from tournaments.queries.ledger import Balance

UNREADABLE = "That amount couldn't be read. Please try again."


def amount_shown(sent: QueryDict) -> int:
    """The cents that the screen showed beside the button that was pressed."""
    try:
        return int(sent.get("shown", "")[:20])
    except ValueError:
        raise Refusal(UNREADABLE) from None


def balance_shown(player: Player, sent: QueryDict) -> Balance:
    currency = str(sent.get("currency"))
    if currency not in CURRENCIES:
        raise Refusal(UNREADABLE)
    return Balance(player, Amount(amount_shown(sent), currency))


def payment_to_undo(sent: QueryDict, among: PaymentQuerySet) -> Payment | None:
    """The one that the button was beside, so that a second tap undoes no other; or the last."""
    if "payment" not in sent:
        return among.standing().last()
    return among.filter(reverses=None, pk=read_number(str(sent["payment"]))).first()


class PartForm(forms.Form):
    """How much of a balance changes hands. It opens on the whole of it."""

    amount = forms.CharField(
        label="The amount that changes hands",
        help_text="For part of it, type a smaller amount.",
        max_length=LONGEST,
        error_messages={"required": "Type the amount."},
    )

    def __init__(self, balance: Balance, sent: QueryDict | None = None) -> None:
        self.balance, self.whole = balance, abs(balance.amount)
        typed = f"{Decimal(self.whole.cents).scaleb(-2)}"
        super().__init__(sent, initial={"amount": typed}, auto_id=f"%s-{self.whole.currency}")

    def clean_amount(self) -> int:
        try:
            cents = read_amount(self.cleaned_data["amount"], self.whole.words)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if not 0 < cents <= self.whole.cents:
            raise forms.ValidationError(f"Type an amount above nothing, and up to {self.whole}.")
        return cents


class _Guest(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, visit: Visit) -> str:
        return visit.player.label


class DoorPrizeForm(forms.Form):
    what = forms.CharField(
        label="What is the prize?",
        help_text="Such as “fruit basket”. You can leave it blank.",
        max_length=100,
        required=False,
    )


class AwardForm(forms.Form):
    text = forms.CharField(
        label="The award",
        help_text="Such as “Best hat”.",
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
