"""What really happens in a card room. It knows nothing of Cardnight."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Deal:
    players: list[str]
    present: list[str]  # those who haven't gone home since
    buy_in: int
    winner: str = ""
    rounds: int = 0


@dataclass
class CardTable:
    number: int
    deals: list[Deal] = field(default_factory=list)
    in_touch: bool = False  # it has a tablet that can reach the laptop
    handed_in: int = 0  # how many of its winners have reached the laptop

    @property
    def in_hand(self):
        return self.deals[-1] if self.deals and not self.deals[-1].winner else None

    @property
    def position(self):
        """Which game it is on, and whether that has been dealt."""
        return (len(self.deals), True) if self.in_hand else (len(self.deals) + 1, False)

    @property
    def on_the_sheet(self):
        return [deal for deal in self.deals[self.handed_in :] if deal.winner]


class Truth:
    def __init__(self, tables):
        self.tables = {number: CardTable(number) for number in tables}
        self.seats = {}  # a table's number, by name
        self.resting = set()
        self.purses, self.buy_in = Counter(), 30

    def ready(self, table):
        """Who would be dealt in. Nobody, while the table waits for one who is playing elsewhere."""
        names = [
            name for name, at in self.seats.items() if at == table and name not in self.resting
        ]
        busy = [name for t in self.tables.values() if t.in_hand for name in t.in_hand.players]
        return (
            [] if self.tables[table].in_hand or set(names) & set(busy) or not names[1:] else names
        )

    def deal(self, table, players):
        self.tables[table].deals.append(Deal(players, list(players), self.buy_in))
        self.purses.subtract(dict.fromkeys(players, self.buy_in))

    def win(self, table, winner):
        deal = self.tables[table].in_hand
        deal.winner = winner
        self.purses[winner] += deal.buy_in * len(deal.players)

    def go_home(self, name):
        del self.seats[name]
        self.resting.discard(name)
        for table in self.tables.values():
            if table.in_hand and name in table.in_hand.present:
                table.in_hand.present.remove(name)

    def totals(self):
        """Each person's games, wins and money."""
        deals = [deal for table in self.tables.values() for deal in table.deals]
        games = Counter(name for deal in deals for name in deal.players)
        wins = Counter(deal.winner for deal in deals)
        return {name: (games[name], wins[name], self.purses[name]) for name in games}
