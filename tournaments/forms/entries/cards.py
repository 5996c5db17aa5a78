"""Each player's final card in a round of Pass the Trash, for the referee."""

from typing import Any

from django import forms

from games.cardplay.pass_the_trash.referee import Verdict, judge
from games.cards import RANKS, rank_name
from games.pass_the_trash import Cards, PassTheTrash
from games.state import AnyState
from tournaments.forms.entries.base import EntryForm


class CardsForm(EntryForm):
    kind = Cards.kind
    button = "Record round"
    use_required_attribute = False  # a sentence says whose card is missing
    ranks = tuple((rank, rank_name(rank)) for rank in RANKS)

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        return "Check the cards", "Not sure who loses? Let the rules decide."

    def add_fields(self) -> None:
        for player in self.state.still_in:
            name = self.state.words.name(player)
            unsaid = f"Choose {name}'s card."
            self.fields[f"card-{player}"] = forms.ChoiceField(
                label=name,
                choices=[("", "No card yet"), *self.ranks],
                error_messages={"required": unsaid, "invalid_choice": unsaid},
            )

    def initial_from(self, entry: Cards) -> dict[str, Any]:
        return {f"card-{player}": rank for player, rank in entry.cards.items()}

    def build(self) -> Cards:
        return Cards({each: self.cleaned_data[f"card-{each}"] for each in self.state.still_in})


class JudgedCardsForm(CardsForm):
    """The same cards once the referee has spoken, ready to record."""

    state: PassTheTrash

    @property
    def template(self) -> str:
        return "table/verdict.html"

    @property
    def shown(self) -> dict[str, str]:
        return {player: rank_name(rank) for player, rank in self.build().cards.items()}

    def verdict(self) -> Verdict:
        self.entry()  # refuses a missing card
        return judge(self.state, self.build())
