from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.utils import timezone

from tests import cast
from tests.pages import markup
from tournaments.actions.check_in import check_in, go_home
from tournaments.actions.nights import call_organizer
from tournaments.actions.tables import put_away_table
from tournaments.models import Club, Device, Group

pytestmark = pytest.mark.usefixtures("data_folder")


def room(desk, night):
    return desk.get(f"/tonight/{night.pk}/play/")


def poll(desk, night, page):
    link = f"/tonight/{night.pk}/play/?since={page.context['stamp']}"
    return desk.get(link, headers={"HX-Request": "true"})


def test_the_room_shows_each_tables_game_as_it_stands(desk, night):
    cast.lose(night, *["Ben"] * 4, *["Cy"] * 3)
    cast.win(night, "Fay", at=2)
    text = markup(room(desk, night))
    for shown in ("8 players at 2 tables", "Round 8", "On Welfare", "Out: Ben", "takes $1.20"):
        assert shown in text


def test_a_late_arrival_is_shown_waiting_for_the_next_game(desk, night):
    check_in(night, cast.player(9))
    assert "For the next game: Joe Example" in room(desk, night).text


def test_a_chips_only_club_sees_no_money(desk):
    Group.objects.update(money="none")
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    assert "$" not in room(desk, night).text


def test_a_poll_hears_of_a_round_and_of_a_tablet_going_silent(desk, night, tablet):
    page = room(desk, night)
    assert "Tablet heard just now" in page.text
    assert poll(desk, night, page).status_code == 204
    cast.lose(night, "Ada")
    page = poll(desk, night, page)
    assert "Round 2" in page.text
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(minutes=9))
    assert "Tablet silent for 9 minutes" in poll(desk, night, page).text


def test_two_devices_on_one_table_are_pointed_out(desk, night, tablet):
    cast.paired("table", 1)
    assert "2 devices are on this table" in room(desk, night).text


def test_a_call_shows_until_it_is_answered(desk, night):
    call_organizer(cast.table(night, 2))
    assert "Table 2 is calling you" in room(desk, night).text
    desk.post(f"/tonight/{night.pk}/play/2/answer/")
    assert "is calling you" not in room(desk, night).text


def test_the_last_game_can_be_called_and_taken_back(desk, night, tablet):
    cast.win(night, "Ada")
    desk.post(f"/tonight/{night.pk}/play/last-game/")
    tablet.post("/table/1/start/")
    assert cast.game(night).game.number == 1
    desk.post(f"/tonight/{night.pk}/play/last-game/", {"more": 1})
    tablet.post("/table/1/start/")
    assert cast.game(night).game.number == 2


def test_a_table_that_was_put_away_leaves_only_a_link_to_its_games(desk, night):
    cast.win(night, "Eli", at=2)
    for visit in night.visits.filter(table__number=2):
        go_home(visit)
    put_away_table(night, 2)
    page = room(desk, night)
    assert [each.table.number for each in page.context["tables"]] == [1]
    assert f'href="/tonight/{night.pk}/play/2/">Table 2<' in page.text


@pytest.mark.parametrize("path", ["play/", "play/?since=old", "play/calls/?since=old"])
def test_a_call_is_timed_by_the_clubs_clock_however_it_arrives(desk, night, path):
    Club.objects.update(time_zone="America/Chicago")
    night.tables.filter(number=1).update(calling_since=datetime(2020, 1, 2, 1, 5, tzinfo=UTC))
    page = desk.get(f"/tonight/{night.pk}/{path}", headers={"HX-Request": "true"})
    assert "since 7:05 p.m." in page.text


def test_a_poll_that_reads_half_of_a_change_says_so_and_the_next_sees_it_whole(desk, night):
    page = room(desk, night)
    call_organizer(cast.table(night))

    def drop_a_game(execute, sql, *rest):
        if sql.startswith('SELECT "tournaments_sitting"') and not dropped:
            dropped.append(sql)
            cast.game(night).game.delete()
        return execute(sql, *rest)

    dropped = []
    with connection.execute_wrapper(drop_a_game):
        assert poll(desk, night, page).status_code == 409  # a screen shows only the second in a row
    assert "is calling you" in poll(desk, night, page).text
