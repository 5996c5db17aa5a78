"""A substitute runs a night on a second laptop, and the stick goes back and forth."""

import shutil
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests import cast, clubs
from tests.laptops import go_to, plug_in, run_a_night, start
from tests.pages import words_on
from tests.server import ROOT
from tournaments.actions.club import found_club
from tournaments.actions.pairing import remember_hall_ip
from tournaments.actions.players import add_player
from tournaments.backups import copies, sticks
from tournaments.backups.copies import Reason
from tournaments.backups.keeping import back_up, last_backup
from tournaments.backups.news import is_ahead, stick_news
from tournaments.backups.restoring import checked, restore
from tournaments.backups.status import notices
from tournaments.models import Device, Night, Player

pytestmark = [clubs.on_sqlite, pytest.mark.django_db(transaction=True)]
OPEN = reverse("open-night")
FORMAT_1 = ROOT / "fixtures/clubs/format-1.sqlite3"


@pytest.fixture
def stick(club, data_folder, tmp_path, monkeypatch):
    (root := tmp_path / "E").mkdir()
    plug_in(monkeypatch, root)
    sticks.use_as_second_folder(root, club.name)
    run_a_night()
    return sticks.second_folder()


@pytest.fixture
def theirs(stick):
    """The club after the substitute's night. The test goes on at their laptop."""
    go_to("substitute")
    desk = cast.paired()
    desk.post(reverse("restore", args=[desk.get(reverse("open-backup")).context["offered"].key]))
    add_player("Nora Newcomer")
    run_a_night("Ben")
    return clubs.everything()


def choose(desk, keep):
    return desk.post(reverse("settle-stick-news", args=[stick_news().key]), {"keep": keep})


def changes(number):
    for each in range(number):
        add_player(f"Joiner {'x' * each}y")
        back_up(Reason.CHANGE)


def test_the_usual_laptop_is_offered_the_substitutes_night_before_it_opens_one(stick, theirs):
    before = set(stick.iterdir())
    go_to("data")
    assert set(stick.iterdir()) == before
    assert notices() == []

    desk = cast.paired()
    remember_hall_ip("192.168.1.77")
    assert desk.post(OPEN, {"tables": 1, "chairs": 8}).url == reverse("stick-news")
    assert desk.get(reverse("paper-night")).url == reverse("stick-news")
    page = words_on(desk.get("/", follow=True))
    assert "The USB stick has a newer club" in page
    assert "nothing will be lost" in page
    assert "4 players, 1 game The player Nora Newcomer Bring this laptop up to date" in page

    address = reverse("settle-stick-news", args=[stick_news().key])
    for _ in range(2):
        assert "Open check-in" in desk.post(address, {"keep": "stick"}, follow=True).text
    assert clubs.everything() == theirs
    reasons = [copy.reason for copy in copies.in_folder(copies.first_folder())]
    assert (reasons.count(Reason.CATCH_UP), reasons.count(Reason.RESTORE)) == (1, 0)

    go_to("substitute")
    assert stick_news() is None


def test_catching_up_keeps_the_clubs_own_tablets(theirs):
    go_to("data")
    tablet = Device.objects.create(role="table", table=1, name="Table 1 tablet")
    choose(cast.paired(), "stick")
    assert Device.objects.get(role="table").key == tablet.key


@pytest.mark.parametrize("keep", ["stick", "laptop"])
def test_when_both_have_changed_each_is_shown_and_both_are_kept(stick, theirs, keep):
    go_to("data")
    add_player("Otto Office")
    start()
    ours, desk = clubs.everything(), cast.paired()
    page = words_on(desk.get(OPEN, follow=True))
    assert "4 players, 1 game The player Nora Newcomer Carry on with the stick's" in page
    assert "Only on this laptop The player Otto Office Carry on" in page

    choose(desk, keep)
    kept, other = (theirs, ours) if keep == "stick" else (ours, theirs)
    assert clubs.everything() == kept
    assert desk.get(OPEN).status_code == 200
    changes(12)
    assert other in [clubs.everything_in(c.file) for c in copies.in_folder(copies.first_folder())]

    go_to("substitute")
    assert is_ahead(stick_news())


def test_the_laptop_whose_version_was_given_up_is_told_what_goes(theirs):
    go_to("data")
    add_player("Otto Office")
    start()
    choose(cast.paired(), "laptop")
    go_to("substitute")
    page = words_on(cast.paired().get(OPEN, follow=True))
    left_out = page.partition("left out on the other laptop")[2].partition("New on the stick")[0]
    assert "4 players, 1 game The player Nora Newcomer" in left_out
    assert "nothing will be lost" not in page


