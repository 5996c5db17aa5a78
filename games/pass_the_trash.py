"""Pass the Trash.

Everyone gets one card, and the lowest card pays a dime into the dish; all who tie for lowest pay.
A King can't lose. A player with no dimes is on Welfare, and their next loss puts them out, unless
it would put out everyone. The last player in takes the pot. A dealer deals two rounds, then passes
the deck to the left.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from games.cards import KING, RANKS, SUITS, height, rank_name
from games.display import Clause, Duty, Line, Sheet, Status
from games.entries import Entry
from games.outcome import Ending, Outcome, places_of, split
from games.refusal import Refusal
from games.rules import Rules, rule
from games.state import GameState, Group
from games.words import Player, Words, agree, count, join, ordinal

OF_A_RANK = len(SUITS)
COMEBACK = "comeback"  # the tally for a win from Welfare


@dataclass(frozen=True)
class TrashRules(Rules):
    winners: int = rule(
        1,
        "How many win a game?",
        choices={1: "One: the last player in", 2: "Two: the last two share first place"},
    )
    deals_each: int = rule(2, "Rounds each dealer deals", within=range(1, 6))


@dataclass(frozen=True)
class Low(Entry):
    kind = "low"
    players: tuple[Player, ...]  # empty if all held Kings

    def tell(self, words: Words) -> str:
        if not self.players:
            return "Everyone held a King."
        return f"{words.who(self.players)} {agree(self.players, 'had', 'tied for')} the low card."


@dataclass(frozen=True)
class Cards(Entry):
    kind = "cards"
    cards: Mapping[Player, str]

    def tell(self, words: Words) -> str:
        held = (f"{words.name(player)} {rank_name(rank)}" for player, rank in self.cards.items())
        return f"The cards were {join(held)}."

    @property
    def losers(self) -> Group:
        lowest = min(self.cards.values(), key=height)
        return tuple(player for player, rank in self.cards.items() if rank == lowest != KING)


@dataclass(frozen=True)
class Match(Entry):
    kind = "match"
    coins: Mapping[Player, int]

    def tell(self, words: Words) -> str:
        return f"The {words.coin_plural} on the table were {words.each(self.coins)}."


@dataclass(frozen=True, kw_only=True)
class PassTheTrash(GameState[TrashRules]):
    slug = "pass-the-trash"
    title = "Pass the Trash"
    rules_type = TrashRules
    own_kinds = (Low, Match, Cards)
    table_sizes = range(2, 13)
    round_word = "round"
    round_seconds = 60

    deals: int = 0  # rounds this dealer has dealt

    @classmethod
    def sizes(cls, rules: TrashRules) -> range:
        return range(rules.winners + 1, cls.table_sizes.stop)

    @classmethod
    def rule_card(cls, rules: TrashRules, words: Words) -> list[Clause]:
        ending = "The last player in wins." if rules.winners == 1 else "The last two in both win."
        return [
            Clause(
                "The deal",
                f"Everyone starts with {words.coins(rules.coins)}. The player on the dealer's "
                "right cuts, and everyone gets one card, face down. After "
                f"{count(rules.deals_each, 'round')} the deck passes to the left.",
            ),
            Clause(
                "The cards",
                "Ace is lowest and King is highest. Suits don't count. If you are dealt a King, "
                "show it at once and keep it: you can't lose the round.",
            ),
            Clause(
                "Your turn",
                "Starting at the dealer's left, keep your card or swap it with the player on your "
                "left. A King blocks the swap, and the turn skips past the King. The dealer goes "
                "last, and may keep or take a hit from the deck.",
            ),
            Clause(
                "The low card",
                f"All cards are shown. The lowest puts one {words.coin} in the dish, and all who "
                "tie for lowest pay. If everyone holds a King, nobody pays.",
            ),
            Clause(
                f"On {words.welfare}",
                f"With no {words.coin_plural} left, a player is on {words.welfare} and plays on. "
                "Their next loss puts them out. A round that would put out everyone puts out no "
                "one.",
            ),
            Clause("Winning", ending),
        ]

    @classmethod
    def sheet(cls, rules: TrashRules, words: Words, players: int) -> Sheet:
        paid = [f"{ordinal(number)} {words.coin}" for number in range(1, rules.coins)]
        return Sheet(
            "Cross off a player's next box each time they have the low card. Make a mark under "
            f"Deals for each round dealt; after {rules.deals_each}, the deck passes left.",
            (*paid, f"{ordinal(rules.coins)} {words.coin}: on {words.welfare}", "Out", "Deals"),
        )

    @property
    def dish(self) -> int:
        return self.rules.coins * len(self.players) - sum(self.scores.values())

    def duties(self) -> list[Duty]:
        each = self.rules.deals_each
        note = f"{ordinal(self.deals + 1)} of {each} deals" if each > 1 else ""
        return [
            Duty("Dealer", self.dealer, note),
            Duty("Cuts", self.right_of(self.dealer)),
            Duty("Goes first", self.left_of(self.dealer)),
        ]

    def status(self, player: Player) -> Status:
        status = super().status(player)
        return Status.WELFARE if status is Status.IN and not self.scores[player] else status

    def line(self, player: Player) -> Line:
        status, coins = self.status(player), self.scores[player]
        if status is Status.WELFARE:
            return Line(status, f"On {self.words.welfare}")
        return Line(status, self.words.coins(coins) if coins else status.capitalize(), coins)

    @classmethod
    def _opening_score(cls, rules: TrashRules) -> int:
        return rules.coins

    def _play(self, entry: Entry) -> Self:
        if isinstance(entry, Match):
            return self._match(entry)
        if isinstance(entry, Cards):
            self._check_cards(entry.cards)
            return self._round(entry.losers)
        assert isinstance(entry, Low)
        self._check_once(entry.players)
        return self._round(entry.players)

    def _round(self, losers: Group) -> Self:
        if len(losers) > OF_A_RANK:
            raise Refusal(f"{len(losers)} players can't tie: a deck has only four of each card.")
        if not losers and len(self.still_in) > OF_A_RANK:
            raise Refusal(
                f"Someone had the low card: {len(self.still_in)} players can't all hold Kings."
            )
        losers = self._in_seat_order(losers)
        payers = tuple(player for player in losers if self.scores[player])
        broke = tuple(player for player in losers if not self.scores[player])
        after = self._but(
            scores={**self.scores, **{player: self.scores[player] - 1 for player in payers}},
            rounds=self.rounds + 1,
            deals=self.deals + 1,
            last_dealer=self.dealer,
        )
        if broke and broke != self.still_in:
            after = after._without(broke)
        if after.deals == self.rules.deals_each:
            after = after._dealt_by(after.left_of(self.dealer))
        return after._ended_if_won()._saying(self.caption, self._story(payers, broke))

    def _story(self, payers: Group, broke: Group) -> str:
        who, coin, welfare = self.words.who, self.words.coin, self.words.welfare
        if not payers and not broke:
            return "Everyone held a King, so nobody pays."
        if broke == self.still_in:
            return f"{who(broke)} tied on {welfare}, so nobody is out. Play again."
        story = []
        if some := [player for player in payers if self.scores[player] > 1]:
            story.append(f"{who(some)} {agree(some, 'paid', 'each paid')} one {coin}.")
        if last := [player for player in payers if self.scores[player] == 1]:
            are = agree(last, "is", "are")
            story.append(f"{who(last)} paid their last {coin} and {are} on {welfare}.")
        if broke:
            story.append(f"{who(broke)} had the low card and {agree(broke, 'is', 'are')} out.")
        return " ".join(story)

    def _match(self, entry: Match) -> Self:
        if not entry.coins:
            raise Refusal("At least one player must still be in.")
        for player, coins in entry.coins.items():
            if not 0 <= coins <= self.rules.coins:
                most = self.words.coins(self.rules.coins)
                raise Refusal(f"{self.words.name(player)} can hold from none to {most}.")
        out = tuple(player for player in self.still_in if player not in entry.coins)
        after = self._but(scores={**self.scores, **dict.fromkeys(out, 0), **entry.coins})
        story = f"The {self.words.coin_plural} now match the table."
        if out:
            after = after._without(out)
            story += f" {self.words.who(out)} {agree(out, 'is', 'are')} out."
        return after._ended_if_won()._saying("Catch-up", story)

    def _check_cards(self, cards: Mapping[Player, str]) -> None:
        self._check_everyone(cards, "card")
        for rank, number in Counter(cards.values()).items():
            if rank not in RANKS:
                raise Refusal(f"“{rank}” is not a card. Use A, 2 to 10, J, Q or K.")
            if number > OF_A_RANK:
                raise Refusal(f"A deck has only four {rank_name(rank)}s.")

    def _dealt_by(self, player: Player) -> Self:
        return self._but(dealer=player, deals=0)

    def _leave(self, player: Player, told: str) -> Self:
        if coins := self.scores[player]:
            name, held = self.words.name(player), self.words.coins(coins)
            told = f"{name} left the game and put {held} in the dish."
        return super()._leave(player, told)

    def _after_leaving(self, player: Player) -> Self:
        return self._but(scores={**self.scores, player: 0})._ended_if_won()

    def _ended_if_won(self) -> Self:
        return self._end([self.still_in]) if len(self.still_in) <= self.rules.winners else self

    def _stop(self) -> Self:
        """Those still in keep their dimes and share the dish. Nobody wins."""
        payouts = {
            player: (self.scores[player] + share) * self.rules.coin
            for player, share in split(self.dish, self.still_in).items()
        }
        places = places_of([*self._by_score(), *self.behind])
        return self._but(outcome=Outcome(Ending.STOPPED, places, (), payouts))

    @classmethod
    def tally_titles(cls, words: Words) -> dict[str, str]:
        return {COMEBACK: f"Wins while on {words.welfare}"}

    def _tallies(self, winners: Group) -> dict[Player, dict[str, int]]:
        return {player: {COMEBACK: 1} for player in winners if not self.scores[player]}
