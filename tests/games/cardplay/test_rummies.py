from random import Random

import pytest

from games.cardplay.rummies import Deal, play_knock_rummy, play_rummy
from games.cards import DECK, Card
from games.melds import is_meld
from games.rummy import Rummy
from tests.games.cast import sit


@pytest.mark.parametrize("play_hand", [play_rummy, play_knock_rummy])
@pytest.mark.parametrize("players", Rummy.table_sizes)
def test_a_hand_keeps_every_card_and_lays_down_only_melds(play_hand, players):
    for seed in range(10):
        deal = Deal(sit(Rummy, players), Random(seed))
        play_hand(deal)
        piles = [deal.stock, deal.discards, *deal.hands.values(), *deal.melds]
        assert sorted(card for pile in piles for card in pile) == sorted(DECK)
        assert all(map(is_meld, deal.melds))


def test_an_empty_stock_is_replaced_by_the_discards_turned_over_unshuffled():
    deal = Deal(sit(Rummy, 2), Random(1))
    first, second, third = map(Card.read, ["2S", "9H", "KD"])
    deal.stock, deal.discards = [], [first, second, third]
    assert [deal.draw([]), *deal.stock[::-1]] == [first, second, third]
