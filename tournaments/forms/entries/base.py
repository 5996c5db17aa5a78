from collections.abc import Sequence
from typing import Any, ClassVar, Self

from django import forms

from games.entries import Entry
from games.refusal import Refusal
from games.state import AnyState

NOT_IN_THE_GAME = "That player is not in this game."


class Question(Refusal):
    """The entry can be read two ways. Each answer is a value for the form's `answer` field."""

    def __init__(self, sentence: str, answers: dict[str, str]) -> None:
        super().__init__(sentence)
        self.answers = answers


class EntryForm(forms.Form):
    """How one kind of entry is asked for, at a table or in a correction at the desk.

    Its template, `entries/<kind>.html`, goes inside a form and sees `form`, `state` and `seats`.
    """

    kind: ClassVar[str]
    button: str
    # Whether the same screen can take another while this one waits for the Wi-Fi.
    repeats: ClassVar[bool] = False
    many_taps: ClassVar[bool] = False  # so one from a stale screen comes back filled in
    drops_round: ClassVar[bool] = False  # it throws away one that is partly recorded
    skips_rounds: ClassVar[bool] = False  # so the dealer is not known, before it or after

    def __init__(self, state: AnyState, data: Any = None, entry: Any = None) -> None:
        """`entry` fills the form in, for a correction."""
        self.state = state
        super().__init__(data, initial=self.initial_from(entry) if entry else None)
        self.add_fields()

    @classmethod
    def opening(cls, state: AnyState, undone: Entry | None) -> Self:
        """As a table first sees it, given the entry that was just undone, if any."""
        return cls(state)

    @classmethod
    def menu(cls, state: AnyState) -> tuple[str, str] | None:
        """Its title and a line about it, if it is offered under More."""
        return None

    @property
    def template(self) -> str:
        return f"entries/{self.kind}.html"

    def add_fields(self) -> None:
        """Add the fields that depend on the game."""

    def initial_from(self, entry: Any) -> dict[str, Any]:
        return dict(vars(entry))

    def again(self) -> Self:
        """As it opens for someone who sent it, and then chose to answer again."""
        return self

    @property
    def loses_round(self) -> str:
        return self.state.unscored if self.drops_round else ""

    def build(self) -> Entry:
        """The entry, from `cleaned_data`. The game itself checks it against the rules."""
        raise NotImplementedError

    def entry(self) -> Entry:
        if not self.is_valid():
            raise Refusal(str(next(iter(self.errors.values()))[0]))
        return self.build()


class PlayerButtonsForm(EntryForm):
    """An entry made by tapping one player's button, or several."""

    several: ClassVar[bool] = False
    question: str
    hint: str = "Tap their name."
    mark: str  # on a ticked button
    unticked: str  # the sentence for a form with no button ticked

    @property
    def template(self) -> str:
        return "entries/player-buttons.html"

    def add_fields(self) -> None:
        self.fields["players"] = forms.MultipleChoiceField(
            choices=[(player, player) for player in self.state.players],
            error_messages={"required": self.unticked, "invalid_choice": NOT_IN_THE_GAME},
        )

    def initial_from(self, entry: Any) -> dict[str, Any]:
        """Where several can be ticked, a tap on the right name would add it to the wrong one."""
        return {} if self.several else {"players": entry.named}

    def again(self) -> Self:
        return type(self)(self.state)

    @property
    def ticked(self) -> Sequence[str]:
        return self["players"].value() or ()

    def chosen(self) -> tuple[str, ...]:
        players = tuple(self.cleaned_data["players"])
        if len(players) > 1 and not self.several:
            raise Refusal("Tap just one name.")
        return players


TilesForm = PlayerButtonsForm  # its released name, which a game written for that release extends
