"""The tables follow the number who come, and check-in handles what comes up at the door."""

import pytest

from tests import cast
from tests.pages import words_on
from tournaments.actions.nights import close_night, open_night
from tournaments.actions.seats import move
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Night, Player


def arrive(desk, night, number, **more):
    sent = {"player": cast.player(number).pk} | more
    return desk.post(f"/tonight/{night.pk}/check-in/", sent, follow=True)


def start(desk, night):
    return desk.post(f"/tonight/{night.pk}/start/", {"even": ""}, follow=True)


def heads(night):
    return sorted(table.visits.count() for table in night.tables.filter(in_use=True))


@pytest.mark.parametrize(
    ("people", "tables", "moves"),
    [(3, [3], 2), (9, [4, 5], 4), (16, [4] * 4, 0), (25, [6, 6, 6, 7], 0), (34, [6, *[7] * 4], 4)],
)
def test_nobody_guesses_the_tables_or_is_asked_to_even_them(desk, people, tables, moves):
    night = open_night()
    for number in range(people):
        assert "The tile for" in arrive(desk, night, number).text
    page = start(desk, night)
    assert page.redirect_chain[-1][0].endswith("/play/")
    assert (heads(night), words_on(page).count("moves to")) == (tables, moves)
    assert sorted(game.sittings.count() for game in Game.objects.all()) == tables
    close_night(night)
    assert open_night().tables.count() == len(tables)


def test_a_hall_with_no_spare_table_adds_chairs_instead(desk):
    night = cast.seated_night(8, 8)
    assert "set out table 3" in words_on(arrive(desk, night, 16))
    for _ in range(2):
        arrive(desk, night, 16, more="chairs")
    assert heads(night) == [8, 9]
    assert {table.chairs for table in night.tables.filter(in_use=True)} == {9}


def test_seats_chosen_by_hand_are_not_evened_out_unasked(desk):
    night = cast.seated_night(5, 5)
    move(cast.visit(night, "Ada"), Tile(2, 8))
    assert "Start play as they sit" in start(desk, night).text
    assert heads(night) == [4, 6]


def test_a_fixed_seat_and_a_companion_are_set_at_check_in(desk):
    night = cast.seated_night(4, 4)
    form = desk.get(f"/tonight/{night.pk}/check-in/", {"player": cast.player(0).pk, "wishes": ""})
    assert "Always sits beside" in form.text
    page = arrive(desk, night, 0, wishes="", fixed_table=2)
    assert "Give both a table and a seat" in page.text
    page = arrive(
        desk, night, 0, wishes="", fixed_table=2, fixed_seat=8, companion=cast.player(1).pk
    )
    assert "The fixed seat of Ada Example Table 2 Seat 8" in words_on(page)
    assert cast.visit(night, "Ben").table.number == 2
    assert Player.objects.get(name="Ben Example").companion == cast.player(0)


@pytest.mark.parametrize(("listed", "tables"), [(0, 4), (8, 1), (15, 2), (33, 4)])
def test_a_first_night_has_no_more_tables_than_the_list_could_fill(desk, listed, tables):
    Player.objects.bulk_create(Player(name=n, label=n, key=n) for n in map(str, range(listed)))
    form = desk.get("/tonight/open/").context["form"]
    desk.post("/tonight/open/", {field.name: field.value() for field in form})
    assert Night.objects.get().tables.count() == tables


def test_a_later_night_starts_with_the_tables_that_were_chosen(desk, club):
    cast.player(0)
    close_night(open_night(tables=3))
    assert desk.get("/tonight/open/").context["form"]["tables"].value() == 3


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("gus mcexample", "Gus McExample"), ("GUS EXAMPLE", "Gus Example"), ("Gus deVine",) * 2],
)
def test_a_name_typed_at_the_door_gets_its_capitals_as_an_imported_one_does(desk, typed, kept):
    night = open_night()
    desk.post(f"/tonight/{night.pk}/check-in/", {"name": typed, "add": 0})
    assert night.visits.get().player.name == kept
