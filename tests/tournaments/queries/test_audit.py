import pytest

from tests import clubs
from tournaments.models import Game, LogLine, Night, Sitting, Visit
from tournaments.queries.audit import gather


def faults():
    return "\n".join(fault for night in Night.objects.all() for fault in gather(night).faults())


def winners():
    return Sitting.objects.filter(won=True, visit__player__name="Ada Example")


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
