"""A night's results as the pay-out screen and the printed sheets both tell them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import dateformat

from games.words import Words, agree, count, join
from tournaments.calc.prizes import prize_rule
from tournaments.calc.seasons import day
from tournaments.calc.standings import Totals, ranking_rule
from tournaments.models import Award, Club, Game, Money, Night, Stakes, Table
from tournaments.queries.dues import Due, cash_needed, dues, turnover
from tournaments.queries.money import Account, Books, night_books
from tournaments.queries.standings import champions

CARRIES = "Whatever isn't settled carries to the player's next night."


class Line(NamedTuple):
    rank: int | None  # None for someone who finished no game
    totals: Totals
    amounts: list[str]  # under the payout's headings


@dataclass(frozen=True)
class Payout:
    night: Night

    @cached_property
    def books(self) -> Books:
        return night_books(self.night)

    @cached_property
    def dues(self) -> list[Due]:
        return dues(self.books)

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
    def headings(self) -> list[str]:
        if not self.night.for_money:
            return []
        return ["Buy-ins", "Winnings", *["Door fee", "Prize"] * bool(self.night.door_fee), "Net"]

    @property
    def lines(self) -> list[Line]:
        """Each player's money, best first."""
        ranked = {each.totals.player: each for each in self.books.standings}
        lines = []
        for each in self.books.accounts:
            rank, totals = ranked.get(each.totals.player, (None, each.totals))
            lines.append(Line(rank, totals, self._amounts([each])))
        return sorted(lines, key=lambda line: line.rank or len(lines) + 1)

    @property
    def totals(self) -> list[str]:
        return self._amounts(self.books.accounts)

    def _amounts(self, accounts: list[Account]) -> list[str]:
        if not self.night.for_money:
            return []
        figures = ((a.totals.buy_ins, a.totals.winnings, a.door_fee, a.prize) for a in accounts)
        sums = [sum(column) for column in zip((0, 0, 0, 0), *figures, strict=True)]
        shown = map(self.words.amount, sums[: len(self.headings) - 1])
        return [*shown, self.words.signed(sum(account.net for account in accounts))]

    @property
    def ranking_rule(self) -> str:
        return ranking_rule(self.night.tie_break)

    @property
    def champion_line(self) -> str:
        title = agree(self.champions, "Champion", "Champions")
        return f"{title} of the final table: {join(self.champions)}" if self.champions else ""

    @cached_property
    def loose_ends(self) -> list[tuple[Table, str]]:
        """Each table with a game that will yet change the results, and a sentence saying so."""
        if self.night.closed:
            return []
        begun = Exists(Game.objects.filter(table=OuterRef("pk"), ending="", log__isnull=False))
        ends: list[tuple[Table, str]] = []
        for table in self.night.tables.annotate(begun=begun):
            if table.begun:
                ends.append((table, f"{table} has an unfinished game, which is not counted yet."))
            elif table.final:
                ends.append((table, f"The final at table {table.number} has not been played."))
        return ends

    @property
    def unfinished(self) -> str:
        if len(self.loose_ends) > 2:
            return f"{len(self.loose_ends)} tables have a game to finish, which is not counted yet."
        return " ".join(sentence for _, sentence in self.loose_ends)

    @property
    def how_paid(self) -> str:
        if self.night.money == Money.DESK:
            return "The games were played with chips, and everyone settles at the desk."
        if self.books.door_fees or self.dues:
            said = "The games were paid at the tables, and nothing is owed for them."
            return said + " Door fees were paid at the door." * bool(self.books.door_fees)
        return "This was all paid at the tables: the winners have taken the dish. Nothing is owed."

    @property
    def prize_rule(self) -> str:
        return prize_rule(self.night.prize_shares, self.words) if self.books.door_fees else ""

    @property
    def money_in(self) -> list[tuple[str, int]]:
        return _used(("Buy-ins", self.books.buy_ins), ("Door fees", self.books.door_fees))

    @property
    def money_out(self) -> list[tuple[str, int]]:
        books = self.books
        return _used(
            ("Winnings", books.winnings), ("Prizes", books.prizes), ("To the center", books.centre)
        )

    @property
    def balance(self) -> str:
        amount, gap = self.words.amount, self.books.money_in - self.books.money_out
        if gap:
            return f"The books are out by {amount(abs(gap))}. Please check each game's history."
        return f"Money in equals money out: {amount(self.books.money_in)}."

    @property
    def waiting(self) -> list[Due]:
        return [due for due in self.dues if due.waiting]

    @property
    def still_waiting(self) -> str:
        if not self.waiting and (carried := [due for due in self.dues if due.unsettled]):
            has = agree(carried, "has", "have")
            return f"{count(len(carried), 'player')} {has} an amount carried over to a later night."
        if not self.waiting:
            return "Everyone has settled up." if self.dues else "There is nothing to settle."
        people = count(len(self.waiting), "player")
        if self.night.closed:
            return f"{people} did not settle up on the night."
        return f"{people} {agree(self.waiting, 'has', 'have')} yet to settle up."

    @property
    def outstanding(self) -> str:
        """Once some have settled, the printed list's totals no longer say this."""
        if not (self.waiting and any(due.account.paid for due in self.dues)):
            return ""
        pays, collects = map(self.words.amount, (self.to_pay, self.to_collect))
        return f"Still to come in: {pays}. Still to go out: {collects}."

    @property
    def box_holds(self) -> str:
        """To count the cash box against. With coins on the table, other cash goes through it."""
        if self.night.money != Money.DESK or not self.dues:
            return ""
        now = -sum(due.account.paid for due in self.dues)
        start, end = self._than_it_started(now), now + self.to_pay - self.to_collect
        if self.night.closed or not self.waiting:
            return f"The cash box should end the night with {start}."
        settled = (
            f"Once everyone has settled, the cash box should hold {self._than_it_started(end)}."
        )
        return settled + f" For now it should hold {start}." * bool(self.outstanding)

    def _than_it_started(self, cents: int) -> str:
        by = f"{self.words.amount(abs(cents))} {'more' if cents > 0 else 'less'} than"
        return f"{by if cents else 'the same as'} it started with"

    def what_changed(self, due: Due) -> str:
        paid, whole, left = (
            self.words.amount(abs(c)) for c in (due.account.paid, due.whole, due.left)
        )
        did = "Collected" if due.account.paid > 0 else "Paid"
        should = (
            f"{'collect' if due.whole > 0 else 'pay'} {whole} in all" if due.whole else "be even"
        )
        back = due.left * due.account.paid < 0 and due.whole * due.account.paid >= 0
        so = f"{'collects' if due.left > 0 else 'pays'} {left}{' back' * back}"
        return f"{did} {paid}, but should now {should}, so {so}."

    @property
    def desk_list(self) -> list[tuple[Due, str]]:
        return [(due, self.what_changed(due) if due.changed else "") for due in self.dues]

    @property
    def turnover(self) -> int:
        return turnover(self.dues)

    @property
    def desk_rule(self) -> str:
        carried = any(due.carried for due in self.dues)
        return "These amounts include what was left from earlier nights. " * carried + CARRIES

    @property
    def to_pay(self) -> int:
        return sum(due.pays for due in self.waiting)

    @property
    def to_collect(self) -> int:
        return sum(due.collects for due in self.waiting)

    @property
    def cash_box(self) -> str:
        pieces = cash_needed(self.books, self.dues)
        prizes = self.night.money == Money.TABLE and bool(self.books.prizes)
        jobs = ["hand out the prizes"] * prizes + ["pay those who collect"] * bool(self.to_collect)
        return f"To {join(jobs)}, the cash box needs {join(pieces)}." if pieces else ""


def corrected(club: Club, night: Night) -> str:
    """What a night's results say if it has been reopened."""
    if night.closed_at and not night.closed:
        return "Reopened for correction, and not yet closed again."
    if not night.corrected_at:
        return ""
    at = night.corrected_at.astimezone(club.zone)
    return f"Corrected on {day(at)} at {dateformat.format(at, 'g:i a')}"


def stakes_in_words(stakes: Stakes) -> str:
    words = stakes.words()
    if not stakes.for_money:
        return f"Each player starts a game with {words.coins(stakes.coins)}, and no money is used."
    said = f"A game costs each player {words.price(stakes.buy_in)}: {words.coins(stakes.coins)}."
    if stakes.centre_share:
        said += f" The center gets {words.price(stakes.centre_share)} from each pot."
    if stakes.door_fee:
        said += f" The door fee is {words.price(stakes.door_fee)}."
    return said


def _used(usual: tuple[str, int], *optional: tuple[str, int]) -> list[tuple[str, int]]:
    return [usual, *(line for line in optional if line[1])]
