"""A night's results as the pay-out screen and the printed sheets both tell them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import dateformat

from games.words import Words, agree, join
from tournaments.calc.drives.prizes import DRAW
from tournaments.calc.prizes import amounts_rule, shares_rule
from tournaments.calc.rankings import ByScore
from tournaments.calc.seasons import day
from tournaments.calc.standings import Totals
from tournaments.models import Award, Game, Group, Money, Night, Table
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.dues import Due
from tournaments.queries.money import Account, Books, night_books
from tournaments.queries.settling import Settling
from tournaments.queries.stakes import drive_prizes_in_words
from tournaments.queries.standings import champions

LEFT_FROM_EARLIER = "Money is still owed from earlier nights."
PAID_AT_THE_TABLES = "The games were paid at the tables, and nothing is owed for them."


class PayoutRow(NamedTuple):
    rank: int | None  # None for someone who finished no game
    totals: Totals
    figures: list[str]  # under the payout's `figures`
    amounts: list[str]  # under its `headings`
    leads: bool


class PrizeLine(NamedTuple):
    title: str
    name: str
    won_with: str
    amount: str


@dataclass(frozen=True)
class Payout:
    night: Night

    @cached_property
    def books(self) -> Books:
        return night_books(self.night)

    @cached_property
    def settling(self) -> Settling:
        return Settling(self.books)

    @property
    def waiting(self) -> list[Due]:
        return self.settling.waiting

    @cached_property
    def awards(self) -> list[Award]:
        return list(self.night.awards.select_related("visit__player"))

    @cached_property
    def champions(self) -> list[str]:
        return champions(self.night)

    @cached_property
    def words(self) -> Words:
        return self.night.words()

    @property
    def figures(self) -> list[str]:
        """The headings of what players rank by, and then of how much they played."""
        return [*self.books.ranking.headings, *self._played(Totals(0, ""))]

    def figures_of(self, totals: Totals) -> list[str]:
        return [*self.books.ranking.figures(totals), *map(str, self._played(totals).values())]

    def _played(self, totals: Totals) -> dict[str, int]:
        if not self.night.drive:
            return {"Games": totals.games}
        return {"Byes": totals.score.byes if totals.score else 0} if self._had_byes else {}

    @cached_property
    def _had_byes(self) -> bool:
        return any(each.totals.score and each.totals.score.byes for each in self.books.accounts)

    @cached_property
    def headings(self) -> list[str]:
        """Of the amounts. A drive has no pots, and may have no money at all."""
        if not self.night.for_money:
            return []
        fee, prize = bool(self.night.door_fee), self.night.has_fees_or_prizes
        pots = [] if self.night.drive else ["Buy-ins", "Winnings"]
        return [*pots, *["Door fee"] * fee, *["Prize"] * prize, "Net"] if pots or prize else []

    @property
    def lines(self) -> list[PayoutRow]:
        """Each player's money, best first."""
        ranked = {each.totals.player: each for each in self.books.standings}
        lines = []
        for each in self.books.accounts:
            rank, totals = ranked.get(each.totals.player, (None, each.totals))
            leads = rank == 1 and bool(self.books.ranking.feat(totals))
            lines.append(
                PayoutRow(rank, totals, self.figures_of(totals), self._amounts([each]), leads)
            )
        return sorted(lines, key=lambda line: line.rank or len(lines) + 1)

    @property
    def totals(self) -> list[str]:
        return self._amounts(self.books.accounts)

    def _amounts(self, accounts: list[Account]) -> list[str]:
        amount = self.words.amount
        figures = {
            "Buy-ins": amount(sum(each.totals.buy_ins for each in accounts)),
            "Winnings": amount(sum(each.totals.winnings for each in accounts)),
            "Door fee": amount(sum(each.door_fee for each in accounts)),
            "Prize": amount(sum(each.prize for each in accounts)),
            "Net": self.words.signed(sum(each.net for each in accounts)),
        }
        return [figures[heading] for heading in self.headings]

    @property
    def prize_lines(self) -> list[PrizeLine]:
        """A drive's prizes, in the order they are given."""
        names = {each.visit: each.totals.label for each in self.books.accounts}
        return [
            PrizeLine(title, names[person], won_with, self.words.amount(cents))
            for title, person, cents, won_with in self.books.prize_list
        ]

    @property
    def draw_to_make(self) -> bool:
        """A drive offers money for a draw, and nobody who may take it has been drawn."""
        offered = self.night.drive and self.night.for_money and self.night.draw_prize
        return bool(offered) and all(prize.title != DRAW for prize in self.books.prize_list)

    @property
    def ranking_rule(self) -> str:
        drive = self.night.drive
        return (ByScore(drive, self._had_byes) if drive else self.books.ranking).rule

    @property
    def champion_line(self) -> str:
        title = agree(self.champions, "Champion", "Champions")
        return f"{title} of the final table: {join(self.champions)}" if self.champions else ""

    @cached_property
    def loose_ends(self) -> list[tuple[Table, str]]:
        """Each table with a game that will yet change the results, and a sentence saying so."""
        if self.night.closed or self.night.drive:
            return []
        begun = Exists(Game.objects.unfinished().filter(table=OuterRef("pk")))
        ends: list[tuple[Table, str]] = []
        for table in self.night.tables.annotate(begun=begun):
            if table.begun:
                ends.append((table, f"{table} has an unfinished game, which is not counted yet."))
            elif table.final:
                ends.append((table, f"The final at table {table.number} has not been played."))
        return ends

    @property
    def unfinished(self) -> str:
        if self.night.drive and not self.night.closed:
            return DriveRoom(self.night).still_to_come
        if len(self.loose_ends) > 2:
            return f"{len(self.loose_ends)} tables have a game to finish, which is not counted yet."
        return " ".join(sentence for _, sentence in self.loose_ends)

    @property
    def how_paid(self) -> str:
        if self.night.drive:
            return "Door fees were paid at the door." if self.books.door_fees else ""
        if self.night.money == Money.DESK:
            return "The games were played with chips, and everyone settles at the desk."
        if self.books.door_fees:
            return f"{PAID_AT_THE_TABLES} Door fees were paid at the door."
        if self.books.prizes or self.settling.dues or self.settling.in_other_currencies:
            return PAID_AT_THE_TABLES
        return "This was all paid at the tables: the winners have taken the dish. Nothing is owed."

    @property
    def to_know(self) -> list[str]:
        """The cash that has yet to move. Even a night on chips only may have earlier debts."""
        settling = self.settling
        if not self.night.for_money:
            return [LEFT_FROM_EARLIER, settling.still_waiting] if settling.waiting else []
        if self.night.money == Money.DESK or settling.dues:
            return [settling.still_waiting, *filter(None, [self.top_up])]
        if self.books.prizes:
            prizes = f"The prizes come to {self.words.amount(self.books.prizes)}."
            return [prizes, *filter(None, [self.top_up])]
        return [] if settling.in_other_currencies else ["Nothing is owed."]

    @property
    def prize_rule(self) -> str:
        if drive := self.night.drive:
            offered = drive_prizes_in_words(self.night, drive)
            return offered and f"The prizes: {offered}. Tied prizes are pooled and split."
        if self.night.has_fees_or_prizes and self.night.prize_amounts:
            return amounts_rule(self.night.prize_amounts, self.words)
        return shares_rule(self.night.prize_shares, self.words) if self.books.door_fees else ""

    @property
    def top_up(self) -> str:
        if not self.books.top_up:
            return ""
        return f"The center adds {self.words.amount(self.books.top_up)} for the prizes."

    @property
    def money_in(self) -> list[tuple[str, int]]:
        books = self.books
        lines = [("Door fees", books.door_fees), ("From the center", books.top_up)]
        return _used(*lines) if self.night.drive else _used(("Buy-ins", books.buy_ins), *lines)

    @property
    def money_out(self) -> list[tuple[str, int]]:
        books = self.books
        lines = [("Prizes", books.prizes), ("To the center", books.centre)]
        return _used(*lines) if self.night.drive else _used(("Winnings", books.winnings), *lines)

    @property
    def balances(self) -> bool:
        return self.books.money_in == self.books.money_out

    @property
    def balance(self) -> str:
        amount, gap = self.words.amount, self.books.money_in - self.books.money_out
        if gap:
            return f"The books are out by {amount(abs(gap))}. Please check each game's history."
        return f"Money in equals money out: {amount(self.books.money_in)}."


def corrected(group: Group, night: Night) -> str:
    """What a night's results say if it has been reopened."""
    if night.closed_at and not night.closed:
        return "Reopened for correction, and not yet closed again."
    if not night.corrected_at:
        return ""
    at = night.corrected_at.astimezone(group.club.zone)
    return f"Corrected on {day(at)} at {dateformat.format(at, 'g:i a')}"


def _used(usual: tuple[str, int], *optional: tuple[str, int]) -> list[tuple[str, int]]:
    return [usual, *(line for line in optional if line[1])]
