from datetime import date, timedelta

import pytest
from django.utils import timezone

from tests import cast
from tests.tournaments.views.desk.forms import at, send
from tournaments.actions.nights import close_night, open_night
from tournaments.backups import copies
from tournaments.models import Device, Group, Night

pytestmark = pytest.mark.usefixtures("data_folder")


def closing(desk, night):
    return desk.get(f"/tonight/{night.pk}/close/")


def test_opening_tonight_is_filled_in_from_last_time(desk):
    page = desk.get("/tonight/", follow=True)
    assert "Oh Hell" not in page.text
    assert "from 1 to 60" in send(desk, page, tables=61).text
    send(desk, page, tables=6, real_tiles=True)
    night = Night.objects.get()
    assert desk.get("/tonight/").url == f"/tonight/{night.pk}/check-in/"
    close_night(night)
    page = desk.get("/tonight/", follow=True)
    assert "Today's night is closed" in page.text
    send(desk, page)
    tonight = Night.objects.get(live=True)
    assert (tonight.tables.count(), tonight.real_tiles) == (6, True)


def test_a_club_with_other_games_chooses_tonights(desk):
    Group.objects.update(other_games=True)
    send(desk, desk.get("/tonight/open/"), game="oh-hell")
    assert Night.objects.get().game == "oh-hell"


def test_a_night_past_midnight_is_still_tonight_but_last_weeks_is_left_open(desk, night):
    Night.objects.update(date=night.date - timedelta(days=1))
    assert desk.get("/tonight/").url == f"/tonight/{night.pk}/play/"
    Night.objects.update(opened_at=timezone.now() - timedelta(days=1))
    assert "was left open" in desk.get("/tonight/", follow=True).text


def test_closing_points_out_unfinished_games_few_games_and_silent_tablets(desk):
    night = cast.playing_night(2, 2, 2, 2)
    for _ in range(4):
        cast.win(night, "Ada")
        cast.win(night, "Cy", at=2)
    cast.win(night, "Eli", at=3)
    cast.lose(night, "Gus", at=4)
    cast.paired("table", 2)
    Device.objects.filter(table=2).update(heard_at=timezone.now() - timedelta(minutes=5))
    page = closing(desk, night)
    assert "Game 1 at table 4 was dealt, and has no winner yet." in page.text
    assert "Table 2's tablet has been silent for 5 minutes" in page.text
    assert [each.table.number for each in page.context["few"]] == [3]
    send(desk, page)
    assert not Night.objects.get().closed


def test_stopping_the_last_game_leads_back_to_closing(desk, night):
    cast.win(night, "Eli", at=2)
    stop = desk.get(at(night, game=cast.lose(night, "Ada")) + "rounds/stop/?closing")
    page = send(desk, stop)
    assert "All is in order: 2 games" in page.text
    assert "The night is closed." in send(desk, page).text
    assert "open again" in send(desk, desk.get(f"/tonight/{night.pk}/reopen/")).text
    assert Night.objects.get().live


@pytest.mark.django_db(transaction=True)
def test_removing_a_night_with_games_takes_a_tick_and_leaves_a_backup(desk, night):
    cast.win(night, "Ada")
    page = desk.get(f"/tonight/{night.pk}/remove/")
    assert "Nothing was removed" in send(desk, page).text
    assert "is removed" in send(desk, page, sure=1).text
    assert send(desk, page, sure=1).status_code == 200
    assert not Night.objects.exists()
    assert [copy.reason for copy in copies.in_folder(copies.first_folder())] == [
        copies.Reason.REMOVAL
    ]


def test_past_nights_come_a_page_at_a_time(desk, night):
    cast.win(night, "Ben")
    for day in range(1, 25):
        open_night(tables=1, day=date(2020, 1, day))
    first = desk.get("/past-nights/?page=what").context["nights"]
    assert (first[0].players, first[0].games, first[0].most_wins) == (8, 1, ["Ben Example"])
    assert "Wednesday, January 1, 2020" in desk.get("/past-nights/?page=2").text


def test_past_nights_names_the_games_that_were_played(desk, night):
    Group.objects.update(other_games=True)
    cast.win(night, "Ada")
    assert "Pass the Trash" in desk.get("/past-nights/").text
    desk.post(f"/tonight/{night.pk}/tables/2/game/", {"slug": "rummy"})
    cast.win(night, "Eli", at=2)
    assert "Mixed games" in desk.get("/past-nights/").text
