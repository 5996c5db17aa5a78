from datetime import timedelta

import pytest
from django.utils import timezone

from tests import cast, clubs
from tournaments.actions.nights import remove_night
from tournaments.actions.payments import reverse_payments, tick_off
from tournaments.calc.seasons import Span
from tournaments.models import Game, Group, LogLine, Night, Payment, Sitting, Visit
from tournaments.queries.audit import audit_night, ledger_faults
from tournaments.queries.treasury import cash_at_the_desk


def faults():
    return "\n".join(
        fault for night in Night.objects.all() for fault in audit_night(night).faults()
    )


def winners():
    return Sitting.objects.filter(won=True, visit__player__name="Ada Example")


def another_group():
    return Group.objects.create(club=cast.group().club, name="Euchre")


def test_nights_that_were_played_through_the_actions_have_no_fault(club):
    clubs.play_two_nights()
    assert faults() == ""


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda: winners().update(payout=130), "“payout” for Ada Example is stored as 130"),
        (lambda: winners().update(buy_in=20), "230 cents came in, but 240 went out"),
        (lambda: winners().update(won=False), "“won” for Ada Example"),
        (lambda: Game.objects.exclude(ending="").update(rounds=9), "number of rounds"),
        (lambda: LogLine.objects.filter(number=2).delete(), "a line is missing"),
        (lambda: LogLine.objects.filter(number=3).delete(), "the ending is stored as"),
        (lambda: LogLine.objects.update(entry={"kind": "nonsense"}), "can't be replayed"),
        (lambda: LogLine.objects.update(entry={"kind": "cancel"}), "line 2 of its log breaks"),
        (lambda: Game.objects.update(rules={}), "can't be replayed"),
        (lambda: Visit.objects.update(prize=10), "the prizes aren't"),
    ],
)
def test_a_changed_row_is_found(club, tamper, fault):
    clubs.play_two_nights()
    tamper()
    assert fault in faults()


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda: Payment.objects.exclude(reverses=None).update(cents=5), "isn't the reverse of"),
        (lambda: Payment.objects.standing().update(currency="euro"), "isn't in the currency of"),
        (lambda: Payment.objects.update(currency="shells"), "“shells” is not a currency"),
        (lambda: Payment.objects.update(player=cast.player(9)), "weren't checked in"),
        (lambda: Payment.objects.update(group=another_group()), "is in the books of Euchre"),
        (
            lambda: Payment.objects.exclude(reverses=None).update(cents=5),
            "(All time): the desk is owed -30 cents (dollar), but the balances give -55.",
        ),
    ],
)
def test_a_changed_payment_is_found(club, tamper, fault):
    Group.objects.update(money="desk")
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    tick_off(cast.visit(night, "Ben"), -30)
    reverse_payments([tick_off(cast.visit(night, "Cy"), -30)])
    assert list(ledger_faults()) == []
    tamper()
    assert fault in "\n".join(ledger_faults())


def test_the_report_agrees_when_a_removed_nights_payment_is_undone_in_a_later_season(club):
    Group.objects.update(money="desk")
    night, today = cast.playing_night(4), club.today()
    cast.win(night, "Ada")
    paid = tick_off(cast.visit(night, "Ben"), -30)
    remove_night(night)
    Payment.objects.update(at=timezone.now() - timedelta(30))
    reverse_payments([paid])
    cast.group().seasons.create(name="Spring", first_day=today, last_day=today)
    assert list(ledger_faults()) == []
    assert cash_at_the_desk(Span(today)) == []
