"""How a club speaks of its players, coins and money."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

# Whatever tells a game's players apart: a name in a record, a slot number in the database.
Player = str


@dataclass(frozen=True)
class Currency:
    title: str
    sign: str
    one_cent: str = "1 cent"
    cents: str = "{} cents"


CURRENCIES = {
    "dollar": Currency("Dollars and cents", "$"),
    "pound": Currency("Pounds and pence", "£", "1p", "{}p"),
    "euro": Currency("Euros and cents", "€"),
}


@dataclass(frozen=True)
class Words:
    names: Mapping[Player, str] = field(default_factory=dict)
    coin: str = "dime"
    coin_plural: str = "dimes"
    welfare: str = "Welfare"  # always follows "on"
    currency: Currency = CURRENCIES["dollar"]

    def name(self, player: Player) -> str:
        return self.names.get(player, player)

    def who(self, players: Iterable[Player]) -> str:
        return join(map(self.name, players))

    def each(self, numbers: Mapping[Player, int]) -> str:
        """Ada 2, Ben 0 and Cy 1."""
        return join(f"{self.name(player)} {number}" for player, number in numbers.items())

    def coins(self, number: int) -> str:
        return count(number, self.coin, self.coin_plural)

    def amount(self, cents: int) -> str:
        """For columns and totals: $0.30."""
        whole, part = divmod(abs(cents), 100)
        return f"{'−' if cents < 0 else ''}{self.currency.sign}{whole:,}.{part:02}"

    def signed(self, cents: int) -> str:
        """For a gain or a loss: +$0.30."""
        return "+" * (cents > 0) + self.amount(cents)

    def price(self, cents: int) -> str:
        """As people say it: 30 cents, but $2.40."""
        if cents == 1:
            return self.currency.one_cent
        return self.currency.cents.format(cents) if 0 < cents < 100 else self.amount(cents)


def join(items: Iterable[str], last: str = "and") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def figure(number: int) -> str:
    """With commas, and a real minus sign."""
    return f"{number:,}".replace("-", "−")


def points(number: int) -> str:
    return f"{'−' if number < 0 else ''}{count(abs(number), 'point')}"


def agree(subjects: Iterable[object], one: str, many: str) -> str:
    """The form of a verb that fits its subjects."""
    return one if len(list(subjects)) == 1 else many


def ordinal(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 11 <= number % 100 <= 13 else suffix}"
