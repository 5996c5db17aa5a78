"""What the games that are played for points share: hands add up, and the highest total wins."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from games.display import Scored
from games.state import GameState, R
from games.words import Player


@dataclass(frozen=True, kw_only=True)
class ForPoints(GameState[R]):
    @property
    @abstractmethod
    def hand_size(self) -> int:
        """How many cards each player is dealt for the coming hand."""

    @abstractmethod
    def _is_played_out(self) -> bool: ...

    def _score_hand(
        self, won: Mapping[Player, int], notes: Mapping[Player, str], next_dealer: Player
    ) -> Self:
        totals = {player: self.scores[player] + points for player, points in won.items()}
        title = f"Hand {self.rounds + 1}"
        after = self._but(
            scores={**self.scores, **totals},
            scored=(*self.scored, Scored(title, won, totals, notes)),
            rounds=self.rounds + 1,
            last_dealer=self.dealer,
            dealer=next_dealer,
        )
        return after._end(after._by_score()) if after._is_played_out() else after
