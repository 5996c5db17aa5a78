"""Oh Hell.

The first hand is one card each, the next two, and so on while the deck lasts. Before a hand
everyone bids the tricks they will take, from the dealer's left round to the dealer. A trick is a
point, and an exact bid is ten more. The deal moves left each hand, and the highest total wins.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from games.cards import DECK
from games.display import Clause, Duty, Sheet
from games.entries import Entry
from games.for_points import ForPoints
from games.refusal import Refusal
from games.rules import Rules, rule
from games.words import Player, Words, count

BONUS = 10


class Scoring(NamedTuple):
    wording: str
    made: Callable[[int], int]  # from the bid
    missed: Callable[[int, int], int]  # from the bid and the tricks


SCORINGS = {
    "basic": Scoring(
        "A point a trick, plus 10 for an exact bid",
        lambda bid: BONUS + bid,
        lambda bid, took: took,
    ),
    "exact-only": Scoring(
        "An exact bid scores 10 plus the bid, and a miss scores nothing",
        lambda bid: BONUS + bid,
        lambda bid, took: 0,
    ),
    "penalty": Scoring(
        "An exact bid scores 10 plus the bid, and a miss loses a point for each trick off",
        lambda bid: BONUS + bid,
        lambda bid, took: -abs(bid - took),
    ),
    "flat": Scoring(
        "An exact bid scores 10, and a miss scores nothing",
        lambda bid: BONUS,
        lambda bid, took: 0,
    ),
}
ORDERS = {
    "up": "From one card up to the largest hand",
    "up-down": "From one card up to the largest hand, then back down",
    "down-up": "From the largest hand down to one card, then back up",
}


@dataclass(frozen=True)
class OhHellRules(Rules):
    scoring: str = rule(
        "basic",
        "How is a hand scored?",
        choices={key: each.wording for key, each in SCORINGS.items()},
    )
    hook: bool = rule(
        False,
        "May the bids add up to the number of cards?",
        choices={False: "Yes", True: "No: the dealer must bid something else (the hook)"},
    )
    order: str = rule("up", "In what order do the hands come?", choices=ORDERS)
    max_cards: int | None = rule(
        None,
        "Most cards in a hand",
        within=range(1, 1001),
        hint="Leave this empty to go as high as the deck allows.",
    )

    def hand_sizes(self, players: int) -> list[int]:
        largest = min(len(DECK) // players, self.max_cards or len(DECK))
        up = list(range(1, largest + 1))
        down = up[::-1]
        return {"up": up, "up-down": up + down[1:], "down-up": down + up[1:]}[self.order]

    def points(self, bid: int, took: int) -> int:
        scoring = SCORINGS[self.scoring]
        return scoring.made(bid) if bid == took else scoring.missed(bid, took)


@dataclass(frozen=True)
class Bids(Entry):
    kind = "bids"
    bids: Mapping[Player, int]

    def tell(self, words: Words) -> str:
        return f"The bids were {words.each(self.bids)}."


@dataclass(frozen=True)
class Tricks(Entry):
    kind = "tricks"
    tricks: Mapping[Player, int]

    def tell(self, words: Words) -> str:
        return f"The tricks taken were {words.each(self.tricks)}."


@dataclass(frozen=True, kw_only=True)
class OhHell(ForPoints[OhHellRules]):
    slug = "oh-hell"
    title = "Oh Hell"
    rules_type = OhHellRules
    own_kinds = (Bids, Tricks)
    table_sizes = range(3, 11)

    bids: Mapping[Player, int] | None = None  # of the hand in play

    @classmethod
    def rule_card(cls, rules: OhHellRules, words: Words) -> list[Clause]:
        largest = "The largest is as many as the deck allows."
        if rules.max_cards:
            largest = f"The largest is {count(rules.max_cards, 'card')}, if the deck allows."
        hook = " The dealer may not make the bids add up to the number of cards."
        return [
            Clause(
                "The deal",
                f"The hands go {ORDERS[rules.order].lower()}. {largest} The deal "
                "moves left each hand.",
            ),
            Clause(
                "Trumps",
                "After the deal, turn up the next card for trumps. If no card is left, there are "
                "no trumps. Ace is high.",
            ),
            Clause(
                "Bidding",
                "From the dealer's left around to the dealer, say how many tricks you will take. "
                f"You may bid none.{hook if rules.hook else ''}",
            ),
            Clause(
                "The play",
                "The player on the dealer's left leads. Follow suit if you can. The highest "
                "trump, or else the highest card of the suit led, takes the trick and leads next.",
            ),
            Clause("Scoring", f"{SCORINGS[rules.scoring].wording}. The highest total wins."),
        ]

    @classmethod
    def sheet(cls, rules: OhHellRules, words: Words, players: int) -> Sheet:
        return Sheet(
            "Write each bid before the hand, then the tricks taken and the running total. "
            f"{SCORINGS[rules.scoring].wording}.",
            tuple(count(size, "card") for size in rules.hand_sizes(players)),
            ("Bid", "Took", "Total"),
        )

    @property
    def hand_sizes(self) -> list[int]:
        return self.rules.hand_sizes(len(self.players))

    @property
    def hand_size(self) -> int:
        return self.hand_sizes[self._hand - 1]

    @property
    def caption(self) -> str:
        return f"Hand {self._hand} of {len(self.hand_sizes)}"

    @property
    def mid_round(self) -> bool:
        return self.bids is not None

    @property
    def unscored(self) -> str:
        if not self.mid_round:
            return ""
        return (
            f"Hand {self._hand} has its bids but no tricks, so leaving or stopping would throw it "
            "away. If it has been played, record its tricks first."
        )

    @property
    def _hand(self) -> int:
        """The coming hand, or the last once they have all been played."""
        return min(self.rounds + 1, len(self.hand_sizes))

    def duties(self) -> list[Duty]:
        cards = f"{count(self.hand_size, 'card')} each"
        if self.hand_size * len(self.still_in) == len(DECK):
            cards += ", no trumps"
        first = "Bids first" if self.bids is None else "Leads"
        return [Duty("Dealer", self.dealer, cards), Duty(first, self.left_of(self.dealer))]

    def forbidden_bid(self, others: Mapping[Player, int]) -> int | None:
        """What the hook stops the dealer from bidding, once all the others have bid."""
        before = self.around(self.dealer)[:-1]
        if not self.rules.hook or any(player not in others for player in before):
            return None
        short = self.hand_size - sum(others[player] for player in before)
        return short if short >= 0 else None

    def _own_kinds_now(self) -> tuple[type[Entry], ...]:
        return (Bids,) if self.bids is None else (Tricks,)

    def _play(self, entry: Entry) -> Self:
        if isinstance(entry, Bids):
            return self._bid(entry.bids)
        assert isinstance(entry, Tricks)
        return self._take_tricks(entry.tricks)

    def _bid(self, bids: Mapping[Player, int]) -> Self:
        self._check_everyone(bids, "bid")
        self._check_within_hand(bids, "bid")
        size, total = self.hand_size, sum(bids.values())
        if bids[self.dealer] == self.forbidden_bid(bids):
            raise Refusal(
                f"The bids may not add up to {size}, so {self.words.name(self.dealer)}, the "
                f"dealer, can't bid {bids[self.dealer]}."
            )
        story = f"The bids add up to {total}, with {count(size, 'trick')} to take."
        return self._but(bids=bids)._saying("Bids", story)

    def _take_tricks(self, tricks: Mapping[Player, int]) -> Self:
        self._check_everyone(tricks, "number of tricks")
        self._check_within_hand(tricks, "take")
        if (total := sum(tricks.values())) != self.hand_size:
            raise Refusal(
                f"The tricks add up to {total}, but they must add up to {self.hand_size}."
            )
        assert self.bids is not None
        hands = {player: (self.bids[player], tricks[player]) for player in self.still_in}
        won = {player: self.rules.points(*hand) for player, hand in hands.items()}
        notes = {player: f"bid {bid}, took {took}" for player, (bid, took) in hands.items()}
        made = [player for player, (bid, took) in hands.items() if bid == took]
        who = "Everyone" if len(made) == len(hands) else self.words.who(made) or "Nobody"
        story = f"{who} made their bid."
        after = self._but(bids=None)._score_hand(won, notes, self.left_of(self.dealer))
        return after._saying(f"Hand {after.rounds}", story)

    def _check_within_hand(self, numbers: Mapping[Player, int], verb: str) -> None:
        for player, number in numbers.items():
            if not 0 <= number <= self.hand_size:
                raise Refusal(
                    f"{self.words.name(player)} can {verb} from 0 to {self.hand_size} in this "
                    f"hand, not {number}."
                )

    def _leave(self, player: Player, told: str) -> Self:
        if self.bids is not None and len(self.still_in) > self.table_sizes[0]:
            told += " Deal this hand again."
        return super()._leave(player, told)._but(bids=None)

    def _is_played_out(self) -> bool:
        return self.rounds == len(self.hand_sizes)
