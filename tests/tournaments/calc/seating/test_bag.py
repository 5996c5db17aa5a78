from collections import Counter
from random import Random

import pytest

from tests.tournaments.calc.seating.rooms import couple, crowd, heads, room_with
from tournaments.calc.seating.bag import OutOfTiles, draw
from tournaments.calc.seating.room import Guest, Room, TableLayout, Tile
from tournaments.calc.seating.wishes import all_unmet, without_a_host

ANN = Guest(1, "Ann")
WALT = Guest(2, "Walt", fixed=Tile(1, 3))
SEEDS = range(25)


def arrive(room, guests, random):
    for guest in guests:
        room.sit(guest, draw(room, guest, random))


def test_tables_stay_within_one_player_and_no_tile_comes_twice():
    room, random = room_with(0, 0, 0, 0), Random(1)
    for key in range(32):
        arrive(room, [Guest(key, "Guest")], random)
        assert max(heads(room)) - min(heads(room)) <= 1
    assert len(set(room.tiles.values())) == 32


def test_the_draw_is_even_handed():
    """Whenever you arrive, every tile is as likely as any other."""
    guests, nights, random = [Guest(key, "Guest") for key in range(12)], 1200, Random(7)
    drawn = Counter()
    for _ in range(nights):
        room = room_with(0, 0, 0, chairs=4)
        arrive(room, guests, random)
        drawn.update(room.tiles.items())
    expected = nights / 12
    chi_squared = sum((times - expected) ** 2 / expected for times in drawn.values())
    assert len(drawn) == 144
    # 121 degrees of freedom, scaled by 12/11 as each night is a permutation: 191 is 1 in 1,000.
    assert chi_squared < 191


def test_the_bag_can_run_out():
    with pytest.raises(OutOfTiles, match="no tile left for Ann"):
        draw(room_with(8, 8), ANN, Random(0))


def test_a_fixed_seat_is_saved_even_when_it_is_the_last():
    room = room_with(0, guests=[WALT])
    arrive(room, [Guest(key, "Guest") for key in range(10, 17)], Random(0))
    with pytest.raises(OutOfTiles):
        draw(room, ANN, Random(0))
    assert draw(room, WALT, Random(0)) == (1, 3)


def test_a_table_is_full_when_its_game_is():
    room = room_with(2, guests=[Guest(2, "Walt", fixed=Tile(1, 7))], sizes=range(2, 5))
    arrive(room, [ANN], Random(0))
    with pytest.raises(OutOfTiles):
        draw(room, Guest(3, "Bob"), Random(0))


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        (Tile(1, 1), "Walt’s fixed seat, table 1, seat 1, is taken by Guest 1000."),
        (Tile(3, 1), "Walt’s fixed seat, table 3, seat 1, is not set out tonight."),
    ],
)
def test_a_fixed_seat_that_cannot_be_had_is_explained(seat, said):
    walt = Guest(2, "Walt", fixed=seat)
    room = room_with(1, 1, guests=[walt])
    arrive(room, [walt], Random(0))
    assert all_unmet(room) == [said]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_wish_is_met_in_any_order_of_arrival(seed):
    random, guests = Random(seed), crowd(40)
    random.shuffle(guests)
    room = room_with(0, 0, 0, 0, 0, chairs=10, guests=guests)
    arrive(room, guests, random)
    assert all_unmet(room) == without_a_host(room) == []


def test_a_companion_who_comes_first_sits_beside_the_fixed_seat():
    walt, edna = couple(1, 2, fixed=Tile(2, 3))
    assert draw(room_with(0, 0, guests=[walt, edna]), edna, Random(0)) == (2, 4)


def test_companions_who_cannot_be_side_by_side_share_a_table_and_are_told():
    one, other = couple(1, 2)
    room = room_with(5, 0, guests=[one, other], tiles={1: (1, 2)})
    arrive(room, [other], Random(0))
    assert room.tiles[2].table == 1
    assert all_unmet(room) == ["Guest 1 and Guest 2 are companions, but are not side by side."]


def test_a_table_without_a_host_is_pointed_out_only_where_there_are_hosts():
    assert without_a_host(room_with(3, 3, 3)) == []
    room = room_with(3, 3, 3, 0, guests=[Guest(1, "Ann", host=True)], tiles={1: (2, 1)})
    assert without_a_host(room) == ["Tables 1 and 3 have no host."]


@pytest.mark.parametrize("seed", range(5))
def test_a_latecomer_is_not_sent_to_an_empty_table(seed):
    assert draw(room_with(6, 5, 0, playing=True), ANN, Random(seed)).table == 2


def test_the_final_is_not_in_the_bag():
    with pytest.raises(OutOfTiles):
        draw(Room([TableLayout(1, 8, final=True)]), ANN, Random(0))
