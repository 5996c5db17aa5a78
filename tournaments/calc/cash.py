"""Amounts of cash, and the coins and notes it takes to pay several people exactly."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.words import CURRENCIES, Words, count


@dataclass(frozen=True)
class Amount:
    """Cents with their currency, for wherever nights in different currencies may meet."""

    cents: int
    currency: str

    def __str__(self) -> str:
        return self.words.amount(self.cents)

    def __abs__(self) -> "Amount":
        return Amount(abs(self.cents), self.currency)

    @property
    def signed(self) -> str:
        return self.words.signed(self.cents)

    @property
    def words(self) -> Words:
        return Words(currency=CURRENCIES[self.currency])


def _coins_and_notes(small: str, sign: str) -> dict[int, str]:
    return (
        {whole * 100: f"{sign}{whole} note" for whole in (20, 10, 5)}
        | {whole * 100: f"{sign}{whole} coin" for whole in (2, 1)}
        | {cents: f"{cents}{small} coin" for cents in (50, 20, 10, 5, 2, 1)}
    )


# Each currency's pieces by their cents, largest first.
PIECES = {
    "dollar": {whole * 100: f"${whole} bill" for whole in (20, 10, 5, 1)}
    | {25: "quarter", 10: "dime", 5: "nickel", 1: "penny"},
    "pound": _coins_and_notes("p", "£"),
    "euro": _coins_and_notes("c", "€"),
}
_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def cash_box(amounts: Iterable[int], currency: str, coin: int) -> dict[int, int]:
    """How many of each piece, by its cents, largest first."""
    # Multiples of the club's coin come first, so that a dime club pays 30 cents in dimes.
    pieces = sorted(PIECES[currency], key=lambda piece: piece % (coin or 1) > 0)
    needed: Counter[int] = Counter()
    for amount in amounts:
        for piece in pieces:
            number, amount = divmod(amount, piece)
            needed[piece] += number
    return {piece: needed[piece] for piece in PIECES[currency] if needed[piece]}


def in_words(box: dict[int, int], currency: str) -> list[str]:
    return [_so_many(number, PIECES[currency][piece]) for piece, number in box.items()]


def coin_names(currency: str, coin: int) -> tuple[str, str]:
    """What one of these is called, and several."""
    name = PIECES[currency].get(coin, "")
    return _one_and_many(name if name.isalpha() else "coin")


def _one_and_many(name: str) -> tuple[str, str]:
    return name, "pennies" if name == "penny" else f"{name}s"


def _so_many(number: int, name: str) -> str:
    if name.isalpha():
        return count(number, *_one_and_many(name))
    # Two figures side by side would read as one.
    many = _SPELLED[number - 1] if number <= len(_SPELLED) else f"{number} of the"
    return f"{many} {name}{'s' * (number > 1)}"
