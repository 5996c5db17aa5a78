import pytest

from games.entries import Left
from games.knock_rummy import Knock, KnockRummy
from games.rummy import Rummy, WentOut
from tests.games.cast import by_seat, play, refusal, sit


def knock(player, *counts):
    return Knock(player, by_seat(*counts))


@pytest.mark.parametrize("game", [Rummy, KnockRummy])
@pytest.mark.parametrize(("players", "cards"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_the_cards_dealt_follow_the_number_of_players(game, players, cards):
    assert sit(game, players).duties()[0].note == f"{cards} cards each"


def test_the_cards_dealt_stay_the_same_after_someone_leaves():
    assert sit(Rummy, 3).take(Left("Cy")).hand_size == 7


def test_with_more_than_two_the_deal_moves_left():
    assert sit(Rummy, 3).take(WentOut("Cy", by_seat(1, 1))).dealer == "Ben"


def test_the_winner_deals_once_just_two_are_still_in():
    assert play(sit(KnockRummy, 3), Left("Cy"), knock("Ben", 5, 5)).dealer == "Ada"


def test_going_out_scores_the_other_hands_and_they_score_nothing():
    state = sit(Rummy, 3).take(WentOut("Cy", by_seat(12, 30)))
    assert state.scores == by_seat(0, 0, 42)
    assert state.news.sentence == "Cy went out and scored 42 points."


def test_rummy_adds_up_cards_even_if_they_make_a_meld():
    state = sit(Rummy, 2).take(WentOut("Ben", {"Ada": ("AS", "2S", "3S", "10H", "QD")}, True))
    assert state.news.sentence == "Ben went rummy and scored 52 points, twice the 26 left."


def test_knock_rummy_takes_out_the_best_melds_first():
    state = sit(KnockRummy, 2).take(knock("Ada", ("AS", "2S", "3S", "4H"), 10))
    assert state.scores == by_seat(6, -6)


def test_the_game_ends_after_the_hand_in_which_someone_reaches_the_target():
    state = sit(Rummy, 2).take(WentOut("Ben", {"Ada": 99}))
    assert state.outcome is None
    assert state.take(WentOut("Ben", {"Ada": 1})).outcome.winners == ("Ben",)


def test_the_game_also_ends_after_the_clubs_number_of_hands():
    state = sit(KnockRummy, 2, hands=2).take(knock("Ada", 1, 9))
    assert state.caption == "Hand 2 of 2"
    assert state.take(knock("Ben", 3, 2)).outcome.winners == ("Ada",)


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        (
            knock("Ada", 4, 10, 21),
            "Ada knocked with 4 and was lowest. Ada gets 23 points: Ben loses 6 and Cy loses 17.",
        ),
        (
            knock("Ben", 7, 0, 12),
            "Ben went rummy, for a bonus of 25 from each player. "
            "Ben gets 69 points: Cy loses 37 and Ada loses 32.",
        ),
        (
            knock("Ada", 0, 0, 1),
            "Ada knocked with 0, but Ben tied and takes the hand. Ben gets 1 point: Cy loses 1.",
        ),
        (
            knock("Ada", 9, 0, 20),
            "Ada knocked with 9, but Ben undercut with 0, which costs Ada 10 more. "
            "Ben gets 39 points: Cy loses 20 and Ada loses 19.",
        ),
        (
            knock("Ada", 6, 6, 6),
            "Ada knocked with 6, but Ben and Cy tied and take the hand. No points change hands.",
        ),
    ],
)
def test_a_knock_is_explained(entry, sentence):
    assert sit(KnockRummy, 3).take(entry).news.sentence == sentence


def test_the_odd_point_goes_to_the_knockers_left_whichever_way_the_seats_count():
    state = sit(KnockRummy, 3, seat_2_is_on="right").take(knock("Ben", 5, 8, 5))
    assert state.scores == by_seat(7, -13, 6)


@pytest.mark.parametrize(
    ("game", "entry", "cause"),
    [
        (Rummy, WentOut("Cy", by_seat(0, 5)), "Ada must be from 1 to 70, not 0"),
        (Rummy, WentOut("Cy", by_seat((), 5)), "Ada must be from 1 to 70, not 0"),
        (Rummy, WentOut("Cy", by_seat(5)), "no count for Ben"),
        (Rummy, WentOut("Cy", by_seat(5, 5, 5)), "Cy went out, so has no cards"),
        (KnockRummy, knock("Cy", 5, 5), "no count for Cy"),
        (KnockRummy, knock("Cy", 5, 71, 5), "Ben must be from 0 to 70, not 71"),
        (KnockRummy, knock("Cy", ("QD",), ("QD",), 5), "Queen of diamonds is there twice"),
        (KnockRummy, knock("Cy", ("1X",), 5, 5), "“1X” is not a card"),
        (KnockRummy, knock("Cy", tuple(f"{n}S" for n in range(2, 10)), 5, 5), "at most 7 cards"),
    ],
)
def test_impossible_counts_are_refused(game, entry, cause):
    assert cause in refusal(sit(game, 3), entry)
