"""What the games that are played for points share: hands add up, and the highest total wins."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from games.display import Scored
from games.refusal import Refusal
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

    def _check_everyone(self, given: Collection[Player], what: str) -> None:
        if missing := [player for player in self.still_in if player not in given]:
            raise Refusal(f"There is no {what} for {self.words.who(missing)}.")
