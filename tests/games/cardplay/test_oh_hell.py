from random import Random

import pytest

from games.cardplay.oh_hell import deal, play_out, playable, taker
from games.cards import Card


def cards(text):
    return [Card.read(each) for each in text.split()]


@pytest.mark.parametrize(
    ("trick", "trumps", "card"),
    [
        ("KS AS 2S", "H", "AS"),
        ("AS 2H 3H", "H", "3H"),
        ("2S AD AC", "H", "2S"),
        ("2S AH", None, "2S"),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_takes_the_trick(trick, trumps, card):
    assert taker(cards(trick), trumps) == Card.read(card)


def test_players_follow_suit_if_they_can():
    assert playable(cards("2S AH 9S"), cards("KS 2H")) == cards("2S 9S")
    assert playable(cards("2D AH"), cards("KS")) == cards("2D AH")


def test_whoever_takes_a_trick_leads_next():
    hands = {"Ada": cards("KS AH"), "Ben": cards("2C 2D")}
    assert play_out(hands, {"Ada": 2, "Ben": 2}, "C") == {"Ada": 0, "Ben": 2}


def test_there_are_trumps_only_if_a_card_is_left_to_turn_up():
    assert deal(4, 13, Random(1)).trumps is None
    assert deal(3, 17, Random(1)).trumps is not None
