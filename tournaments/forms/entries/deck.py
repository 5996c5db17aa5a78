"""Count my cards: the host taps a hand, and the game says what it comes to."""

from typing import Any

from django import forms

from games.cards import DECK, SUITS, Card
from games.catalogue import GAMES
from games.melds import Layout
from games.rummies import CARDS_DEALT, AnyRummy

COUNTED = {slug: game for slug, game in GAMES.items() if issubclass(game, AnyRummy)}
MOST_CARDS = max(CARDS_DEALT.values())


class DeckForm(forms.Form):
    card = forms.TypedMultipleChoiceField(
        choices=[(str(card), card.name) for card in DECK],
        coerce=Card.read,
        required=False,
        error_messages={"invalid_choice": "One of those is not a card."},
    )

    def __init__(self, game: type[AnyRummy], data: Any) -> None:
        super().__init__(data)
        self.game = game

    def clean_card(self) -> set[Card]:
        cards = set(self.cleaned_data["card"])
        if len(cards) > MOST_CARDS:
            raise forms.ValidationError(f"No hand has more than {MOST_CARDS} cards.")
        return cards

    @property
    def suits(self) -> list[list[tuple[Card, bool]]]:
        """The whole deck, and whether each card is ticked."""
        ticked = self["card"].value() or ()
        return [[(c, str(c) in ticked) for c in DECK if c.suit == suit] for suit in SUITS]

    @property
    def layout(self) -> Layout | None:
        if self.is_valid() and self.cleaned_data["card"]:
            return self.game.lay_out(list(self.cleaned_data["card"]))
        return None
