"""The games a table could play, and how its players would fit each."""

from dataclasses import dataclass

from games.catalogue import GAMES
from tournaments.models import Club, Table
from tournaments.queries.room import sizes_of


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


def game_offers(table: Table, club: Club) -> list[GameOffer]:
    seated = table.visits.count()
    return [
        GameOffer(slug, game.title, sizes_of(slug, club, table.night), seated, slug == table.game)
        for slug, game in GAMES.items()
    ]
