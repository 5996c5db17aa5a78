"""One step of a practice game. A scene holds only what the learner may see."""

from collections.abc import Generator
from dataclasses import dataclass

from games.cardplay.speech import about
from games.cards import Card
from games.display import Line
from games.state import AnyState
from games.words import Player


@dataclass(frozen=True)
class Choice:
    move: str
    label: str
    card: Card | None = None  # if it is made by tapping a card


NEXT = Choice("next", "Next")


@dataclass(frozen=True)
class Spot:
    """A place where cards lie: those face up, and how many are face down."""

    label: str
    up: tuple[Card, ...] = ()
    down: int = 0


@dataclass(frozen=True)
class Seat:
    player: Player
    line: Line
    spots: tuple[Spot, ...]
    note: str = ""
    low: bool = False


@dataclass(frozen=True)
class Scene:
    game: AnyState  # the score, kept exactly as at a real table
    caption: str
    sentence: str
    seats: tuple[Seat, ...]
    middle: tuple[Spot, ...] = ()
    turn: Player | None = None
    dealer: Player | None = None  # of the cards on the table; the score may have moved on
    choices: tuple[Choice, ...] = (NEXT,)
    shortcuts: tuple[Choice, ...] = ()  # offered beside the moves of the game itself
    advice: str = ""

    @property
    def dish(self) -> str:
        return "" if self.game.dish is None else self.game.words.coins(self.game.dish)

    @property
    def buttons(self) -> list[Choice]:
        return [choice for choice in self.choices if not choice.card]

    @property
    def cards_to_tap(self) -> list[Card]:
        return [choice.card for choice in self.choices if choice.card]


# A lesson shows a scene, is sent the move that the learner chose, and goes on to the next.
Lesson = Generator[Scene, str, None]


def ending(game: AnyState) -> str:
    if game.outcome is None:
        return ""
    if winners := game.outcome.winners:
        return about(game.words, winners, "{who} {wins/win} the game.")
    return "Nobody wins the game."
