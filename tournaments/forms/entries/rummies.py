"""The end of a hand of Rummy or Knock Rummy: who ended it, and the counts."""

from typing import Any, ClassVar

from django import forms

from games.entries import Entry
from games.knock_rummy import Knock
from games.rummies import AnyRummy, Count
from games.rummy import WentOut
from games.words import Player
from tournaments.forms.entries.base import NOT_IN_THE_GAME
from tournaments.forms.entries.deck import DeckForm
from tournaments.forms.entries.numbers import NumbersForm

LONGEST_HAND = 60  # characters


class CountsForm(NumbersForm):
    state: AnyRummy
    repeats = True
    hint = "Tap their name, then give the counts."
    noun = "count"
    button = "Record hand"
    mark: ClassVar[str]  # on the button of whoever ended the hand
    unticked: ClassVar[str]

    @property
    def numbers(self) -> range:
        return self.state.possible_counts

    def add_fields(self) -> None:
        self.fields["player"] = forms.ChoiceField(
            choices=[(player, player) for player in self.state.players],
            error_messages={"required": self.unticked, "invalid_choice": NOT_IN_THE_GAME},
        )
        super().add_fields()
        for player in self.state.still_in:
            self.fields[f"cards-{player}"] = forms.CharField(
                required=False,
                max_length=LONGEST_HAND,
                widget=forms.HiddenInput({"data-cards": player}),
                error_messages={"max_length": "That is more cards than a hand can hold."},
            )

    @property
    def deck(self) -> DeckForm:
        """Count my cards, as it was left when scripts are off."""
        return DeckForm(type(self.state), self.data)

    def initial_from(self, entry: WentOut | Knock) -> dict[str, Any]:
        counts = entry.counts.items()
        totals = {player: self.state.count_of(player, held) for player, held in counts}
        cards = {f"cards-{p}": " ".join(held) for p, held in counts if isinstance(held, tuple)}
        return vars(entry) | self.filled_with(totals) | cards

    def counts(self) -> dict[Player, Count]:
        """The cards where they were tapped, unless another number has been chosen since."""
        counts: dict[Player, Count] = dict(self.given())
        for player in self.state.still_in:
            cards = tuple(self.cleaned_data[f"cards-{player}"].split())
            if cards and counts.get(player) in (None, self.state.count_of(player, cards)):
                counts[player] = cards
        return counts


class WentOutForm(CountsForm):
    kind = WentOut.kind
    question = "Who went out?"
    mark = "Went out"
    unticked = "Tap who went out first. Nothing was recorded."

    rummy = forms.BooleanField(required=False)

    def build(self) -> Entry:
        player, counts = self.cleaned_data["player"], self.counts()
        return WentOut(player, counts, self.cleaned_data["rummy"])


class KnockForm(CountsForm):
    kind = Knock.kind
    question = "Who knocked?"
    mark = "Knocked"
    unticked = "Tap who knocked first. Nothing was recorded."

    def build(self) -> Entry:
        return Knock(self.cleaned_data["player"], self.counts())