def test_the_question_can_be_put_off_and_their_night_is_never_thinned_meanwhile(stick, theirs):
    go_to("data")
    choose(desk := cast.paired(), "")
    assert "changes from another laptop" in desk.get(OPEN).text
    changes(12)
    assert clubs.everything_in(stick_news().file) == theirs
    assert not is_ahead(stick_news())


def test_a_newer_copy_that_cant_be_used_says_why_and_can_be_set_aside(theirs):
    clubs.from_the_future(sticks.copies_on_sticks()[0].file)
    go_to("data")
    desk = cast.paired()
    assert "made by a newer Cardnight" in desk.get(OPEN, follow=True).text
    choose(desk, "laptop")
    assert (stick_news(), Night.objects.count()) == (None, 1)


def test_going_back_on_purpose_does_not_leave_the_stick_ahead(stick):
    earlier = last_backup()
    run_a_night("Ben")
    with checked(earlier.file) as backup:
        restore(backup)
    assert stick_news() is None
    assert clubs.everything_in(last_backup(stick).file) == clubs.everything()


@pytest.mark.parametrize("years", [10, -10])
def test_a_wrong_clock_changes_nothing(stick, monkeypatch, years):
    wrong = timezone.now() + timedelta(days=365 * years)
    with monkeypatch.context() as patched:
        patched.setattr("django.utils.timezone.now", lambda: wrong)
        run_a_night("Ben")
        assert last_backup(stick).made_at.year == wrong.year
    run_a_night("Cy")
    assert clubs.everything_in(sticks.all_copies()[0].file) == clubs.everything()
    assert last_backup(stick).file.name == last_backup().file.name
    assert (stick_news(), notices()) == (None, [])


def test_another_club_of_the_same_name_is_neither_news_nor_thinned(stick):
    before = set(stick.iterdir())
    go_to("across town")
    sticks.use_as_second_folder(stick.parent, found_club(name="Example Senior Center").name)
    changes(12)
    assert before < set(stick.iterdir())
    assert len(set(stick.iterdir()) - before) == 10
    assert stick_news() is None


def test_the_stick_is_found_at_another_letter(stick, monkeypatch):
    plug_in(monkeypatch, moved := stick.parent.rename(stick.parent.with_name("F")))
    run_a_night("Ben")
    assert clubs.everything_in(last_backup(moved / stick.name).file) == clubs.everything()
    assert notices() == []


@pytest.mark.parametrize("opts", ["rw,fixed", "rw,remote"])
def test_a_second_disk_or_a_network_drive_is_not_taken_for_it(stick, monkeypatch, opts):
    plug_in(monkeypatch, stick.parent.rename(stick.parent.with_name("D")), opts=opts)
    assert sticks.sticks() == []
    assert "isn't plugged in" in notices()[0]


def test_a_card_readers_empty_slot_is_no_stick(monkeypatch):
    plug_in(monkeypatch, "E:\\", opts="removable", fstype="")
    assert sticks.sticks() == []


@pytest.mark.parametrize(
    ("root", "fstype", "names"),
    [
        ("/Volumes/CARDS", "msdos", ["CARDS"]),
        ("/run/media/ada/CARDS", "exfat", ["CARDS"]),
        ("/Volumes/Office", "smbfs", []),
        ("/Volumes/Time Machine", "apfs", []),
        ("/boot/efi", "vfat", []),
    ],
)
def test_sticks_on_a_mac_and_on_linux(monkeypatch, root, fstype, names):
    plug_in(monkeypatch, root, opts="rw", fstype=fstype)
    assert [stick.name for stick in sticks.sticks()] == names


def test_the_last_releases_copy_is_news_only_if_it_has_a_night_that_is_not_here(
    data_folder, tmp_path, monkeypatch
):
    (folder := tmp_path / "E" / "Cardnight backups of Example").mkdir(parents=True)
    plug_in(monkeypatch, folder.parent)
    theirs = shutil.copy(FORMAT_1, folder / "cardnight_2020-01-02_20.00.00+0000_by-hand.sqlite3")
    with checked(FORMAT_1) as backup:
        restore(backup)
    assert [copy.file for copy in sticks.copies_on_sticks()] == [theirs]
    assert stick_news() is None

    clubs.sql(theirs, "UPDATE tournaments_night SET closed_at = '2020-01-02 20:00:00' WHERE live")
    assert stick_news().file == theirs
    choose(cast.paired(), "laptop")
    assert stick_news() is None


def test_two_laptops_that_each_upgraded_the_club_agree_on_its_history(
    data_folder, tmp_path, monkeypatch
):
    (root := tmp_path / "E").mkdir()
    plug_in(monkeypatch, root)
    for laptop in ("usual", "substitute"):
        go_to(laptop)
        with checked(FORMAT_1) as backup:
            restore(backup)
    sticks.use_as_second_folder(root, "Example")
    Player.objects.update(phone="555-0100")
    start()
    go_to("usual")
    assert is_ahead(stick_news())
