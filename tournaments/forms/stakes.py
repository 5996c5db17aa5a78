"""What the club plays for, and its words for it."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from games.rules import Rules
from games.words import CURRENCIES, Words
from tournaments.calc.amounts import LONGEST, read_amount
from tournaments.calc.cash import coin_names
from tournaments.calc.names import tidy
from tournaments.models import Club, Money

MOST_CENTS = 100_00
MOST_PLACES = 10
AMOUNTS = ("coin", "centre_share", "door_fee")
EXTRAS = ("centre_share", "door_fee", "prize_shares")
_COINS = Rules.described()["coins"]


class _Word(forms.CharField):
    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label=label, help_text=help_text, max_length=20)
        self.error_messages["required"] = "Type a word here."

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class StakesForm(forms.Form):
    """A club that plays for chips only is neither shown its old amounts nor asked for any."""

    money = forms.ChoiceField(label="How do you play?", choices=Money, widget=forms.RadioSelect)
    currency = forms.ChoiceField(
        label="Currency", choices=[(key, each.title) for key, each in CURRENCIES.items()]
    )
    coin = forms.CharField(
        label="What one coin or chip is worth",
        max_length=LONGEST,
        error_messages={"required": "Say what one is worth, such as 0.10."},
    )
    coins = forms.IntegerField(
        label="How many each player starts a game with",
        min_value=_COINS.within[0],
        max_value=_COINS.within[-1],
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), f"Type {_COINS.allowed}."
        ),
    )
    coin_name = _Word("What you call one")
    coin_plural = _Word("What you call several")
    welfare = _Word("A player with none left is “on …”", "Such as “Welfare” or “their honor”.")
    centre_share = forms.CharField(
        label="The center's share of each pot",
        help_text="An amount, in whole coins. Leave it blank for none.",
        max_length=LONGEST,
        required=False,
    )
    door_fee = forms.CharField(
        label="Door fee",
        help_text="What each player pays for the night. Leave it blank for none.",
        max_length=LONGEST,
        required=False,
    )
    prize_shares = forms.CharField(
        label="Prizes from the door fees",
        help_text="A percentage for each place, such as 50, 30, 20. The center keeps the rest.",
        max_length=80,
        required=False,
    )

    def __init__(self, club: Club, sent: QueryDict | None) -> None:
        stakes = club.stakes()
        # With no sign, so that the currency can be changed without typing them again.
        amounts = {name: f"{stakes[name] / 100:.2f}" if stakes[name] else "" for name in AMOUNTS}
        shares = ", ".join(map(str, club.prize_shares))
        super().__init__(sent, initial=stakes | amounts | {"prize_shares": shares})
        self.club = club
        if not club.for_money or (sent and sent.get("money") == Money.NONE):
            for name in ("currency", "coin", *EXTRAS):
                del self.fields[name]

    @property
    def extras_open(self) -> bool:
        return any(self[name].value() for name in EXTRAS)

    def clean_coin(self) -> int:
        if cents := self._amount("coin"):
            return cents
        raise forms.ValidationError(f"To play for nothing, choose “{Money.NONE.label}”.")

    def clean_centre_share(self) -> int:
        cents, coin = self._amount("centre_share"), self.cleaned_data.get("coin")
        if coin and cents % coin:
            less, price = cents - cents % coin, self._words.price
            raise forms.ValidationError(
                f"It comes out of the dish in whole coins, so try {price(less or coin)} "
                f"or {price((less or coin) + coin)}."
            )
        return cents

    def clean_welfare(self) -> str:
        """Every sentence brings its own “on”."""
        return re.sub(r"(?i)^on ", "", self.cleaned_data["welfare"])

    def clean_door_fee(self) -> int:
        return self._amount("door_fee")

    def clean_prize_shares(self) -> list[int]:
        typed = re.findall(r"[^\s,;/%]+", self.cleaned_data["prize_shares"])
        if not all(each.isdecimal() and int(each) for each in typed):
            raise forms.ValidationError("Type whole percentages above zero, such as 50, 30, 20.")
        shares = list(map(int, typed))
        if len(shares) > MOST_PLACES:
            raise forms.ValidationError(f"Up to {MOST_PLACES} places can have a prize.")
        if sum(shares) > 100:
            raise forms.ValidationError(f"Those add up to {sum(shares)}%, which is over 100%.")
        return shares

    def clean(self) -> None:
        """Dimes become quarters or chips with the stakes, unless the club has its own word."""
        given = self.cleaned_data
        if self.errors:
            self.fields[next(iter(self.errors))].widget.attrs["autofocus"] = True
        elif (given["coin_name"], given["coin_plural"]) == _usual_names(self.club):
            given["coin_name"], given["coin_plural"] = _usual_names(
                Club(**self.club.stakes() | given)
            )

    @property
    def _words(self) -> Words:
        return Words(currency=CURRENCIES[self.cleaned_data.get("currency", self.club.currency)])

    def _amount(self, name: str) -> int:
        typed = self.cleaned_data[name]
        try:
            cents = read_amount(typed, self._words) if typed else 0
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if cents > MOST_CENTS:
            raise forms.ValidationError(f"It can be up to {self._words.amount(MOST_CENTS)}.")
        return cents


def _usual_names(club: Club) -> tuple[str, str]:
    return coin_names(club.currency, club.coin) if club.for_money else ("chip", "chips")
