"""What a host records. The kinds here belong to every game; a game's module adds its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from types import UnionType
from typing import Any, ClassVar, get_args, get_origin

from games.refusal import Refusal
from games.words import Player, Words, agree

Json = dict[str, Any]


@dataclass(frozen=True)
class Entry(ABC):
    """Players appear in a field called `player` or `players`, or as a mapping's keys."""

    kind: ClassVar[str]

    @abstractmethod
    def tell(self, words: Words) -> str:
        """What was recorded, as a sentence that needs no game to go with it."""

    def to_json(self) -> Json:
        return {"kind": self.kind} | {key: _plain(value) for key, value in vars(self).items()}

    @property
    def named(self) -> list[Player]:
        """Every player the entry mentions, as often as it mentions them."""
        found: list[Player] = []
        for key, value in vars(self).items():
            if key == "player":
                found.append(value)
            elif key == "players" or isinstance(value, Mapping):
                found.extend(value)
        return found


@dataclass(frozen=True)
class Dealer(Entry):
    kind = "dealer"
    player: Player

    def tell(self, words: Words) -> str:
        return f"{words.name(self.player)} deals now."


@dataclass(frozen=True)
class Left(Entry):
    kind = "left"
    player: Player

    def tell(self, words: Words) -> str:
        return f"{words.name(self.player)} left the game."


@dataclass(frozen=True)
class Winner(Entry):
    kind = "winner"
    players: tuple[Player, ...]

    def tell(self, words: Words) -> str:
        named = agree(self.players, "was named the winner", "were named the winners")
        return f"{words.who(self.players)} {named}."


@dataclass(frozen=True)
class Stop(Entry):
    kind = "stop"

    def tell(self, words: Words) -> str:
        return "The game was stopped early."


@dataclass(frozen=True)
class Cancel(Entry):
    kind = "cancel"

    def tell(self, words: Words) -> str:
        return "The game was canceled and doesn't count."


COMMON: tuple[type[Entry], ...] = (Winner, Left, Dealer, Stop, Cancel)


def read_entry(given: object, kinds: Iterable[type[Entry]]) -> Entry:
    """Build an entry from JSON, checking its shape against the dataclass's annotations."""
    if not isinstance(given, dict) or not isinstance(given.get("kind"), str):
        raise Refusal("An entry must be an object with a “kind”.")
    values = dict(given)
    name = values.pop("kind")
    kind = next((each for each in kinds if each.kind == name), None)
    if kind is None:
        raise Refusal(f"This game has no “{name}” entry.")
    known = {each.name: each for each in fields(kind)}
    for key, each in known.items():
        if key not in values and each.default is each.default_factory is MISSING:
            raise Refusal(f"A “{name}” entry needs “{key}”.")
    for key, value in values.items():
        if key not in known:
            raise Refusal(f"A “{name}” entry has no “{key}”.")
        if not _fits(value, known[key].type):
            raise Refusal(f"“{key}” holds the wrong sort of value for a “{name}” entry.")
    return kind(**{key: _frozen(value) for key, value in values.items()})


def renamed(entry: Json, names: Mapping[Player, Player]) -> Json:
    """The same entry, with its players called something else."""

    def rename(key: str, value: Any) -> Any:
        if key == "player":
            return names[value]
        if key == "players":
            return [names[player] for player in value]
        if isinstance(value, dict):
            return {names[player]: each for player, each in value.items()}
        return value

    return {key: rename(key, value) for key, value in entry.items()}


def _fits(value: object, shape: Any) -> bool:
    if isinstance(shape, type):
        return type(value) is shape
    origin, parts = get_origin(shape), get_args(shape)
    if origin is UnionType:
        return any(_fits(value, part) for part in parts)
    if origin is tuple:
        return isinstance(value, list) and all(_fits(each, parts[0]) for each in value)
    return isinstance(value, dict) and all(_fits(each, parts[1]) for each in value.values())


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return tuple(value) if isinstance(value, list) else value


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return list(value) if isinstance(value, tuple) else value
