from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom

import pytest
from django.db import connection

from games.refusal import Refusal
from tests import cast
from tournaments.actions import check_in as door
from tournaments.actions.check_in import check_in, fill_table, go_home, sit_out, undo_check_in
from tournaments.actions.club import found_club
from tournaments.actions.games import start_game
from tournaments.actions.nights import close_night, open_night
from tournaments.actions.players import erase_player, retire_player, set_seating
from tournaments.actions.reseat import reseat
from tournaments.calc.seating.bag import OutOfTiles
from tournaments.calc.seating.room import Tile
from tournaments.models import Payment, Player, Presence
from tournaments.queries.positions import Position
from tournaments.queries.room import tile_of
from tournaments.queries.standings import night_standings

JOE = 9


def totals(night):
    return {each.totals.label.split()[0]: each.totals for each in night_standings(night)}


def test_a_second_tap_gets_the_same_tile(club):
    night = open_night(tables=4)
    assert tile_of(check_in(night, cast.player(0))) == tile_of(check_in(night, cast.player(0)))
    assert night.visits.count() == 1


def test_the_draw_uses_the_systems_random_source(club, monkeypatch):
    monkeypatch.setattr(SystemRandom, "choice", lambda self, tiles: tiles[-1])
    assert tile_of(check_in(open_night(tables=4), cast.player(0))) == (4, 8)


def test_two_desks_at_once_never_give_a_tile_twice(transactional_db):
    found_club(name="Example Senior Center")
    night, players = open_night(tables=2, chairs=4), [cast.player(n) for n in range(8)]

    def tap(player):
        try:
            return tile_of(check_in(night, player))
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as desks:
        tiles = list(desks.map(tap, [player for player in players for _ in range(2)]))
    assert tiles[::2] == tiles[1::2]
    assert len(set(tiles)) == 8


def test_running_out_of_tiles_changes_nothing(club):
    night = cast.seated_night(8)
    with pytest.raises(OutOfTiles):
        check_in(night, cast.player(JOE))
    assert night.visits.count() == 8
    assert cast.player(JOE).last_came is None


def test_a_retired_player_who_comes_is_a_regular_again_but_an_erased_one_is_refused(night):
    check_in(night, retire_player(cast.player(JOE)))
    assert (cast.player(JOE).retired, cast.player(JOE).last_came) == (False, night.date)
    erase_player(gone := cast.player(10))
    with pytest.raises(Refusal, match="no longer on the club's list"):
        check_in(night, gone)


def test_a_closed_night_takes_nobody(night):
    close_night(night)
    with pytest.raises(Refusal, match="closed"):
        check_in(night, cast.player(JOE))


def test_joe_arrives_during_game_2_and_plays_and_pays_from_game_3(club):
    night = cast.playing_night(4, 3)
    cast.win(night, "Eli", at=2)
    start_game(cast.table(night, 2))
    cast.lose(night, "Eli", at=2)
    assert check_in(night, cast.player(JOE)).table.number == 2
    cast.win(night, "Fay", at=2)
    assert "Joe" not in totals(night)
    cast.win(night, "Fay", at=2)
    assert (totals(night)["Joe"].games, totals(night)["Joe"].buy_ins) == (1, 30)


def test_sue_goes_home_after_game_1_and_her_results_and_money_remain(night):
    cast.win(night, "Ada")
    start_game(cast.table(night))
    reseat(night, lambda: go_home(cast.visit(night, "Ada")), {1: Position(2, dealt=False)})
    cast.win(night, "Ben")
    assert (totals(night)["Ada"].games, totals(night)["Ada"].net) == (1, 90)
    assert cast.visit(night, "Ada").table is None


def test_going_home_in_mid_game_leaves_the_buy_in_in_the_pot(night):
    cast.lose(night, "Ben")
    go_home(cast.visit(night, "Ada"))
    cast.win(night, "Cy")
    assert (totals(night)["Ada"].net, totals(night)["Cy"].net) == (-30, 90)


def test_someone_who_comes_back_is_the_same_person_with_a_new_tile(night):
    go_home(ada := cast.visit(night, "Ada"))
    back = check_in(night, ada.player)
    assert (back.pk, back.presence, back.table.number) == (ada.pk, Presence.PLAYING, 1)


def test_sitting_out_keeps_the_seat_and_skips_games_until_it_is_taken_back(night):
    sit_out(cast.visit(night, "Ada"))
    games = [cast.win(night, "Ben"), cast.win(night, "Ben")]
    sit_out(cast.visit(night, "Ada"), False)
    games.append(cast.win(night, "Ben"))
    assert [len(each.sittings) for each in games] == [4, 3, 4]


def test_undoing_a_check_in_leaves_no_trace(night):
    undo_check_in(check_in(night, cast.player(0)))
    assert len(cast.game(night).sittings) == 3
    assert night.visits.count() == 7
    assert cast.player(0).last_came is None


def test_a_check_in_cannot_be_undone_once_they_have_played(night):
    cast.lose(night, "Ben")
    with pytest.raises(Refusal, match="has been in a game"):
        undo_check_in(cast.visit(night, "Ada"))
    assert len(cast.game(night).still_in) == 4


def test_a_check_in_cannot_be_undone_once_they_have_paid(night):
    Payment.objects.create(
        group=cast.group(), player=cast.player(0), night=night, cents=-200, currency="dollar"
    )
    with pytest.raises(Refusal, match="Money has changed hands"):
        undo_check_in(cast.visit(night, "Ada"))


def test_the_right_person_takes_over_the_wrong_ones_seat_games_and_money(night):
    cast.win(night, "Ada")
    door.replace_player(check_in(night, cast.player(0)), cast.player(JOE))
    assert "Ada" not in totals(night)
    assert (totals(night)["Joe"].net, tile_of(cast.visit(night, "Joe"))) == (90, (1, 1))
    assert list(Player.objects.exclude(last_came=None)) == [cast.player(JOE)]


def test_the_right_person_cannot_be_someone_who_is_here_too(night):
    with pytest.raises(Refusal, match="Ben Example is checked in too"):
        door.replace_player(cast.visit(night, "Ada"), cast.player(1))


def test_with_real_tiles_only_a_saved_seat_is_given_out(club):
    night = open_night(tables=2, real_tiles=True)
    set_seating(cast.player(1), cast.group(), fixed=(2, 5), companion=cast.player(2))
    assert [tile_of(check_in(night, cast.player(n))) for n in range(3)] == [None, (2, 5), (2, 6)]
    assert tile_of(check_in(night, cast.player(0), tile=Tile(1, 7))) == (1, 7)
    with pytest.raises(Refusal, match="Ada Example already has table 1, seat 7"):
        check_in(night, cast.player(3), tile=Tile(1, 7))


def test_filling_in_a_table_checks_in_moves_and_unseats(night):
    fill_table(night, 1, {1: cast.player(1), 2: cast.player(JOE), 8: cast.player(4)})
    tiles = [tile_of(cast.visit(night, name)) for name in ("Ada", "Ben", "Joe", "Eli")]
    assert tiles == [None, (1, 1), (1, 2), (1, 8)]


def test_nobody_fills_two_seats(night):
    with pytest.raises(Refusal, match="Ada Example is down for two seats"):
        fill_table(night, 1, {1: cast.player(0), 2: cast.player(0)})
