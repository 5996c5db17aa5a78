import errno
import time
from contextlib import contextmanager

import pytest

from cardnight.background_tasks import BackgroundTasks
from tests import cast, clubs
from tournaments.actions.nights import close_night, reopen_night, start_play
from tournaments.actions.payments import tick_off
from tournaments.backups import copies
from tournaments.backups.copies import Reason
from tournaments.models import Club, Group, Player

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
    def presenting(on_fail):
        held.append(True)
        yield
        held.clear()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    return held


def reasons():
    return [copy.reason for copy in reversed(copies.in_folder(copies.first_folder()))]


def test_it_backs_up_at_each_turn_of_a_night(club):
    tasks, night = BackgroundTasks(), cast.seated_night(4)
    tasks.run_due(0)
    tasks.run_due(1000)
    start_play(night)
    tasks.run_due(1001)
    close_night(night)
    tasks.run_due(1002)
    close_night(reopen_night(night))
    tasks.run_due(1062)
    tasks.run_due(5000)
    assert reasons() == [Reason.START, Reason.PLAY, Reason.CLOSE, Reason.CHANGE]


@pytest.mark.parametrize(
    "change",
    [
        lambda night: Player.objects.update(phone="555-0100"),
        lambda night: Group.objects.update(coin=25),
        lambda night: Club.objects.update(paper="a4"),
        lambda night: tick_off(cast.visit(night, "Ada"), 60),
    ],
    ids=["member", "stakes", "settings", "payment"],
)
def test_any_change_is_backed_up_within_a_minute(club, change):
    Group.objects.update(money="desk")
    cast.win(night := cast.playing_night(3), "Ada")
    close_night(night)
    tasks = BackgroundTasks()
    tasks.run_due(0)
    change(night)
    tasks.run_due(60)
    assert reasons() == [Reason.START, Reason.CHANGE]


def test_looking_around_is_no_change(night):
    tasks = BackgroundTasks()
    tasks.run_due(0)
    for page in ("/", "/players/", "/table/1/", "/board/", "/settings/backups/"):
        assert cast.paired().get(page, follow=True).status_code == 200
    tasks.run_due(1000)
    assert reasons() == [Reason.START]


def test_what_has_changed_is_backed_up_on_quitting(night):
    (tasks := BackgroundTasks()).run_due(time.monotonic())
    with tasks:
        cast.lose(night, "Ada")
    assert reasons() == [Reason.START, Reason.QUIT]


def test_rounds_are_backed_up_every_three_minutes_at_most(night):
    tasks = BackgroundTasks()
    tasks.run_due(0)
    cast.lose(night, "Ada")
    tasks.run_due(179)
    assert reasons() == [Reason.START]
    tasks.run_due(180)
    tasks.run_due(1000)
    assert reasons() == [Reason.START, Reason.GAMES]


def test_nothing_is_backed_up_before_there_is_a_club():
    BackgroundTasks().run_due(0)
    assert reasons() == []


def test_the_laptop_stays_awake_just_while_a_night_is_live(club, awake):
    tasks = BackgroundTasks()
    tasks.run_due(0)
    assert awake == []
    night = cast.playing_night(4)
    tasks.run_due(1)
    tasks.run_due(2)
    assert awake == [True]
    close_night(night)
    tasks.run_due(3)
    assert awake == []


def test_a_laptop_that_cant_be_kept_awake_is_still_backed_up(night, monkeypatch):
    monkeypatch.setattr("wakepy.keep.presenting", None)
    BackgroundTasks().run_due(0)
    assert reasons() == [Reason.START]


def test_the_desk_is_told_while_backups_are_failing(night, desk, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr("cardnight.background_tasks.back_up", full)
        with BackgroundTasks():
            pass
    page = f"/tonight/{night.pk}/play/"
    assert "backup failed, and will be tried again. The disk is full." in desk.get(page).text
    with BackgroundTasks():
        pass
    assert "backup failed" not in desk.get(page).text
