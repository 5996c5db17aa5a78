from random import Random

import pytest

from games.refusal import Refusal
from tests import cast
from tournaments.actions import tables
from tournaments.actions.check_in import check_in, go_home
from tournaments.actions.games import start_game
from tournaments.actions.players import set_seating
from tournaments.actions.seats import collect_tiles, draw_again, even_out, move, swap_seats
from tournaments.calc.seating import evening_out
from tournaments.calc.seating.evening_out import Aim
from tournaments.calc.seating.room import Tile
from tournaments.queries.room import room_of, tile_of


def heads(night):
    room = room_of(night)
    return {table: room.heads(table) for table in room.tables}


def names(replay):
    return list(replay.state.words.names.values())


def test_a_move_takes_effect_between_games(night):
    cast.lose(night, "Ben")
    move(cast.visit(night, "Ada"), Tile(2, 7))
    assert "Ada" in names(cast.win(night, "Ada"))
    cast.win(night, "Eli", at=2)
    assert names(start_game(cast.table(night, 2))) == ["Eli", "Fay", "Gus", "Hal", "Ada"]
    assert names(start_game(cast.table(night, 1))) == ["Ben", "Cy", "Dot"]


@pytest.mark.parametrize(
    ("tile", "said"),
    [(Tile(2, 1), "Eli Example already has"), (Tile(2, 9), "no seat 9"), (Tile(3, 1), "Table 3")],
)
def test_a_move_needs_a_free_seat(night, tile, said):
    with pytest.raises(Refusal, match=said):
        move(cast.visit(night, "Ada"), tile)


def test_two_people_swap_seats(night):
    swap_seats(ada := cast.visit(night, "Ada"), hal := cast.visit(night, "Hal"))
    assert [tile_of(cast.visit(night, name)) for name in ("Ada", "Hal")] == [(2, 4), (1, 1)]
    go_home(hal)
    with pytest.raises(Refusal, match="Hal Example has gone home"):
        swap_seats(ada, hal)


def test_evening_out_makes_the_moves_that_were_shown_and_puts_tables_away(club):
    night = cast.seated_night(3, 2, 2, 2)
    shown = evening_out.even_out(room_of(night), Aim.FEWEST_TABLES)
    even_out(night, Aim.FEWEST_TABLES, shown.key)
    assert room_of(night).tiles == shown.room.tiles
    assert heads(night) == {1: 5, 2: 4}


def test_a_list_of_moves_that_is_out_of_date_moves_nobody(club):
    night = cast.seated_night(7, 3)
    shown = evening_out.even_out(room_of(night))
    check_in(night, cast.player(20))
    with pytest.raises(Refusal, match="nobody was moved"):
        even_out(night, accepted=shown.key)
    assert heads(night) == {1: 7, 2: 4}


def test_walt_stays_when_the_tables_are_drawn_again(club):
    night = cast.playing_night(8, 8)
    walt = set_seating(cast.player(2), cast.group(), fixed=(1, 3))
    for seed in range(3):
        before = room_of(night).tiles
        draw_again(night, Random(seed))
        assert room_of(night).tiles[walt.pk] == (1, 3)
        assert room_of(night).tiles != before


def test_after_a_new_draw_the_running_game_goes_on_and_the_lowest_seat_deals_next(night):
    cast.lose(night, "Ben")
    draw_again(night, Random(0))
    assert names(cast.win(night, "Ada")) == ["Ada", "Ben", "Cy", "Dot"]
    state = start_game(cast.table(night)).state
    assert state.dealer == state.players[0]


def test_collecting_the_real_tiles_leaves_only_fixed_seats(night):
    walt = set_seating(cast.player(2), cast.group(), fixed=(1, 3))
    collect_tiles(night)
    assert room_of(night).tiles == {walt.pk: (1, 3)}


def test_chairs_are_added_until_the_game_can_take_no_more(club):
    night = cast.seated_night(11, 11)
    assert tables.add_chairs(night, 2) == [2]
    assert tables.add_chairs(night) == [1]
    with pytest.raises(Refusal, match="No table can take another player"):
        tables.add_chairs(night)


def test_a_table_that_was_put_away_is_the_first_to_be_opened(club):
    night = cast.seated_night(4, 0, 4)
    tables.put_away_table(night, 2)
    assert list(heads(night)) == [1, 3]
    assert [tables.open_table(night).number for _ in range(2)] == [2, 4]
    with pytest.raises(Refusal, match="has people at it"):
        tables.put_away_table(night, 1)


@pytest.mark.parametrize(("size", "after"), [(5, {1: 3, 2: 2}), (9, {1: 3, 2: 3, 3: 3})])
def test_a_table_too_big_for_its_game_is_split(club, size, after):
    night = cast.playing_night(size, 0)
    night.tables.filter(number=1).update(game="damn")
    tables.split_table(cast.table(night))
    assert heads(night) == after
    assert {table.game for table in night.tables.all()} == {"damn"}
    with pytest.raises(Refusal, match="isn't too big"):
        tables.split_table(cast.table(night))
