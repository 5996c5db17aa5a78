from typing import Any

from django import forms

from games.entries import Entry
from games.pass_the_trash import OF_A_RANK, Low, Match
from games.state import AnyState
from tournaments.forms.entries.base import EntryForm, PlayerButtonsForm, Question

OUT = "out"


class LowForm(PlayerButtonsForm):
    kind = Low.kind
    several = True
    repeats = True
    question = "Who had the low card?"
    hint = "Tap their name. For a tie, tap each one."
    mark = "Low card"
    unticked = "Tap who had the low card first."
    button = "Record round"

    answer = forms.CharField(required=False, max_length=10)

    @property
    def template(self) -> str:
        return "entries/low.html"

    @property
    def if_all_ticked(self) -> Question | None:
        if len(self.state.still_in) > OF_A_RANK:
            return None
        answers = {"kings": "Yes, all Kings", "tie": "No, a lower card"}
        return Question("Were they all Kings?", answers)

    @property
    def dish(self) -> int:
        return (self.state.dish or 0) * int(self.state.rules.coin)

    @property
    def dish_coins(self) -> str:
        return self.state.words.coins(self.state.dish or 0)

    def build(self) -> Entry:
        players, answer = self.chosen(), self.cleaned_data["answer"]
        question = self.if_all_ticked
        if question is None or set(players) != set(self.state.still_in):
            return Low(players)
        if answer not in question.answers:
            raise question
        return Low(() if answer == "kings" else players)


class MatchForm(EntryForm):
    kind = Match.kind
    button = "They match now"
    skips_rounds = True

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        return f"Match the {state.words.coin_plural} on the table", "Catch up after missed rounds."

    def add_fields(self) -> None:
        words, most = self.state.words, self.state.rules.coins
        held = [(str(coins), words.coins(coins)) for coins in range(most, 0, -1)]
        for player in self.state.still_in:
            unsaid = f"Choose what {words.name(player)} has."
            self.fields[f"coins-{player}"] = forms.ChoiceField(
                label=words.name(player),
                choices=[*held, ("0", f"On {words.welfare}"), (OUT, "Out")],
                initial=str(self.state.scores[player]),
                widget=forms.RadioSelect,
                error_messages={"required": unsaid, "invalid_choice": unsaid},
            )

    def initial_from(self, entry: Match) -> dict[str, Any]:
        return {f"coins-{p}": str(entry.coins.get(p, OUT)) for p in self.state.still_in}

    def build(self) -> Entry:
        held = {player: self.cleaned_data[f"coins-{player}"] for player in self.state.still_in}
        return Match({player: int(coins) for player, coins in held.items() if coins != OUT})
