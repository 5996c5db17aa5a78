import shutil
from copy import deepcopy

import pytest
from django.urls import reverse

from tests import cast, clubs
from tests.pages import words_on
from tournaments.actions.payments import tick_off
from tournaments.actions.players import add_player
from tournaments.backups import copies, sticks
from tournaments.backups.keeping import back_up
from tournaments.backups.restoring import checked
from tournaments.models import Club, Group

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("data_folder")]


def test_a_restore_keeps_this_desk_and_signs_every_other_device_out(desk, tablet):
    copy, before, second_desk = back_up(copies.Reason.PLAY), clubs.everything(), cast.paired()
    add_player("Late Comer")
    page = reverse("restore", args=[copy.key])
    assert desk.get(page).context["now"].players == 9
    assert clubs.everything() != before

    desk.post(page)
    assert clubs.everything() == before
    assert desk.get(reverse("backups")).status_code == 200
    assert second_desk.get(reverse("backups")).status_code == 403
    assert tablet.get(reverse("table", args=[1])).status_code == 403


@pytest.mark.parametrize("uploaded", [False, True])
def test_a_restore_sent_again_keeps_the_desk_and_the_way_back(desk, uploaded):
    copy, before = back_up(copies.Reason.PLAY), clubs.everything()
    page = reverse("restore", args=[copy.key])
    for _ in range(2 * uploaded):
        with copy.file.open("rb") as file:
            page = desk.post(reverse("choose-backup"), {"file": file}).url
    add_player("Late Comer")
    for cookies in (deepcopy(desk.cookies), deepcopy(desk.cookies)):
        desk.cookies = cookies  # a browser that clicks again drops the first answer
        assert "Example Senior Center is back." in desk.post(page, follow=True).text
    assert clubs.everything() == before
    [given_up] = [c for c in sticks.all_copies() if c.reason == copies.Reason.RESTORE]
    with checked(given_up.file) as backup:
        assert backup.summary.players == 1


@clubs.on_sqlite
def test_the_backups_page_answers_each_form_the_same_a_second_time(desk, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    for name, fields, said, folders in (
        ("back-up", {}, "The club is backed up.", 0),
        ("second-folder", {"folder": stick}, "every backup also goes to", 1),
        ("second-folder", {"stop": ""}, "No more backups will go to the stick.", 1),
    ):
        for _ in range(2):
            assert said in desk.post(reverse(name), fields, follow=True).text
        assert len(list(stick.iterdir())) == folders
    assert sticks.chosen_folder() is None


def test_a_downloaded_copy_holds_the_club(night, desk, tmp_path):
    (tmp_path / "copy").write_bytes(desk.get(reverse("download-backup")).getvalue())
    with checked(tmp_path / "copy") as backup:
        assert clubs.everything(backup.database.alias) == clubs.everything()


def test_a_backup_that_has_gone_is_explained(desk):
    copy = back_up(copies.Reason.PLAY)
    copy.file.unlink()
    assert "no longer there" in desk.post(reverse("restore", args=[copy.key]), follow=True).text


def test_a_laptop_that_has_lost_its_club_offers_a_backup_before_a_new_club(desk):
    back_up(copies.Reason.CLOSE)
    Club.objects.all().delete()
    assert "The newest good backup" in desk.get("/", follow=True).text
    assert "Set up the club" in desk.get(reverse("first-run") + "?new").text


@clubs.on_sqlite
def test_a_missing_stick_is_mentioned_before_the_night_opens(desk, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    desk.post(reverse("second-folder"), {"folder": stick})
    assert "plugged in" not in desk.get(reverse("open-night")).text
    shutil.rmtree(stick)
    assert "plugged in" in desk.get(reverse("open-night")).text


@clubs.on_sqlite
def test_a_mistyped_folder_is_refused_and_kept_in_the_box(desk, tmp_path):
    page = desk.post(reverse("second-folder"), {"folder": tmp_path / "typo"}).text
    assert "There is no folder" in page
    assert f'value="{tmp_path / "typo"}"' in page
    assert sticks.chosen_folder() is None


def test_a_fault_shows_a_friendly_page_and_goes_to_the_log(desk, monkeypatch, caplog):
    monkeypatch.setattr("tournaments.views.backups.keeping.last_backup", lambda: 1 / 0)
    desk.raise_request_exception = False
    response = desk.get(reverse("backups"))
    assert (response.status_code, "pencil and paper" in response.text) == (500, True)
    assert "ZeroDivisionError" not in response.text
    assert "ZeroDivisionError" in caplog.text


def test_the_comparison_shows_payments_that_a_restore_would_undo(desk):
    Group.objects.update(money="desk")
    night = cast.playing_night(3)
    cast.win(night, "Ada")
    page = reverse("restore", args=[back_up(copies.Reason.PLAY).key])
    assert "These counts match" in words_on(desk.get(page))
    tick_off(cast.visit(night, "Ada"), 60)
    text = words_on(desk.get(page))
    assert "Rounds and other entries 1 1 Payments ticked off 0 1" in text
    assert "These counts match" not in text
