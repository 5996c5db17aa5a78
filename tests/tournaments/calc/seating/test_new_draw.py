from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.refusal import Refusal
from tests.tournaments.calc.seating.rooms import crowd, heads, room_with
from tournaments.calc.seating.new_draw import draw_again
from tournaments.calc.seating.wishes import all_unmet, without_a_host


def groups(room):
    return [sorted(guest.id for guest in room.at(table)) for table in room.tables]


def pairs(room):
    return {pair for group in groups(room) for pair in combinations(group, 2)}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("tables", "fewest"), [((4, 4, 4, 4), 0), ((8, 8, 8, 8), 16), ((5,) * 8, 0)]
)
def test_as_few_table_mates_meet_again_as_is_possible(tables, fewest, seed):
    room = room_with(*tables)
    assert len(pairs(room) & pairs(draw_again(room, [], Random(seed)))) == fewest


def test_earlier_games_count_too():
    first = room_with(*[4] * 8)
    second = draw_again(first, [], Random(1))
    third = draw_again(second, groups(first), Random(2))
    assert not pairs(third) & (pairs(first) | pairs(second))


@pytest.mark.parametrize("seed", range(20))
def test_every_wish_is_met_in_a_full_room(seed):
    tiles = {key: (key // 8 + 1, key % 8 + 1) for key in range(40)}
    after = draw_again(room_with(*[8] * 5, guests=crowd(40), tiles=tiles), [], Random(seed))
    assert heads(after) == [8] * 5
    assert all_unmet(after) == without_a_host(after) == []


def test_uneven_tables_come_out_even_and_the_final_stays_put():
    room = room_with(8, 2, 0, 4)
    room.tables[4] = replace(room.tables[4], final=True)
    after = draw_again(room, [], Random(0))
    assert heads(after) == [5, 5, 0, 4]
    assert after.seats[4] == room.seats[4]


def test_nobody_is_likelier_to_get_the_first_deal():
    room, random = room_with(3, 3, chairs=3), Random(3)
    dealers = Counter(draw_again(room, [], random).seats[1][1].id for _ in range(240))
    # 5 degrees of freedom: 20.5 is 1 in 1,000.
    assert sum((dealers[guest] - 40) ** 2 / 40 for guest in room.guests) < 20.5


def test_a_room_too_full_for_its_games_is_refused():
    with pytest.raises(Refusal, match="Split it"):
        draw_again(room_with(6, sizes=range(2, 5)), [], Random(0))
