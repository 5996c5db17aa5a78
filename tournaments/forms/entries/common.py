"""Forms for the entries that every game takes."""

from games.entries import Cancel, Dealer, Entry, Left, Stop, Winner
from games.outcome import Outcome
from games.state import AnyState
from games.words import ordinal
from tournaments.forms.entries.base import EntryForm, PlayerButtonsForm


class WinnerForm(PlayerButtonsForm):
    kind = Winner.kind
    several = True
    question = "Who won?"
    hint = "This ends the game. If they shared it, tap each one."
    mark = "Winner"
    unticked = "Tap the winner's name first."
    button = "Record the winner"

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        if state.ahead:
            return f"Just record {_place(state)}", f"{_won(state)} End the game without the rest."
        return "Just record the winner", "End the game without the rest of it."

    def add_fields(self) -> None:
        if self.state.ahead:
            self.mark = place = _place(self.state)
            self.question, self.button = f"Who took {place}?", f"Record {place}"
            self.hint = f"{_won(self.state)} This ends the game, and the rest share the next place."
            self.unticked = f"Tap who took {place} first."
        super().add_fields()

    def build(self) -> Entry:
        return Winner(self.chosen())


class LeftForm(PlayerButtonsForm):
    kind = Left.kind
    drops_round = True
    question = "Who is leaving this game?"
    hint = "They lose this game, and sit out later ones."
    mark = "Leaving"
    unticked = "Tap the name of whoever is leaving first."
    button = "Take them out"

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        return "Someone is leaving", "Take a player out of this game."

    def build(self) -> Entry:
        return Left(*self.chosen())


class DealerForm(PlayerButtonsForm):
    kind = Dealer.kind
    question = "Who is really dealing?"
    mark = "Deals"
    unticked = "Tap the dealer's name first."
    button = "Change the dealer"

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        return "Wrong dealer", "Choose who is really dealing."

    def build(self) -> Entry:
        return Dealer(*self.chosen())


class StopForm(EntryForm):
    kind = Stop.kind
    drops_round = True
    button = "Stop the game"

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str]:
        return "Stop this game", "It's closing time, and it won't be finished."

    @property
    def outcome(self) -> Outcome | None:
        """What stopping would come to, if anything has happened yet."""
        state = self.state
        begun = state.rounds or state.dish or len(state.still_in) < len(state.players)
        return state.take(Stop()).outcome if begun else None

    def build(self) -> Entry:
        return Stop()


class CancelForm(EntryForm):
    kind = Cancel.kind
    button = "Cancel the game"

    def build(self) -> Entry:
        return Cancel()


def _place(state: AnyState) -> str:
    return f"{ordinal(state.open_place)} place"


def _won(state: AnyState) -> str:
    return f"{state.words.who(state.ahead[0])} has already won."
