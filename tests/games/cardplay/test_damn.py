from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cardplay.damn import computer, next_entry
from games.cardplay.damn.computer import advise
from games.cardplay.damn.deal import Act, Deal, Holding, Move, fits
from games.cards import DECK, RANKS, Card, height, shuffled
from games.damn import Damn
from games.entries import Stop
from games.refusal import Refusal

PLAYERS = ("Ada", "Ben", "Cy", "Di")


def cards(text):
    return tuple(Card.read(each) for each in text.split())


def adas_turn(hand="", support="", random="", pile="7S", deck="", others=("Ben", "Cy")):
    holdings = dict.fromkeys(others, Holding(cards("QC"), (), ()))
    holdings["Ada"] = Holding(cards(hand), cards(support), cards(random))
    return Deal(("Ada", *others), holdings, cards(deck), cards(pile))


def ada(deal, act, card=None):
    return deal.play("Ada", Move(act, card and Card.read(card)), Random(1))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_everyone_gets_twelve_cards_in_three_piles_of_four(size):
    deal = Deal.start(PLAYERS[:size], DECK)
    assert [list(map(len, held)) for held in deal.holdings.values()] == [[4, 4, 4, 0]] * size


def test_the_top_of_the_central_deck_is_turned_up_to_start_the_play_pile():
    deal = Deal.start(PLAYERS, DECK)
    assert (deal.pile, deal.deck) == (DECK[48:49], DECK[49:])


def test_play_goes_clockwise():
    assert ada(adas_turn("8H 2H"), Act.PLAY, "8H").order == ("Ben", "Cy", "Ada")


@pytest.mark.parametrize(
    ("top", "fitting"), [("7S", ["6", "8"]), ("KS", ["A", "Q"]), ("AS", ["2", "K"])]
)
def test_a_card_fits_one_rank_above_or_below_and_king_ace_and_2_wrap_around(top, fitting):
    assert [rank for rank in RANKS if fits(Card(rank, "H"), Card.read(top))] == fitting


def test_any_card_fits_an_empty_pile():
    assert all(fits(card, None) for card in DECK)


def test_after_playing_from_the_hand_a_player_draws_from_the_central_deck():
    after = ada(adas_turn("8H 2H", "3H", deck="JD 4D"), Act.PLAY, "8H")
    assert after.holdings["Ada"] == Holding(cards("2H JD"), cards("3H"), ())
    assert (after.pile, after.deck) == (cards("8H 7S"), cards("4D"))


def test_once_the_deck_is_gone_a_player_draws_from_their_support_pile():
    after = ada(adas_turn("8H 2H", "3H 4H"), Act.PLAY, "8H")
    assert after.holdings["Ada"] == Holding(cards("2H 3H"), cards("4H"), ())


def test_a_support_card_that_fits_is_played_and_nothing_is_drawn():
    after = ada(adas_turn("8H", "6H 4H", deck="JD"), Act.SUPPORT)
    assert after.holdings["Ada"] == Holding(cards("8H"), cards("4H"), ())
    assert after.pile == cards("6H 7S")


def test_a_turned_up_card_that_does_not_fit_is_taken_with_the_pile():
    after = ada(adas_turn("2H", "JH 4H", pile="7S 8S"), Act.SUPPORT)
    assert sorted(after.holdings["Ada"].support) == sorted(cards("JH 4H 7S 8S"))
    assert (after.pile, after.turn) == ((), "Ben")


def test_a_player_who_plays_nothing_shuffles_the_pile_into_their_support_pile():
    pile = "7S 8S 9S 10S JS QS"
    support = ada(adas_turn("2H", pile=pile), Act.TAKE).holdings["Ada"].support
    assert sorted(support) == sorted(cards(pile))
    assert support != cards(pile)


def test_the_random_pile_waits_until_the_hand_and_support_pile_are_gone():
    with pytest.raises(Refusal):
        ada(adas_turn("2H", random="8H"), Act.RANDOM)
    assert ada(adas_turn(random="8H 2H"), Act.RANDOM).pile == cards("8H 7S")


