"""Damn, also called Dammit.

Everyone gets twelve cards and plays them one rank above or below the top of the pile. A player
who can't play takes the pile. Places follow the order of getting rid of every card, so the first
one out wins the pot, and the last one holding cards loses. There is one deal in a game.
"""

from dataclasses import dataclass
from typing import Self

from games.display import Clause, Duty, Line, Sheet, Status
from games.entries import Entry
from games.rules import Rules
from games.state import GameState, Group
from games.words import Player, Words, ordinal

CARDS_EACH = 12


@dataclass(frozen=True)
class Finished(Entry):
    kind = "finished"
    player: Player

    def tell(self, words: Words) -> str:
        return f"{words.name(self.player)} got rid of all their cards."


@dataclass(frozen=True, kw_only=True)
class Damn(GameState[Rules]):
    slug = "damn"
    title = "Damn"
    rules_type = Rules
    own_kinds = (Finished,)
    table_sizes = range(2, 5)
    round_seconds = 45 * 60
    one_deal = True

    @classmethod
    def rule_card(cls, rules: Rules, words: Words) -> list[Clause]:
        return [
            Clause(
                "The deal",
                f"Everyone gets {CARDS_EACH} cards and, without looking, makes three piles of "
                "four: the hand, the support pile and the random pile. The top card of the deck "
                "is turned up to start the play pile.",
            ),
            Clause(
                "A card fits",
                "A card fits if it is one rank above or below the top of the play pile. King, Ace "
                "and 2 wrap around. Any card fits an empty pile.",
            ),
            Clause(
                "Your turn",
                "Starting at the dealer's left, play from your hand and draw from the deck, or "
                "from your support pile once the deck is gone. Or turn up your top support card "
                "and play it if it fits. If you play nothing, shuffle the play pile into your "
                "support pile.",
            ),
            Clause(
                "The random pile",
                "With no hand and no support cards, turn up your top random card. If it doesn't "
                "fit, take it with the play pile. Keep up to four cards as your hand, and shuffle "
                "the rest as your support pile.",
            ),
            Clause(
                "Winning",
                "A player with no cards drops out. The first one out wins, and the last one "
                "holding cards loses.",
            ),
        ]

    @classmethod
    def sheet(cls, rules: Rules, words: Words, players: int) -> Sheet:
        return Sheet(
            "Mark each player's place as they get rid of their cards. The first one out wins.",
            (*(f"{ordinal(place)} out" for place in range(1, players)), "Loser"),
        )

    @property
    def caption(self) -> str:
        return f"Playing for {ordinal(self.rounds + 1)} place"

    def duties(self) -> list[Duty]:
        dealer = Duty("Dealer", self.dealer, f"{CARDS_EACH} cards each")
        return [dealer] if self.rounds else [dealer, Duty("Goes first", self.left_of(self.dealer))]

    def line(self, player: Player) -> Line:
        status = self.status(player)
        if status is Status.OUT:
            return Line(status, f"{ordinal(self.ahead.index((player,)) + 1)} out")
        return Line(status, "Holding cards" if status is Status.IN else "Left")

    def _play(self, entry: Entry) -> Self:
        assert isinstance(entry, Finished)
        after = self._but(
            still_in=tuple(player for player in self.still_in if player != entry.player),
            ahead=(*self.ahead, (entry.player,)),
            rounds=self.rounds + 1,
            last_dealer=self.dealer,
        )
        place = ordinal(after.rounds)
        story = f"{self.words.name(entry.player)} got rid of their cards and is {place} out."
        if len(after.still_in) == 1:
            story += f" {self.words.who(after.still_in)} is left holding cards and loses."
            after = after._end([after.still_in])
        return after._saying(f"{place} out", story, headed=False)

    def _without(self, players: Group) -> Self:
        # The cards are dealt only once, so there is no deck to pass on.
        return super()._without(players)._dealt_by(self.dealer)
