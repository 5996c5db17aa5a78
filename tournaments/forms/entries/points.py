"""The scores of a game for points: one number for each side."""

from typing import Any, NamedTuple

from django import forms

from games.points import COUNTS, SCORES, Points, Scores
from games.words import figure
from tournaments.forms.entries.base import EntryForm


class Figure(forms.IntegerField):
    """A whole number as a card shows it: -40, or 1,250."""

    def __init__(self, label: str, within: range = SCORES, **options: Any) -> None:
        sentence = (
            f"{label} must be a whole number from {figure(within[0])} to {figure(within[-1])}."
        )
        super().__init__(
            label=label,
            min_value=within[0],
            max_value=within[-1],
            required=False,
            widget=forms.TextInput({"aria-label": label, "maxlength": 8, "autocomplete": "off"}),
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), sentence),
            **options,
        )
        self.widget.attrs["data-score" if within == SCORES else "data-count"] = True

    def to_python(self, value: Any) -> int | None:
        typed = "" if value is None else str(value).strip().replace("−", "-")
        # A comma that is not before three digits is a slip, or a decimal comma.
        return super().to_python(typed.replace(",", "") if typed[-4:-3] == "," else typed)


def count_field(label: str, **options: Any) -> Figure:
    return Figure(label, COUNTS, **options)


class Side(NamedTuple):
    number: int
    names: str
    score: forms.BoundField
    counts: list[tuple[str, forms.BoundField]]  # each player's name, and their box


class ScoresForm(EntryForm):
    kind = Scores.kind
    button = "Record scores"
    many_taps = True
    state: Points

    cut = forms.TypedChoiceField(choices=[(1, 1), (2, 2)], coerce=int, required=False)

    @classmethod
    def opening(cls, state: Any, undone: Any) -> "ScoresForm":
        """Undone scores come back, so that only the wrong one need be typed again."""
        return cls(state, entry=undone if isinstance(undone, Scores) else None)

    def add_fields(self) -> None:
        words = self.state.words
        for number, side in enumerate(self.state.sides, 1):
            self.fields[f"score-{number}"] = Figure(f"The score for {words.who(side)}")
        for player in self.state.players:
            self.fields[f"count-{player}"] = count_field(f"The count for {words.name(player)}")

    def initial_from(self, entry: Scores) -> dict[str, Any]:
        sides = enumerate(self.state.sides, 1)
        scores = {f"score-{number}": entry.scores[side[0]] for number, side in sides}
        counts = {f"count-{player}": count for player, count in entry.counts.items()}
        return scores | counts | {"cut": entry.as_winners}

    @property
    def sides(self) -> list[Side]:
        words = self.state.words
        return [
            Side(
                number,
                words.who(side),
                self[f"score-{number}"],
                [(words.name(player), self[f"count-{player}"]) for player in side],
            )
            for number, side in enumerate(self.state.sides, 1)
        ]

    @property
    def side_2_won_the_cut(self) -> bool:
        return str(self["cut"].value()) == "2"

    @property
    def blank(self) -> bool:
        return all(field.value() in (None, "") for field in self if field.name != "cut")

    def build(self) -> Scores:
        given, players = self.cleaned_data, self.state.players
        typed = {p: given[f"score-{n}"] for n, side in enumerate(self.state.sides, 1) for p in side}
        scores = {player: typed[player] for player in players if typed[player] is not None}
        counts = {player: count for player in players if (count := given[f"count-{player}"])}
        tied = self.state.rules.partners and len(set(scores.values())) == 1
        return Scores(scores, counts, 2 if tied and given["cut"] == 2 else None)