def test_after_a_random_card_fails_four_cards_or_fewer_become_the_hand():
    after = ada(adas_turn(random="2H 3H", pile="7S 8S 9S"), Act.RANDOM)
    assert after.holdings["Ada"] == Holding(cards("2H 7S 8S 9S"), (), cards("3H"))
    assert after.turn == "Ben"


def test_of_more_than_four_the_player_chooses_four_and_the_rest_become_the_support_pile():
    deal = ada(adas_turn(random="2H", pile="7S 8S 9S 10S JS"), Act.RANDOM)
    for card in ("JS", "2H", "8S", "9S"):
        deal = ada(deal, Act.CHOOSE, card)
    held = deal.holdings["Ada"]
    assert (held.hand, set(held.support)) == (cards("JS 2H 8S 9S"), set(cards("7S 10S")))
    assert deal.turn == "Ben"


def test_a_player_with_no_cards_at_all_drops_out():
    assert ada(adas_turn(random="8H"), Act.RANDOM).order == ("Ben", "Cy")


def test_play_ends_when_only_the_loser_holds_cards():
    after = ada(adas_turn("8H", others=("Ben",)), Act.PLAY, "8H")
    assert (after.order, after.turn, after.moves()) == (("Ben",), None, ())


def allowed(held, top):
    """The rules again, in other words than the code's."""
    if held.spread:
        return {Move(Act.CHOOSE, card) for card in held.spread}
    near = (c for c in held.hand if not top or abs(height(c.rank) - height(top.rank)) in (1, 12))
    moves = {Move(Act.PLAY, card) for card in near}
    moves |= {Move(Act.SUPPORT)} if held.support else set()
    return moves or {Move(Act.TAKE if held.hand else Act.RANDOM)}


@settings(max_examples=15)
@given(st.integers(2, 4), st.randoms(use_true_random=True))
def test_52_distinct_cards_are_accounted_for_and_no_illegal_move_is_accepted(size, random):
    deal = Deal.start(PLAYERS[:size], shuffled(random))
    for _ in range(600):
        if deal.turn is None:
            break
        held = deal.holdings[deal.turn]
        legal = allowed(held, deal.top)
        assert set(deal.moves()) == legal
        tried = {Move(act, random.choice([None, *held.hand, *held.random])) for act in Act}
        illegal = [(deal.turn, move) for move in tried - legal]
        for player, move in [*illegal, (deal.order[1], deal.moves()[0])]:
            with pytest.raises(Refusal):
                deal.play(player, move, random)
        move = random.choice([advise(deal.view()).move] * 3 + [random.choice(deal.moves())])
        deal = deal.play(deal.turn, move, random)
        in_hands = [card for held in deal.holdings.values() for pile in held for card in pile]
        assert sorted([*in_hands, *deal.deck, *deal.pile]) == sorted(DECK)


def test_a_seat_knows_the_same_whatever_the_cards_it_has_not_seen():
    one, other = adas_turn("2H", "8H", "3H", deck="4H"), adas_turn("2H", "JD", "6D", deck="KD")
    assert one.view() == other.view()


def test_the_advice_is_to_play_from_a_pair_and_keep_the_hand_varied():
    assert advise(adas_turn("6H 8H 8D KH", "3H").view()).move == Move(Act.PLAY, Card("8", "H"))


def test_computer_players_finish_a_game():
    game, random = Damn.start(PLAYERS), Random(1)
    while not game.outcome:
        game = game.take(next_entry(game, random))
    assert sorted(game.outcome.places.values()) == [1, 2, 3, 4]


def test_computer_players_stop_a_game_that_goes_on_too_long(monkeypatch):
    monkeypatch.setattr(computer, "LONGEST", 10)
    assert next_entry(Damn.start(PLAYERS), Random(1)) == Stop()
