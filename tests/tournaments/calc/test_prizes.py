from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from tournaments.calc.prizes import give_prizes, shares_by_place


def share_prizes(fund, coin, percents, ranks):
    return give_prizes(shares_by_place(fund, coin, percents), coin, ranks)


def test_fixed_prizes_are_pooled_by_those_who_tie_and_split_in_whole_coins():
    prizes = give_prizes([500, 300, 200], 10, {"Cy": 1, "Ada": 1, "Ben": 1, "Di": 4})
    assert prizes == {"Cy": 340, "Ada": 330, "Ben": 330}


def test_a_fixed_prize_that_is_no_whole_number_of_coins_is_paid_in_full():
    assert give_prizes([125, 50], 10, {"Ada": 1, "Ben": 1}) == {"Ada": 90, "Ben": 85}


def test_a_dollar_in_dimes_splits_three_ways_as_40_30_and_30():
    prizes = share_prizes(100, 10, [100], {"Cy": 1, "Ada": 1, "Ben": 1})
    assert prizes == {"Cy": 40, "Ada": 30, "Ben": 30}


def test_tied_players_share_the_prizes_of_the_places_they_cover():
    prizes = share_prizes(1000, 10, [50, 30, 20], {"Ada": 1, "Ben": 2, "Cy": 2, "Di": 4})
    assert prizes == {"Ada": 500, "Ben": 250, "Cy": 250}


def test_coins_lost_to_rounding_go_from_first_place_down():
    prizes = share_prizes(70, 10, [50, 30, 20], {"Ada": 1, "Ben": 2, "Cy": 3})
    assert prizes == {"Ada": 40, "Ben": 20, "Cy": 10}


def test_a_place_that_nobody_fills_pays_nothing():
    assert share_prizes(100, 10, [50, 30, 20], {"Ada": 1, "Ben": 2}) == {"Ada": 50, "Ben": 30}


@given(
    st.integers(0, 500),
    st.sampled_from([1, 10, 25]),
    st.sampled_from([[100], [60, 40], [50, 30, 20], [34, 33, 33], [40, 10]]),
    st.lists(st.integers(0, 3), min_size=3, max_size=9),
)
def test_prizes_use_their_whole_share_and_never_favour_a_worse_place(coins, coin, percents, wins):
    wins.sort(reverse=True)
    ranks = {player: wins.index(won) + 1 for player, won in enumerate(wins)}
    prizes = share_prizes(coins * coin, coin, percents, ranks)
    assert sum(prizes.values()) == coins * sum(percents) // 100 * coin
    assert all(prize % coin == 0 for prize in prizes.values())
    assert all(prizes.get(a, 0) >= prizes.get(b, 0) for a, b in pairwise(ranks))
