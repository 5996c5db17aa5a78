"""The one interface that every game has, and the parts of play that they all share."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from games.display import Clause, Duty, Line, News, Scored, Sheet, Status
from games.entries import COMMON, Cancel, Dealer, Entry, Left, Stop, Winner, read_entry
from games.outcome import Ending, Outcome, places_of, split
from games.refusal import Refusal
from games.rules import Rules
from games.words import Player, Words, agree, ordinal, points

R = TypeVar("R", bound=Rules)
Group = tuple[Player, ...]


@dataclass(frozen=True, kw_only=True)
class GameState(ABC, Generic[R]):
    """One game at one moment. `take` returns the next moment, or raises a Refusal."""

    slug: ClassVar[str]
    title: ClassVar[str]
    rules_type: ClassVar[type[Rules]]
    own_kinds: ClassVar[tuple[type[Entry], ...]]
    shared_kinds: ClassVar[tuple[type[Entry], ...]] = COMMON
    table_sizes: ClassVar[range]
    round_word: ClassVar[str] = "hand"
    round_seconds: ClassVar[int] = 300  # a guess, for planning until a club has its own pace
    one_deal: ClassVar[bool] = False  # a game is a single deal, whatever `rounds` counts

    players: Group  # lowest seat first
    rules: R
    words: Words
    dealer: Player
    scores: Mapping[Player, int]
    still_in: Group
    ahead: tuple[Group, ...] = ()  # done, in the best places, best first
    behind: tuple[Group, ...] = ()  # done, in the worst places, best first
    leavers: Group = ()
    rounds: int = 0
    scored: tuple[Scored, ...] = ()  # the hands so far, in a game that is played for points
    last_dealer: Player | None = None  # who dealt the last round
    news: News | None = None
    outcome: Outcome | None = None

    @classmethod
    def start(
        cls,
        players: Sequence[Player],
        rules: Mapping[str, Any] | None = None,
        first_dealer: Player | None = None,
        words: Words | None = None,
    ) -> Self:
        house: Any = cls.rules_type.read(rules or {})
        cls.check_size(len(players), rules or {})
        if len(set(players)) < len(players):
            raise Refusal("Two players have the same name.")
        if first_dealer is not None and first_dealer not in players:
            raise Refusal(f"The first dealer, {first_dealer}, is not one of the players.")
        return cls(
            players=tuple(players),
            still_in=tuple(players),
            rules=house,
            words=words or Words(),
            dealer=players[0] if first_dealer is None else first_dealer,
            scores=dict.fromkeys(players, cls._opening_score(house)),
        )

    @classmethod
    def sizes(cls, rules: R) -> range:
        return cls.table_sizes

    @classmethod
    def check_size(cls, players: int, rules: Mapping[str, Any]) -> None:
        house: Any = cls.rules_type.read(rules)
        if players not in (sizes := cls.sizes(house)):
            takes = f"{sizes[0]} to {sizes[-1]}" if sizes[1:] else sizes[0]
            raise Refusal(f"{cls.title} is for {takes} players, not {players}.")

    @classmethod
    def read(cls, given: object) -> Entry:
        return read_entry(given, cls.own_kinds + cls.shared_kinds)

    @classmethod
    @abstractmethod
    def rule_card(cls, rules: R, words: Words) -> list[Clause]: ...

    @classmethod
    @abstractmethod
    def sheet(cls, rules: R, words: Words, players: int) -> Sheet: ...

    @classmethod
    def tally_titles(cls, words: Words) -> dict[str, str]:
        """What a player's page calls each tally that this game's outcomes can hold."""
        return {}

    def expects(self) -> tuple[type[Entry], ...]:
        """The kinds of entry it takes now, the usual one first."""
        return () if self.outcome else self._own_kinds_now() + self.shared_kinds

    def take(self, entry: Entry) -> Self:
        if self.outcome:
            raise Refusal("The game is already over.")
        if type(entry) not in self.expects():
            raise Refusal(f"{self.title} can't take “{entry.kind}” at this point.")
        self._check_players(entry.named)
        told = entry.tell(self.words)
        match entry:
            case Dealer(player):
                return self._dealt_by(player)._saying("Dealer change", told, headed=False)
            case Left(player):
                return self._leave(player, told)
            case Winner(players) if self.ahead:
                told = f"{self.words.who(players)} took {ordinal(self.open_place)} place."
                return self._name_winners(players)._saying("Place", told, headed=False)
            case Winner(players):
                return self._name_winners(players)._but(news=News("Winner", told, headed=False))
            case Stop():
                return self._stop()._saying("Stop", told, headed=False)
            case Cancel():
                refunds = dict.fromkeys(self.players, self.rules.buy_in)
                outcome = Outcome(Ending.CANCELLED, {}, (), refunds)
                return self._but(outcome=outcome, news=News("Cancel", told, headed=False))
        return self._play(entry)

    @property
    def caption(self) -> str:
        return f"{self.round_word.capitalize()} {self.rounds + 1}"

    @property
    def mid_round(self) -> bool:
        """Part of a round is recorded, in a game whose rounds take several entries."""
        return False

    @property
    def unscored(self) -> str:
        """A warning of what leaving or stopping would throw away, in the middle of a round."""
        return ""

    @property
    def open_place(self) -> int:
        """The best place that those still in can take."""
        return 1 + sum(map(len, self.ahead))

    @property
    def dish(self) -> int | None:
        """Coins in the dish, in a game that is played with them."""
        return None

    @property
    def pot(self) -> int:
        return self.rules.buy_in * len(self.players)

    @abstractmethod
    def duties(self) -> list[Duty]: ...

    def status(self, player: Player) -> Status:
        if player in self.still_in:
            return Status.IN
        return Status.LEFT if player in self.leavers else Status.OUT

    def line(self, player: Player) -> Line:
        status = self.status(player)
        text = points(self.scores[player]) if status is Status.IN else status.capitalize()
        return Line(status, text)

    def around(self, player: Player) -> Group:
        """Those still in, going left from this player's seat and ending with it."""
        ring = self.players if self.rules.seat_2_is_on == "left" else self.players[::-1]
        after = ring.index(player) + 1
        return tuple(each for each in ring[after:] + ring[:after] if each in self.still_in)

    def left_of(self, player: Player) -> Player:
        return self.around(player)[0]

    def right_of(self, player: Player) -> Player:
        return [each for each in self.around(player) if each != player][-1]

    # What a game overrides or calls.

    @abstractmethod
    def _play(self, entry: Entry) -> Self:
        """Take one of the game's own entries, whose players are known to be in."""

    @classmethod
    def _opening_score(cls, rules: R) -> int:
        return 0

    def _own_kinds_now(self) -> tuple[type[Entry], ...]:
        return self.own_kinds

    def _tallies(self, winners: Group) -> dict[Player, dict[str, int]]:
        return {}

    def _dealt_by(self, player: Player) -> Self:
        return self._but(dealer=player)

    def _leave(self, player: Player, told: str) -> Self:
        after = self._without((player,))._but(leavers=(*self.leavers, player))
        after = after._after_leaving(player)
        if after.dealer != self.dealer and not after.outcome:
            told += f" The deck passes to {self.words.name(after.dealer)}."
        return after._saying("Leaving", told, headed=False)

    def _after_leaving(self, player: Player) -> Self:
        return self._stop() if len(self.still_in) < self.table_sizes[0] else self

    def _stop(self) -> Self:
        return self._end(self._by_score(), Ending.STOPPED)

    def _without(self, players: Group) -> Self:
        """These take the last place still open. A dealer among them passes the deck."""
        still_in = tuple(each for each in self.still_in if each not in players)
        after = self._but(still_in=still_in, behind=(players, *self.behind))
        return after._dealt_by(after.left_of(self.dealer)) if self.dealer in players else after

    def _by_score(self) -> list[Group]:
        levels = sorted({self.scores[player] for player in self.still_in}, reverse=True)
        return [tuple(p for p in self.still_in if self.scores[p] == level) for level in levels]

    def _end(self, groups: Iterable[Group], ending: Ending = Ending.PLAYED_OUT) -> Self:
        """Place those still in as grouped, best first, and pay first place."""
        places = places_of([*self.ahead, *groups, *self.behind])
        first = tuple(player for player in self.players if places[player] == 1)
        coin = self.rules.coin
        centre = min(self.rules.centre_share, self.pot)
        shares = split((self.pot - centre) // coin, first) if coin else {}
        winners = () if ending is Ending.STOPPED and len(first) > 1 else first
        payouts = {player: coins * coin for player, coins in shares.items()}
        return self._but(
            outcome=Outcome(ending, places, winners, payouts, centre, self._tallies(winners))
        )

    def _saying(self, step: str, sentence: str, *, headed: bool = True) -> Self:
        if self.outcome:
            winners = self.outcome.winners
            who = self.words.who(winners)
            sentence += agree(winners, f" {who} wins.", f" {who} win.") if who else " Nobody wins."
        return self._but(news=News(step, sentence, headed))

    def _in_seat_order(self, players: Iterable[Player]) -> Group:
        return tuple(sorted(players, key=self.players.index))

    def _but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def _name_winners(self, players: Group) -> Self:
        if not players:
            raise Refusal("Choose who won.")
        self._check_once(players)
        return self._end([players, tuple(p for p in self.still_in if p not in players)])

    def _check_everyone(self, given: Collection[Player], what: str) -> None:
        if missing := [player for player in self.still_in if player not in given]:
            raise Refusal(f"There is no {what} for {self.words.who(missing)}.")

    def _check_once(self, players: Group) -> None:
        if twice := [player for player, times in Counter(players).items() if times > 1]:
            raise Refusal(f"{self.words.name(min(twice))} is listed twice.")

    def _check_players(self, named: list[Player]) -> None:
        for player in named:
            name = self.words.name(player)
            if player not in self.players:
                raise Refusal(f"{name} is not in this game.")
            if player in self.leavers:
                raise Refusal(f"{name} has left the game.")
            if player not in self.still_in:
                raise Refusal(f"{name} is already out.")


AnyState = GameState[Any]
