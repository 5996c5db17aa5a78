from typing import Any

from games.entries import Entry
from games.oh_hell import Bids, OhHell, Tricks
from tournaments.forms.entries.numbers import NumbersForm, Scorer


class HandForm(NumbersForm):
    state: OhHell

    @property
    def numbers(self) -> range:
        return range(self.state.hand_size + 1)


class BidsForm(HandForm):
    kind = Bids.kind
    question = "What did each player bid?"
    hint = "Start at the dealer's left."
    noun = "bid"
    mark = "Bids"
    button = "Record bids"

    @property
    def then(self) -> "TricksForm":
        """The same hand's tricks, for a tablet whose bids are waiting for the Wi-Fi."""
        return TricksForm(self.state)

    def initial_from(self, entry: Bids) -> dict[str, Any]:
        return self.filled_with(entry.bids)

    def build(self) -> Entry:
        return Bids(self.given())


class TricksForm(HandForm):
    kind = Tricks.kind
    question = "Who missed their bid?"
    hint = "Tap their name, then the tricks they took."
    noun = "tricks"
    mark = "Tricks"
    button = "Record tricks"

    def add_fields(self) -> None:
        super().add_fields()
        self.initial = self.initial or self.filled_with(self.state.bids or {})

    @property
    def bids(self) -> list[tuple[Scorer, int | str]]:
        """Each button, with its player's bid."""
        return [(each, (self.state.bids or {}).get(each.player, "")) for each in self.scorers]

    def initial_from(self, entry: Tricks) -> dict[str, Any]:
        return self.filled_with(entry.tricks)

    def build(self) -> Entry:
        return Tricks(self.given())
