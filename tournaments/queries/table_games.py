"""The games a table could play, and how its players would fit each."""

from dataclasses import dataclass

from games.catalogue import GAMES
from tournaments.models import Game, Table
from tournaments.queries.games import Replay
from tournaments.queries.room import refuse_in_a_drive, sizes_of


@dataclass(frozen=True)
class GameOffer:
    slug: str
    title: str
    sizes: range
    seated: int
    chosen: bool

    @property
    def takes(self) -> str:
        return f"{self.sizes[0]} to {self.sizes[-1]} players"

    @property
    def tables(self) -> int:
        """How many tables these players would need."""
        return -(-self.seated // self.sizes[-1])

    @property
    def too_few(self) -> bool:
        return self.seated < self.sizes[0]


def game_offers(table: Table) -> list[GameOffer]:
    refuse_in_a_drive(table.night)
    seated = table.visits.count()
    return [
        GameOffer(slug, game.title, sizes_of(slug, table.night), seated, slug == table.game)
        for slug, game in GAMES.items()
    ]


def likely_dealt(replay: Replay) -> bool | None:
    """The answer to offer a host who chooses another game. None if there is nothing to ask.

    One who has just undone the only round was probably recording the wrong game.
    """
    game = replay.game
    if replay.played or game.over:
        return None
    return only_its_end_is_heard(game) if game.proposed else not replay.undone


def only_its_end_is_heard(game: Game) -> bool:
    """Even from a tablet in touch, so that an empty log is no sign that it hasn't been dealt."""
    return game.kind.one_deal or game.table.taps_just_winners()
