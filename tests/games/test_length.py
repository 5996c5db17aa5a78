from games.length import most_rounds, rounds_a_game
from games.oh_hell import OhHell
from games.pass_the_trash import PassTheTrash
from games.rummy import Rummy


def rounds(kind, players, **rules):
    return rounds_a_game(kind, kind.rules_type.read(rules), players)


def test_eight_players_need_somewhat_fewer_rounds_than_the_31_losses_they_can_stand():
    assert 24 < rounds(PassTheTrash, 8) < 29


def test_smaller_tables_fewer_coins_and_two_winners_each_shorten_a_game():
    for shorter in (
        rounds(PassTheTrash, 6),
        rounds(PassTheTrash, 8, coins=2),
        rounds(PassTheTrash, 8, winners=2),
    ):
        assert shorter < rounds(PassTheTrash, 8) - 1


def test_oh_hell_takes_as_many_hands_as_its_house_rules_say():
    assert (rounds(OhHell, 5), rounds(OhHell, 5, order="up-down", max_cards=3)) == (10, 5)


def test_a_game_with_no_end_in_sight_is_not_played_out():
    assert rounds(Rummy, 2, target=1_000_000) == most_rounds(Rummy)
