import pytest

from games.display import Duty
from games.entries import Dealer, Left
from games.oh_hell import Bids, OhHell, Tricks
from tests.games.cast import by_seat, duties, play, refusal, sit


def table(players, **rules):
    return sit(OhHell, players, **rules)


def three_cards_each(players=3, **rules):
    return table(players, order="down-up", max_cards=3, **rules)


def bids(*numbers):
    return Bids(by_seat(*numbers))


def tricks(*numbers):
    return Tricks(by_seat(*numbers))


@pytest.mark.parametrize(("players", "hands"), [(3, 17), (4, 13), (5, 10), (6, 8), (7, 7), (10, 5)])
def test_hands_grow_until_the_deck_cannot_give_everyone_one_more(players, hands):
    assert table(players).hand_sizes == list(range(1, hands + 1))


@pytest.mark.parametrize(
    ("order", "sizes"),
    [("up", [1, 2, 3]), ("up-down", [1, 2, 3, 2, 1]), ("down-up", [3, 2, 1, 2, 3])],
)
def test_the_turning_hand_is_played_once(order, sizes):
    assert table(4, order=order, max_cards=3).hand_sizes == sizes


def test_a_cap_above_what_the_deck_allows_changes_nothing():
    assert table(10, max_cards=9).hand_sizes == [1, 2, 3, 4, 5]


def test_with_no_card_left_there_are_no_trumps():
    state = table(4, order="down-up")
    assert state.duties()[0] == Duty("Dealer", "Ada", "13 cards each, no trumps")
    assert state.take(Left("Dot")).duties()[0].note == "13 cards each"


def test_the_dealers_left_bids_first_and_leads():
    assert duties(table(3)) == {"Dealer": "Ada", "Bids first": "Ben"}
    assert duties(table(3).take(bids(0, 0, 0))) == {"Dealer": "Ada", "Leads": "Ben"}


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [
        ("basic", (12, 1, 0, 10)),
        ("exact-only", (12, 0, 0, 10)),
        ("penalty", (12, -1, -3, 10)),
        ("flat", (10, 0, 0, 10)),
    ],
)
def test_each_way_of_scoring(scoring, scores):
    state = play(three_cards_each(4, scoring=scoring), bids(2, 0, 3, 0), tricks(2, 1, 0, 0))
    assert state.scores == by_seat(*scores)
    assert state.news.sentence == "Ada and Dot made their bid."


def test_bids_and_tricks_take_turns():
    assert "can't take “tricks”" in refusal(table(3), tricks(1, 0, 0))
    assert "can't take “bids”" in refusal(table(3).take(bids(0, 0, 0)), bids(0, 0, 0))


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        (bids(1, 1), "There is no bid for Cy."),
        (bids(4, 0, 0), "Ada can bid from 0 to 3 in this hand, not 4."),
        (bids(0, -1, 0), "Ben can bid from 0 to 3 in this hand, not -1."),
        (bids(1, 2, 0), "The bids may not add up to 3, so Ada, the dealer, can't bid 1."),
    ],
)
def test_impossible_bids_are_refused(entry, sentence):
    assert refusal(three_cards_each(hook=True), entry) == sentence


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        (tricks(3, 0), "There is no number of tricks for Cy."),
        (tricks(3, 1, -1), "Cy can take from 0 to 3 in this hand, not -1."),
        (tricks(1, 1, 0), "The tricks add up to 2, but they must add up to 3."),
    ],
)
def test_impossible_tricks_are_refused(entry, sentence):
    assert refusal(three_cards_each().take(bids(1, 1, 1)), entry) == sentence


def test_the_hook_forbids_one_bid_once_the_others_have_bid():
    state = three_cards_each(hook=True)
    assert state.forbidden_bid({"Ben": 1, "Cy": 2}) == 0
    assert state.forbidden_bid({"Ben": 1}) is None
    assert state.forbidden_bid({"Ben": 2, "Cy": 2}) is None
    assert three_cards_each().forbidden_bid({"Ben": 1, "Cy": 2}) is None


def test_when_a_player_leaves_the_sizes_stay_and_a_hand_that_was_bid_is_dealt_again():
    state = play(table(5), bids(0, 0, 0, 0, 1), Left("Eli"))
    assert (state.expects()[0], state.caption) == (Bids, "Hand 1 of 10")
    assert state.news.sentence == "Eli left the game. Deal this hand again."


def test_putting_the_dealer_right_keeps_the_bids():
    state = play(table(3), bids(1, 0, 0), Dealer("Cy"), tricks(1, 0, 0))
    assert (state.last_dealer, state.dealer) == ("Cy", "Ada")


def test_the_score_sheet_keeps_each_hand_and_the_running_totals():
    state = play(table(3), bids(1, 0, 1), tricks(1, 0, 0), bids(0, 1, 2), tricks(0, 2, 0))
    second = state.scored[1]
    assert (second.title, second.notes["Ben"]) == ("Hand 2", "bid 1, took 2")
    assert (second.points, second.totals) == (by_seat(10, 2, 0), by_seat(21, 12, 0))
