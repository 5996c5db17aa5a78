import errno
from contextlib import contextmanager

import pytest

from cardnight.keeper import Keeper
from tests import cast, clubs
from tournaments.actions.nights import close_night, reopen_night, start_play
from tournaments.backups import shelf
from tournaments.backups.shelf import Reason

pytestmark = [
    clubs.on_sqlite,
    pytest.mark.django_db(transaction=True),
    pytest.mark.usefixtures("data_folder"),
]


@pytest.fixture(autouse=True)
def awake(monkeypatch):
    """Holds True while the laptop is being kept awake."""
    held = []

    @contextmanager
    def running(on_fail):
        held.append(True)
        yield
        held.clear()

    monkeypatch.setattr("wakepy.keep.running", running)
    return held


def reasons():
    return [copy.reason for copy in reversed(shelf.copies(shelf.first_folder()))]


def test_it_backs_up_at_each_turn_of_a_night(club):
    keeper, night = Keeper(), cast.seated_night(4)
    keeper.look(0)
    keeper.look(1000)
    start_play(night)
    keeper.look(1001)
    close_night(night)
    keeper.look(1002)
    close_night(reopen_night(night))
    keeper.look(1003)
    keeper.look(5000)
    assert reasons() == [Reason.START, Reason.PLAY, Reason.CLOSE, Reason.CLOSE]


def test_games_ending_are_backed_up_every_three_minutes_at_most(night):
    keeper = Keeper()
    keeper.look(0)
    cast.win(night, "Ada")
    keeper.look(179)
    assert reasons() == [Reason.START]
    keeper.look(180)
    keeper.look(1000)
    assert reasons() == [Reason.START, Reason.GAMES]


def test_nothing_is_backed_up_before_there_is_a_club():
    Keeper().look(0)
    assert reasons() == []


def test_the_laptop_stays_awake_just_while_a_night_is_live(club, awake):
    keeper = Keeper()
    keeper.look(0)
    assert awake == []
    night = cast.playing_night(4)
    keeper.look(1)
    keeper.look(2)
    assert awake == [True]
    close_night(night)
    keeper.look(3)
    assert awake == []


def test_a_laptop_that_cant_be_kept_awake_is_still_backed_up(night, monkeypatch):
    monkeypatch.setattr("wakepy.keep.running", None)
    Keeper().look(0)
    assert reasons() == [Reason.START]


def test_the_desk_is_told_while_backups_are_failing(night, desk, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr("cardnight.keeper.back_up", full)
        with Keeper():
            pass
    page = f"/tonight/{night.pk}/play/"
    assert "backup failed, and will be tried again. The disk is full." in desk.get(page).text
    with Keeper():
        pass
    assert "backup failed" not in desk.get(page).text
