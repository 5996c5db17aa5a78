"""Entries that hold a number for each player."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from django import forms

from games.display import Line
from games.entries import Entry
from games.state import AnyState
from games.words import Player
from tournaments.forms.entries.base import EntryForm


@dataclass(frozen=True)
class Scorer:
    """One player's button. Someone who has left keeps a button, with no field."""

    player: Player
    name: str
    line: Line
    deals: bool
    field: forms.BoundField | None
    turn: int | None  # when the keys come to them


class NumbersForm(EntryForm):
    """Each number is a list to choose from. With scripts on, pad.js sets it from big keys."""

    question: ClassVar[str]
    hint: ClassVar[str]
    noun: ClassVar[str]  # follows a name: "Ada's bid"
    many_taps = True
    undone = False

    @classmethod
    def opening(cls, state: AnyState, undone: Entry | None) -> Self:
        """Undone numbers come back, so that only the wrong one need be tapped again."""
        if undone is None or undone.kind != cls.kind:
            return cls(state)
        form = cls(state, entry=undone)
        form.undone = True
        return form

    @property
    def numbers(self) -> range:
        """What each player's number can be."""
        raise NotImplementedError

    def add_fields(self) -> None:
        numbers = self.numbers
        for player in self.state.still_in:
            label = f"{self.state.words.name(player)}'s {self.noun}"
            self.fields[self._field(player)] = forms.TypedChoiceField(
                choices=[("", "–"), *((number, number) for number in numbers)],
                coerce=int,
                empty_value=None,
                required=False,  # the game names everyone who is missing, in one sentence
                widget=forms.Select({"aria-label": label}),
                error_messages={
                    "invalid_choice": f"{label} must be from {numbers[0]} to {numbers[-1]}."
                },
            )

    @property
    def scorers(self) -> list[Scorer]:
        state = self.state
        turns = {player: turn for turn, player in enumerate(state.around(state.dealer))}
        return [
            Scorer(
                player,
                state.words.name(player),
                state.line(player),
                player == state.dealer,
                self[self._field(player)] if player in turns else None,
                turns.get(player),
            )
            for player in state.players
        ]

    def filled_with(self, numbers: Mapping[Player, int]) -> dict[str, int]:
        return {self._field(player): number for player, number in numbers.items()}

    def given(self) -> dict[Player, int]:
        numbers = {each: self.cleaned_data[self._field(each)] for each in self.state.still_in}
        return {player: number for player, number in numbers.items() if number is not None}

    def _field(self, player: Player) -> str:
        return f"{self.kind}-{player}"
