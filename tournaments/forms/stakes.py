"""What the club plays for, and its words for it."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from games.rules import Rules
from games.words import CURRENCIES, Words
from tournaments.calc.amounts import LONGEST, read_amount, read_amounts
from tournaments.calc.cash import coin_names
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.prizes import count_title, worst_title
from tournaments.forms.fields import TidyText
from tournaments.models import Group, Money, Stakes

MOST_CENTS = 100_00
MOST_PLACES = 10
SIDE_PRIZES = ("count_prize", "best_game_prize", "lowest_prize", "draw_prize")
AMOUNTS = ("coin", "centre_share", "door_fee", *SIDE_PRIZES)
EXTRAS = ("centre_share", "door_fee", "prize_amounts", "prize_shares")
OF_A_POT = ("money", "coin", "coins", "coin_name", "coin_plural", "welfare", "centre_share")
_COINS = Rules.described()["coins"]


def _word(label: str, help_text: str = "") -> TidyText:
    missing = {"required": "Type a word here."}
    return TidyText(label=label, help_text=help_text, max_length=20, error_messages=missing)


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
    coin_name = _word("What you call one")
    coin_plural = _word("What you call several")
    welfare = _word("A player with none left is “on …”", "Such as “Welfare” or “their honor”.")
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
    prize_amounts = forms.CharField(
        label="Prizes as fixed amounts",
        help_text="An amount for each place, such as 5.00, 3.00, 2.00. "
        "The center adds whatever the door fees don't cover.",
        max_length=200,
        required=False,
    )
    prize_shares = forms.CharField(
        label="Or prizes as shares of the door fees",
        help_text="A percentage for each place, such as 50, 30, 20. The center keeps the rest.",
        max_length=80,
        required=False,
    )

    def __init__(self, current: Stakes, sent: QueryDict | None, drive: Drive | None = None) -> None:
        stakes = current.stakes()
        # With no sign, so that the currency can be changed without typing them again.
        amounts = {name: f"{stakes[name] / 100:.2f}" if stakes[name] else "" for name in AMOUNTS}
        prizes = {
            "prize_amounts": ", ".join(f"{cents / 100:.2f}" for cents in current.prize_amounts),
            "prize_shares": ", ".join(map(str, current.prize_shares)),
        }
        super().__init__(sent, initial=stakes | amounts | prizes)
        self.current, self.drive = current, drive
        if drive:
            self._ask_about_a_drive(drive)
        elif not current.for_money or (sent and sent.get("money") == Money.NONE):
            for name in ("currency", "coin", *EXTRAS):
                del self.fields[name]

    def _ask_about_a_drive(self, drive: Drive) -> None:
        for name in OF_A_POT:
            del self.fields[name]
        titles = (
            drive.count_name and count_title(drive),
            not drive.totals_only and "Best game",
            worst_title(drive),
            "A draw among those present",
        )
        for name, title in zip(SIDE_PRIZES, titles, strict=True):
            if title:
                self.fields[name] = forms.CharField(label=title, max_length=LONGEST, required=False)
        self.fields["one_prize_each"] = forms.BooleanField(
            label="Only one prize each",
            help_text="A prize then passes to the next in line.",
            required=False,
        )

    @property
    def side_prizes(self) -> list[forms.BoundField]:
        return [self[name] for name in SIDE_PRIZES if name in self.fields]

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

    def clean_prize_amounts(self) -> list[int]:
        try:
            amounts = read_amounts(self.cleaned_data["prize_amounts"], self._words)
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if not all(0 < cents <= MOST_CENTS for cents in amounts):
            least, most = self._words.price(1), self._words.price(MOST_CENTS)
            raise forms.ValidationError(f"A prize can be from {least} to {most}.")
        return _for_each_place(amounts)

    def clean_prize_shares(self) -> list[int]:
        typed = re.findall(r"[^\s,;/%]+", self.cleaned_data["prize_shares"])
        if typed and self.cleaned_data.get("prize_amounts"):
            raise forms.ValidationError("Prizes are fixed amounts or shares. Clear one of the two.")
        if not all(each.isdecimal() and int(each) for each in typed):
            raise forms.ValidationError("Type whole percentages above zero, such as 50, 30, 20.")
        shares = _for_each_place(list(map(int, typed)))
        if sum(shares) > 100:
            raise forms.ValidationError(f"Those add up to {sum(shares)}%, which is over 100%.")
        return shares

    def clean(self) -> None:
        """Dimes become quarters or chips with the stakes, unless the club has its own word."""
        given = self.cleaned_data
        for name in given.keys() & SIDE_PRIZES:
            try:
                given[name] = self._amount(name)
            except forms.ValidationError as error:
                self.add_error(name, error)
        if self.errors:
            self.fields[next(iter(self.errors))].widget.attrs["autofocus"] = True
        elif (given.get("coin_name"), given.get("coin_plural")) == _usual_names(self.current):
            given["coin_name"], given["coin_plural"] = _usual_names(Group(**self.stakes))

    @property
    def stakes(self) -> dict[str, Any]:
        """All of them, whichever were asked for."""
        return {
            name: self.cleaned_data.get(name, was) for name, was in self.current.stakes().items()
        }

    @property
    def _words(self) -> Words:
        return Words(currency=CURRENCIES[self.cleaned_data.get("currency", self.current.currency)])

    def _amount(self, name: str) -> int:
        typed = self.cleaned_data[name]
        try:
            cents = read_amount(typed, self._words) if typed else 0
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if cents > MOST_CENTS:
            raise forms.ValidationError(f"It can be up to {self._words.amount(MOST_CENTS)}.")
        return cents


def _for_each_place(prizes: list[int]) -> list[int]:
    if len(prizes) > MOST_PLACES:
        raise forms.ValidationError(f"Up to {MOST_PLACES} places can have a prize.")
    return prizes


def _usual_names(stakes: Stakes) -> tuple[str, str]:
    return coin_names(stakes.currency, stakes.coin) if stakes.for_money else ("chip", "chips")
