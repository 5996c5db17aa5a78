from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from tournaments.calc.drives.definition import PRESETS
from tournaments.calc.drives.outliers import far_from_the_rest
from tournaments.calc.drives.prizes import SidePrizes, award_prizes
from tournaments.calc.drives.standings import Played, Score, ranks, score, shown

EUCHRE, CRIBBAGE = PRESETS["euchre"], PRESETS["cribbage"]
HEARTS = replace(CRIBBAGE, name="Hearts", size=4, low_wins=True, rank_by=EUCHRE.rank_by)
PRIZED = SidePrizes(most_counted=200, best_game=101, lowest=100, draw=50)
THREE_GAMES = Played(games=3, wins=2, points=25, against=36)


def test_a_bye_earns_the_players_exact_average():
    night = score(EUCHRE, THREE_GAMES, byes=1)
    assert (night.points, night.wins, night.spread) == tuple(Fraction(n, 3) for n in (100, 8, 28))
    assert score(EUCHRE, Played(), byes=1).points == 0


def test_a_fixed_bye_still_earns_a_share_of_a_win():
    night = score(replace(EUCHRE, bye_points=6), THREE_GAMES, byes=2)
    assert (night.points, night.wins) == (37, Fraction(10, 3))


def test_without_partners_spread_is_against_the_opponents_mean_and_low_reverses_it():
    assert score(HEARTS, Played(games=1, points=2, against=24)).spread == 6


def test_a_total_from_a_card_replaces_the_sum():
    night = score(EUCHRE, THREE_GAMES, card_total=24)
    assert (night.points, night.difference) == (24, -1)


def test_a_figure_has_a_decimal_only_where_it_is_not_whole():
    figures = [Fraction(9000), Fraction(100, 3), Fraction(-5, 4), Fraction(801, 100)]
    assert list(map(shown, figures)) == ["9,000", "33.3", "−1.3", "8.0"]


def test_each_way_of_ranking():
    scores = {
        "A": Score(50, 2, 9),
        "B": Score(50, 3, 1),
        "C": Score(40, 3, 5),
        "D": Score(50, 2, 0),
    }
    assert ranks(EUCHRE, scores) == {"B": 1, "A": 2, "D": 2, "C": 4}
    assert list(ranks(CRIBBAGE, scores)) == ["C", "B", "A", "D"]
    assert list(ranks(HEARTS, scores | {"E": Score(0, missed=True)})) == ["C", "B", "A", "D", "E"]


FIVE = {
    1: Score(70, count=4, best=14),
    2: Score(60, count=3, best=12),
    3: Score(60, count=0, best=14),
    4: Score(50, count=1, best=11),
    5: Score(45, count=0, best=13),
    6: Score(40, count=0, best=9),
    7: Score(8, count=0, best=8, missed=True),
    8: Score(55, count=0, best=9),
}


def test_tied_prizes_are_pooled_and_a_latecomer_is_not_the_lowest():
    assert [prize[:3] for prize in award_prizes(EUCHRE, [500, 301], PRIZED, FIVE, [1, 8])] == [
        ("1st place", 1, 500),
        ("2nd place, tied", 2, 151),
        ("2nd place, tied", 3, 150),
        ("Most loners", 1, 200),
        ("Best game", 1, 51),
        ("Best game", 3, 50),
        ("Lowest score", 6, 100),
        ("The draw", 1, 50),
    ]


def test_with_one_prize_each_a_prize_passes_to_the_next_in_line():
    prizes = award_prizes(EUCHRE, [500, 300], PRIZED._replace(one_each=True), FIVE, [1, 6, 8])
    assert [prize.person for prize in prizes] == [1, 2, 3, 4, 5, 6, 8]


def test_where_low_wins_someone_who_missed_a_game_takes_no_place():
    scores = {1: Score(3, missed=True), 2: Score(30), 3: Score(40)}
    prizes = award_prizes(HEARTS, [300, 200, 100], SidePrizes(lowest=10), scores)
    assert [prize[:2] for prize in prizes] == [
        ("1st place", 2),
        ("2nd place", 3),
        ("Highest score", 3),
    ]


def test_every_cent_on_offer_is_given_out():
    random = Random(1)
    for players in range(4, 101):
        scores = {
            p: Score(random.randint(0, 9), count=random.randint(1, 3), best=random.randint(0, 3))
            for p in range(players)
        }
        by_place = [random.randint(1, 999) for _ in range(3)]
        prizes = award_prizes(EUCHRE, by_place, PRIZED, scores, list(scores))
        assert sum(p.cents for p in prizes) == sum(by_place) + sum(PRIZED)


@pytest.mark.parametrize(
    ("numbers", "far"),
    [
        ([9, 6, 7, 11, 4, 8, 12, 5, 88, 7], {88}),
        ([150, 161, 15, 158, 149, 1660, 171, 143], {15, 1660}),
        ([121, 121, 121, 118, 121, 87, 121, 104], set()),
        ([0, 13, 6, 7, 6, 7, 7, 6], set()),
        ([2350, 4100, 890, 5230, 3300, 2780, 6100, 1500], set()),
        ([156, 149, 1610, 158], {1610}),
        ([5, 500], set()),
    ],
)
def test_a_slip_stands_out_and_an_ordinary_night_does_not(numbers, far):
    assert far_from_the_rest(numbers) == far
