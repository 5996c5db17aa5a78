"""House rules. Each describes itself, so one settings form and one check serve every game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar

from games.refusal import Refusal
from games.words import join

T = TypeVar("T")


@dataclass(frozen=True)
class Rule:
    """Either `choices` (value to wording) or a whole number `within` a range."""

    label: str
    default: object
    choices: Mapping[Any, str] | None = None
    within: range = range(0)
    hint: str = ""

    def allows(self, value: object) -> bool:
        if self.choices is not None:
            return any(type(value) is type(choice) and value == choice for choice in self.choices)
        if value is None:
            return self.default is None
        return type(value) is int and value in self.within

    @property
    def allowed(self) -> str:
        if self.choices is not None:
            return join((str(choice).lower() for choice in self.choices), "or")
        return f"a whole number from {self.within[0]} to {self.within[-1]}"


def rule(
    default: T,
    label: str,
    *,
    choices: Mapping[Any, str] | None = None,
    within: range = range(0),
    hint: str = "",
) -> T:
    return field(default=default, metadata={"rule": Rule(label, default, choices, within, hint)})


@dataclass(frozen=True)
class Rules:
    """The rules common to all games. A game's own rules are a subclass."""

    coin: int = rule(10, "Cents in one coin", within=range(100_001))
    coins: int = rule(3, "Coins in one buy-in", within=range(1, 11))
    centre_share: int = rule(0, "The center's share of a pot", within=range(10_000_001))
    seat_2_is_on: str = rule("left", "Seat 2 is on", choices={"left": "Left", "right": "Right"})

    @classmethod
    def described(cls) -> dict[str, Rule]:
        return {each.name: each.metadata["rule"] for each in fields(cls)}

    @classmethod
    def own(cls) -> dict[str, Rule]:
        """The rules that only this game has."""
        common = Rules.described()
        return {key: each for key, each in cls.described().items() if key not in common}

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> Self:
        described = cls.described()
        for key, value in given.items():
            if key not in described:
                raise Refusal(f"This game has no rule called “{key}”.")
            if not described[key].allows(value):
                raise Refusal(f"The rule “{key}” must be {described[key].allowed}.")
        rules = cls(**given)
        if rules.coin and rules.centre_share % rules.coin:
            raise Refusal("The center's share must be a whole number of coins.")
        return rules

    @property
    def buy_in(self) -> int:
        return self.coin * self.coins
