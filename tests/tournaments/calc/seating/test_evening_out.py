from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments.calc.seating.rooms import couple, crowd, heads, room_with
from tournaments.calc.seating.evening_out import Aim, even_out
from tournaments.calc.seating.room import Guest, Tile
from tournaments.calc.seating.wishes import all_unmet, without_a_host


@pytest.mark.parametrize(
    ("before", "aim", "after", "moves"),
    [
        ((3, 2, 2, 2), Aim.FEWEST_TABLES, [5, 4, 0, 0], 4),
        ((8, 8, 8, 8, 1), Aim.FEWEST_TABLES, [7, 7, 7, 6, 6], 5),
        ((8, 7, 8, 7), Aim.FEWEST_TABLES, [8, 7, 8, 7], 0),
        ((3, 2, 2, 2), Aim.FEWEST_MOVES, [3, 2, 2, 2], 0),
        ((4, 4, 1), Aim.FEWEST_MOVES, [5, 4, 0], 1),
        ((1, 1, 1), Aim.FEWEST_MOVES, [3, 0, 0], 2),
        ((8, 8, 0), Aim.FEWEST_MOVES, [8, 8, 0], 0),
        ((8, 8, 0), Aim.EVERY_TABLE, [6, 5, 5], 5),
        ((0, 0), Aim.FEWEST_TABLES, [0, 0], 0),
    ],
)
def test_tables_are_evened_out(before, aim, after, moves):
    plan = even_out(room_with(*before), aim)
    assert (heads(plan.room), len(plan.moves)) == (after, moves)
    assert plan.put_away == [n for n, left in enumerate(after, 1) if moves and not left]


def fewest_by_trying_everything(before):
    return min(
        sum(
            max(0, was - dict(zip(kept, sizes, strict=True)).get(n, 0))
            for n, was in enumerate(before)
        )
        for tables in range(1, len(before) + 1)
        for kept in combinations(range(len(before)), tables)
        for low in range(2, 9)
        for sizes in product({low, min(low + 1, 8)}, repeat=tables)
        if sum(sizes) == sum(before)
    )


@given(st.lists(st.integers(0, 8), min_size=1, max_size=5).filter(lambda each: sum(each) > 1))
def test_no_shorter_list_of_moves_would_do(before):
    plan = even_out(room_with(*before))
    assert len(plan.moves) == fewest_by_trying_everything(before)
    assert even_out(plan.room).moves == []


def test_a_fixed_seat_and_its_companion_never_move():
    guests = couple(1, 2, fixed=Tile(3, 1))
    room = room_with(4, 3, 2, guests=guests, tiles={1: (3, 1), 2: (3, 2)})
    plan = even_out(room, Aim.FEWEST_TABLES)
    assert heads(plan.room) == [5, 0, 4]
    assert (plan.room.tiles[1], plan.room.tiles[2]) == ((3, 1), (3, 2))


def test_companions_move_together_and_sit_side_by_side():
    room = room_with(3, 3, 2, guests=couple(1, 2), tiles={1: (3, 1), 2: (3, 2)}, chairs=5)
    plan = even_out(room, Aim.FEWEST_TABLES)
    assert sorted(heads(plan.room)) == [0, 4, 4]
    assert all_unmet(plan.room) == []


def test_a_spare_host_is_the_one_sent_to_a_table_without_any():
    hosts = [Guest(key, "Host", host=True) for key in (1, 2)]
    plan = even_out(room_with(7, 3, guests=hosts, tiles={1: (1, 1), 2: (1, 2)}))
    assert heads(plan.room) == [5, 5]
    assert without_a_host(plan.room) == []


def test_a_saved_seat_is_passed_over():
    room = room_with(8, 6, guests=[Guest(1, "Walt", fixed=Tile(2, 7))])
    assert [move.new for move in even_out(room).moves] == [(2, 8)]


def test_only_tables_that_play_the_same_game_are_compared():
    room = room_with(8, 3, 8)
    room.tables[2] = replace(room.tables[2], game="another")
    assert even_out(room).moves == []


def test_the_final_is_left_alone():
    room = room_with(8, 3)
    room.tables[2] = replace(room.tables[2], final=True)
    assert even_out(room).moves == []


@given(st.integers(), st.integers(2, 40), st.sampled_from(Aim), st.sampled_from((4, 12)))
def test_nobody_is_lost_or_doubled_up_whatever_the_room(seed, people, aim, most):
    random, guests = Random(seed), crowd(40)
    seats = [(table, seat) for table in range(1, 7) for seat in range(1, 9)]
    tiles = dict(zip(range(people), random.sample(seats, people), strict=True))
    room = room_with(*[0] * 6, guests=guests, tiles=tiles, sizes=range(2, most + 1))
    plan = even_out(room, aim)
    assert plan.room.tiles.keys() == tiles.keys()
    assert len(set(plan.room.tiles.values())) == people
    assert not any(room.in_fixed_seat(move.guest) for move in plan.moves)
    assert even_out(room, aim).key == plan.key
