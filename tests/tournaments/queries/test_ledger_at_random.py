"""Whatever the desk does, in whatever order, the ledger agrees with a tally kept beside it."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from tests import cast
from tournaments.actions import nights, payments
from tournaments.actions.night_details import correct_night
from tournaments.calc.seasons import Span
from tournaments.models import Group, Night, Payment, Visit
from tournaments.queries.audit import ledger_faults
from tournaments.queries.ledger import unsettled
from tournaments.queries.payout import Payout
from tournaments.queries.treasury import cash_at_the_desk

NAMES = ["Ada", "Ben", "Cy", "Dot"]


class Desk:
    def __init__(self, random):
        self.random, self.nets, self.cash = random, {}, []

    def any_day(self):
        return date(2025, 3, 1) + timedelta(self.random.randrange(6))

    def any_night(self):
        return self.random.choice(Night.objects.all())

    def play(self):
        currency, size = self.random.choice(["dollar", "dollar", "euro"]), self.random.randint(2, 4)
        Group.objects.update(money="desk", currency=currency)
        night = cast.playing_night(size, day=self.any_day())
        winner = self.random.choice(NAMES[:size])
        cast.win(night, winner)
        nights.close_night(night)
        self.nets[night.pk] = {(n, currency): 30 * size * (n == winner) - 30 for n in NAMES[:size]}

    def pay(self):
        night = self.any_night()
        for due in Payout(night).waiting:
            if self.random.random() < 0.6:
                part = self.random.choice([10, abs(due.left)])
                made = payments.tick_off(Visit.objects.get(pk=due.account.visit), due.left, part)
                purse = (due.account.totals.label.split()[0], night.currency)
                self.cash.append((made, night.pk, purse, part if due.left > 0 else -part))

    def undo(self):
        if self.cash:
            payments.reverse_payments([self.cash.pop()[0]])

    def redate(self):
        night = self.any_night()
        correct_night(night, self.any_day(), night.stakes())

    def remove(self):
        night, given_back = self.any_night(), self.random.random() < 0.5
        nights.remove_night(nights.reopen_night(night), reverse_cash=given_back)
        del self.nets[night.pk]
        self.cash = [each for each in self.cash if not (given_back and each[1] == night.pk)]
        self.play()

    def owed(self):
        owed = Counter()
        for nets in self.nets.values():
            owed.update(nets)
        for *_, purse, cents in self.cash:
            owed[purse] -= cents
        return {purse: cents for purse, cents in owed.items() if cents}


@pytest.mark.parametrize("seed", range(3))
def test_balances_are_the_tallys_and_can_all_be_settled(club, seed):
    desk, rows = Desk(Random(seed)), 0
    desk.play()
    steps = [desk.play, desk.pay, desk.pay, desk.undo, desk.redate, desk.remove]
    for step in desk.random.choices(steps, k=20):
        step()
        found = {
            (p.name.split()[0], amount.currency): amount.cents
            for p, amount in unsettled(cast.group())
        }
        assert found == desk.owed()
        assert Payment.objects.count() >= rows
        rows = Payment.objects.count()
    assert list(ledger_faults()) == []
    for statement in cash_at_the_desk(Span(date(2025, 3, 4))):
        end = statement[-1][1]
        assert end.cents == -sum(c for (_, its), c in desk.owed().items() if its == end.currency)
    for player, amount in unsettled(cast.group()):
        payments.settle(player, cast.group(), amount)
    assert unsettled(cast.group()) == []
    for night in Night.objects.all():
        asked = [row for row in Payout(night).settling.rows if not row.settled]
        assert all("nothing to settle" in row.note for row in asked)
