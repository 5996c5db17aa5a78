"""Settling up on one night, as the screen and the payout sheet both tell it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q

from games.words import agree, count, join
from tournaments.calc.cash import cash_box, in_words
from tournaments.models import Money, Night, Player
from tournaments.queries.dues import Due, dues
from tournaments.queries.ledger import (
    Balance,
    Cents,
    balances,
    desk_was_ever_used,
    unsettled,
    visits_to,
)
from tournaments.queries.money import Books

CARRIES = "Whatever isn't settled carries to the player's next night."


class DueRow(NamedTuple):
    due: Due
    name: str
    amount: str  # "Pays $0.30" or, once it is settled, "Paid $0.30"
    collects: bool
    note: str
    settled: str  # when; blank while something is left


@dataclass(frozen=True)
class Settling:
    books: Books

    @property
    def night(self) -> Night:
        return self.books.night

    @cached_property
    def dues(self) -> list[Due]:
        return dues(self.books)

    @cached_property
    def waiting(self) -> list[Due]:
        return [due for due in self.dues if due.left]

    @property
    def to_pay(self) -> int:
        return sum(due.pays for due in self.dues)

    @property
    def to_collect(self) -> int:
        return sum(due.collects for due in self.dues)

    @property
    def turnover(self) -> int:
        """All that has yet to change hands, in either direction."""
        return self.to_pay + self.to_collect

    @cached_property
    def in_other_currencies(self) -> list[Balance]:
        """What those who are here have to settle apart from this night's list."""
        if self.night.closed or not desk_was_ever_used():
            return []
        if not self.night.group.nights.exclude(currency=self.night.currency).exists():
            return []
        here = Player.objects.filter(visits__night=self.night)
        left = unsettled(self.night.group, here)
        return [each for each in left if each.amount.currency != self.night.currency]

    @property
    def prizes_to_tick_off(self) -> bool:
        night = self.night
        return night.money == Money.TABLE and not night.prizes_at_desk and bool(self.books.prizes)

    @property
    def rows(self) -> list[DueRow]:
        return list(map(self._row, self.dues))

    def _row(self, due: Due) -> DueRow:
        cents = due.left or due.account.paid or due.whole
        if due.left:
            does, settled = ("Collects" if cents > 0 else "Pays"), ""
        else:
            does = "Collected" if cents > 0 else "Paid"
            settled = (
                "On a later night" if due.left_on_the_night and not due.last_payment else "Yes"
            )
        amount = f"{does} {self._amount(cents)}" if cents else "Even"
        note = self._with_later_nights(due) or self.note(due) or self._carried(due)
        return DueRow(due, due.account.totals.label, amount, cents > 0, note, settled)

    @cached_property
    def _balances(self) -> Cents | None:
        """As things stand, if other nights have been played since."""
        group = self.night.group
        if group.nights.first() == self.night:
            return None
        theirs = Q(player__in=[due.account.totals.player for due in self.waiting])
        return balances(visits_to(group).filter(theirs), group.payments.filter(theirs))

    def _with_later_nights(self, due: Due) -> str:
        if not due.left or self._balances is None:
            return ""
        cents = self._balances[due.account.totals.player, self.night.currency]
        if cents == due.left:
            return ""
        if not cents:
            return "Counting later nights too, has nothing to settle."
        does = "collects" if cents > 0 else "pays"
        return f"Counting later nights too, {does} {self._amount(cents)} in all."

    def _carried(self, due: Due) -> str:
        if not due.carried:
            return ""
        does = "collect" if due.carried > 0 else "pay"
        return f"Includes {self._amount(due.carried)} to {does} from earlier nights."

    def note(self, due: Due) -> str:
        """Why what is left is not the night's whole amount."""
        if not due.left or due.left == due.whole:
            return ""
        paid, whole, left = map(self._amount, (due.account.paid, due.whole, due.left))
        does = "collects" if due.left > 0 else "pays"
        if due.left != due.left_on_the_night:
            return f"After what was settled on later nights, {does} {left}."
        did = "Collected" if due.account.paid > 0 else "Paid"
        if due.left * due.account.paid > 0:
            return f"{did} {paid} of {whole}, so {does} {left} more."
        if not due.whole:
            return f"{did} {paid}, but should now be even, so {does} {left} back."
        should = "collect" if due.whole > 0 else "pay"
        if due.whole * due.account.paid > 0:
            return f"{did} {paid}, but should now {should} {whole} in all, so {does} {left} back."
        return f"{did} {paid}, but should now {should} {whole} in all, so {does} {left}."

    @property
    def still_waiting(self) -> str:
        if not self.waiting:
            return "Everyone has settled up." if self.dues else "There is nothing to settle."
        people, has = count(len(self.waiting), "player"), agree(self.waiting, "has", "have")
        return f"{people} {has} yet to settle up."

    @property
    def outstanding(self) -> str:
        """Once some have settled, the printed list's totals no longer say this."""
        if not self.waiting or all(due.left == due.whole for due in self.dues):
            return ""
        pays, collects = map(self._amount, (self.to_pay, self.to_collect))
        return f"Still to come in: {pays}. Still to go out: {collects}."

    @property
    def cash_box(self) -> str:
        """The coins and notes that pay everyone who has yet to collect, before any come in."""
        night, amounts = self.night, [due.collects for due in self.dues]
        if self.prizes_to_tick_off:
            amounts += [account.prize for account in self.books.accounts]
        pieces = join(in_words(cash_box(amounts, night.currency, night.coin), night.currency))
        if not pieces:
            return ""
        if not self.prizes_to_tick_off:
            return f"To pay those who collect, the cash box needs {pieces}."
        if not self.to_collect:
            return f"To hand out the prizes, the cash box needs {pieces}."
        return f"To hand out the prizes and pay those who collect, the cash box needs {pieces}."

    @property
    def box_holds(self) -> str:
        """To count the cash box against. With coins on the table, other cash goes through it."""
        if self.night.money != Money.DESK or not self.dues:
            return ""
        taken = -sum(due.account.paid for due in self.dues)
        now, end = map(self._than_it_started, (taken, taken + self.to_pay - self.to_collect))
        if self.night.closed:
            return f"The payments for this night leave the cash box with {now}."
        if not self.waiting:
            return f"The cash box should end the night with {now}."
        at_the_end = f"Once everyone has settled, the cash box should hold {end}."
        return f"{at_the_end} For now it should hold {now}." if self.outstanding else at_the_end

    def _than_it_started(self, cents: int) -> str:
        if not cents:
            return "the same as it started with"
        return f"{self._amount(cents)} {'more' if cents > 0 else 'less'} than it started with"

    def _amount(self, cents: int) -> str:
        return self.night.words().amount(abs(cents))
