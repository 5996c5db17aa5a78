from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tournaments.actions import final, games, nights, seats
from tournaments.actions.door_prizes import draw_door_prize
from tournaments.actions.undo import undo, undoable
from tournaments.calc.seating.room import Tile
from tournaments.models import Award, Game, LogLine, Night, Undo

STANDINGS = "Tonight’s standings"


@pytest.fixture
def tv(night):
    """Each table has played a game."""
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    client = cast.paired("board")
    return lambda: words_on(client.get("/board/"))


def wait(minutes):
    gone = timedelta(minutes=minutes)
    Night.objects.update(on_tv_since=F("on_tv_since") - gone)
    Game.objects.update(started_at=F("started_at") - gone)
    LogLine.objects.update(at=F("at") - gone)
    Award.objects.update(drawn_at=F("drawn_at") - gone)


def play_a_round(night, at):
    state = games.start_game(cast.table(night, at)).state
    cast.lose(night, state.words.name(state.dealer), at=at)


def test_a_new_draw_has_the_tv_to_itself_until_every_table_has_dealt(night, tv):
    seats.draw_again(night)
    places = night.visits.order_by("player__key").values_list(
        "player__name", "table__number", "seat"
    )
    listed = tv().replace("Player Table Seat ", "")
    assert " ".join(f"{name.split()[0]} {table} {seat}" for name, table, seat in places) in listed
    assert STANDINGS not in listed
    play_a_round(night, 1)
    games.start_game(cast.table(night, 2))
    assert "New seats" in tv()
    play_a_round(night, 2)
    assert STANDINGS in tv()


def test_with_no_word_from_the_tables_it_goes_after_ten_minutes(night, tv):
    seats.draw_again(night)
    wait(9)
    assert "New seats" in tv()
    wait(1)
    assert STANDINGS in tv()


def test_the_ten_minutes_wait_for_a_game_that_was_under_way_but_not_for_its_sheet(night, tv):
    play_a_round(night, 1)
    games.start_game(cast.table(night, 2))
    seats.draw_again(night)
    wait(15)
    cast.win(night, "Eli", at=2)
    assert STANDINGS in tv()
    cast.lose(night, "Cy")
    assert "New seats" in tv()


def test_the_desk_takes_the_seats_off_and_puts_them_back(desk, night, tv):
    chart, link = (reverse(name, args=[night.pk]) for name in ("seats", "seats-on-tv"))
    assert "TV" not in words_on(desk.get(chart))
    seats.draw_again(night)
    assert "Take the seats off the TV" in desk.get(chart).text
    desk.post(link)
    assert STANDINGS in tv()
    assert "Put the seats on the TV" in desk.get(chart).text
    desk.post(link, {"show": "seats"})
    assert "New seats" in tv()
    nights.close_night(night)
    assert "The winners" in tv()


def test_undoing_the_draw_takes_its_seats_off_the_tv(night, tv):
    _, done = undoable(lambda: seats.draw_again(night), night)
    done.save()
    assert "New seats" in tv()
    undo(Undo.objects.get())
    assert STANDINGS in tv()


def test_real_tiles_are_listed_as_they_are_tapped_in(night, tv):
    seats.collect_tiles(night)
    assert "New seats Draw a new tile at the desk." in tv()
    seats.move(cast.visit(night, "Cy"), Tile(2, 5))
    assert "Cy 2 5 Not here? Draw a new tile at the desk." in tv()


def test_the_finalists_and_those_who_make_way_are_shown_until_it_is_played(night, tv):
    final.set_final(night, 2, at=1)
    ada, eli, ben = (cast.visit(night, name) for name in ("Ada", "Eli", "Ben"))
    assert f"The final is at table 1 Ada Seat {ada.seat} Eli Seat {eli.seat} Also moving" in tv()
    assert f"Ben 2 {ben.seat}" in tv()
    assert "Fay" not in tv()  # she stays where she is
    cast.win(night, "Eli")
    assert STANDINGS in tv()


def test_a_final_that_is_called_off_leaves_the_tv(night, tv):
    final.set_final(night, 2)
    final.call_off_final(night)
    assert STANDINGS in tv()


def test_the_seats_come_back_after_a_door_prize(night, tv):
    seats.draw_again(night)
    draw_door_prize(night)
    assert "Door prize" in tv()
    wait(2)
    assert "New seats" in tv()
