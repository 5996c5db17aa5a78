from collections import Counter
from random import Random

from tests.tournaments.calc.seating.rooms import heads, room_with
from tournaments.calc.seating.final import cut, seat_final, table_for
from tournaments.calc.seating.room import Guest, Tile
from tournaments.calc.standings import Totals, rank

WALT = Guest(1, "Walt", fixed=Tile(1, 3))


def standings(*wins):
    return rank([Totals(n, f"Player {n}", wins=won) for n, won in enumerate(wins)], True)


def players(some):
    return [each.totals.player for each in some]


def test_a_clean_cut_needs_no_lot():
    line = cut(standings(3, 2, 2, 1), 3)
    assert (players(line.through), line.lot(Random(0))) == ([0, 1, 2], [])


def test_those_level_at_the_cut_have_an_equal_chance():
    line, random = cut(standings(3, 1, 1, 1, 0), 3), Random(0)
    assert (players(line.through), players(line.level), line.places) == ([0], [1, 2, 3], 2)
    lucky = Counter(player for _ in range(900) for player in players(line.lot(random)))
    assert all(555 < lucky[player] < 645 for player in (1, 2, 3))


def test_the_final_takes_the_table_where_most_finalists_sit():
    room = room_with(6, 6, 6)
    finalists = [*room.at(2)[:3], room.at(1)[0]]
    assert table_for(room, finalists, "") == 2
    after = seat_final(room, finalists, 2, Random(0))
    assert set(after.at(2)) == set(finalists)
    assert heads(after) == [7, 4, 7]


def test_the_final_does_not_take_a_fixed_seat_from_someone_else():
    room = room_with(4, 4, guests=[WALT], tiles={1: (1, 3)})
    assert table_for(room, room.at(1)[1:], "") == 2


def test_the_final_comes_to_a_finalist_with_a_fixed_seat():
    room = room_with(4, 4, guests=[WALT], tiles={1: (1, 3)})
    finalists = [WALT, *room.at(2)]
    assert table_for(room, finalists, "") == 1
    assert seat_final(room, finalists, 1, Random(0)).tiles[1] == (1, 3)


def test_a_full_room_needs_another_table():
    room = room_with(8, 8)
    assert table_for(room, room.at(1)[:4], "") is None
