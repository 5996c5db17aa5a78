from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cardplay.pass_the_trash import next_entry
from games.cardplay.pass_the_trash.computer import advise
from games.cardplay.pass_the_trash.round import Move, Round, cut
from games.cards import DECK, Card
from games.entries import Left
from games.pass_the_trash import Cards, Low, Match, PassTheTrash
from games.refusal import Refusal

KEEP, SWAP, HIT = Move


def table(**rules):
    return PassTheTrash.start(["Ada", "Ben", "Cy", "Di"], rules, first_dealer="Di")


def dealt(top, game=None):
    """Ada gets the first card and Di, the dealer, the fourth. A fifth is the hit."""
    cards = [Card.read(text) for text in top.split()]
    return Round.deal(game or table(), cards + [card for card in DECK if card not in cards])


def played(round_, *moves):
    for move in moves:
        round_ = round_.play(round_.turn, move)
    return round_


def held(round_):
    return " ".join(str(card) for card in round_.held.values())


def test_the_cut_puts_the_top_of_the_deck_underneath():
    assert cut(DECK, 10) == [*DECK[10:], *DECK[:10]]


def test_everyone_still_in_gets_one_card():
    round_ = dealt("2S 3S 4S 5S", table().take(Left("Ben")))
    assert list(round_.held) == ["Ada", "Cy", "Di"]
    assert held(round_) == "2S 3S 4S"


def test_a_king_is_shown_at_once():
    assert dealt("2S KS 4S 5S").seen_by("Di").kings == {"Ben": Card("K", "S")}


def test_turns_go_left_from_the_dealers_left_and_the_dealer_goes_last():
    round_ = played(dealt("2S 3S 4S 5S"), KEEP, KEEP, KEEP, KEEP)
    assert [turn.player for turn in round_.turns] == ["Ada", "Ben", "Cy", "Di"]
    assert round_.turn is None


def test_turns_go_down_the_seats_where_seat_2_is_on_the_right():
    assert dealt("2S 3S 4S 5S", table(seat_2_is_on="right")).waiting == ("Cy", "Ben", "Ada", "Di")


def test_keeping_changes_no_card():
    assert held(played(dealt("2S 3S 4S 5S"), KEEP)) == "2S 3S 4S 5S"


def test_a_swap_is_with_the_neighbor_on_the_left():
    assert held(played(dealt("2S 3S 4S 5S"), SWAP)) == "3S 2S 4S 5S"


def test_a_king_blocks_the_swap_and_the_turn_skips_past_it():
    round_ = played(dealt("2S KS 4S 5S"), SWAP)
    assert (held(round_), round_.turns[-1].blocked, round_.turn) == ("2S KS 4S 5S", True, "Cy")


def test_whoever_is_dealt_a_king_keeps_it_and_has_no_turn():
    assert dealt("KS 3S 4S KH").waiting == ("Ben", "Cy")


def test_the_player_on_the_dealers_right_may_swap_with_the_dealer():
    assert held(played(dealt("2S 3S 4S 5S"), KEEP, KEEP, SWAP)) == "2S 3S 5S 4S"


@pytest.mark.parametrize("hit", ["AH", "9H", "KH"])
def test_the_dealers_hit_is_the_top_card_and_stands_whatever_it_is(hit):
    round_ = played(dealt(f"2S 3S 4S 5S {hit}"), KEEP, KEEP, KEEP, HIT)
    assert (held(round_), round_.turn) == (f"2S 3S 4S {hit}", None)


def test_only_the_dealer_may_hit_and_the_dealer_may_not_swap():
    with pytest.raises(Refusal, match="dealer may keep or take a hit"):
        played(dealt("2S 3S 4S 5S"), HIT)
    with pytest.raises(Refusal, match="dealer may keep or take a hit"):
        played(dealt("2S 3S 4S 5S"), KEEP, KEEP, KEEP, SWAP)


def test_cards_are_not_shown_before_the_last_turn():
    with pytest.raises(Refusal, match="only after the last turn"):
        played(dealt("2S 3S 4S 5S"), KEEP, KEEP, KEEP).showdown()


def test_ace_is_lowest():
    assert played(dealt("2S AS QS 5S"), *[KEEP] * 4).showdown().losers == ("Ben",)


def test_suits_do_not_count_so_all_who_tie_for_lowest_lose():
    assert played(dealt("3S 9S 3H 5S"), *[KEEP] * 4).showdown().losers == ("Ada", "Cy")


def test_four_kings_go_straight_to_a_showdown_that_nobody_loses():
    assert dealt("KS KH KD KC").showdown().losers == ()


@given(st.integers(2, 12), st.randoms(use_true_random=True))
def test_52_distinct_cards_are_accounted_for_and_no_illegal_move_is_accepted(size, random):
    game = PassTheTrash.start([str(seat) for seat in range(size)])
    round_ = Round.shuffle(game, random)
    while True:
        thrown = sum(turn.move == Move.HIT for turn in round_.turns)
        left = [*round_.held.values(), *round_.deck]
        assert len(left) == len(set(left) & set(DECK)) == len(DECK) - thrown
        gone = {turn.player for turn in round_.turns}
        due = [p for p in round_.order if p not in gone and round_.dealt[p].rank != "K"][:1]
        legal = [(p, move) for p in due for move in (KEEP, HIT if p == game.dealer else SWAP)]
        for attempt in {(p, move) for p in game.players for move in Move} - set(legal):
            with pytest.raises(Refusal):
                round_.play(*attempt)
        if not legal:
            break
        round_ = round_.play(*random.choice(legal))


def test_a_seat_knows_the_same_whatever_the_cards_it_has_not_seen():
    one, other = (played(dealt(top), SWAP) for top in ("2S 7S 4S 5S 6S", "2S 7S QH AD KC"))
    assert one.seen_by("Ben") == other.seen_by("Ben")


def test_the_advice_is_to_keep_a_low_card_when_a_lower_one_was_taken_from_you():
    move, reason = advise(played(dealt("2S AS 9S 9H"), SWAP).seen_by("Ben"))
    assert move == KEEP
    assert "took your Ace" in reason


def test_the_advice_is_to_pass_an_ace_and_to_keep_a_queen():
    assert advise(dealt("AS 7S 9S 9H").seen_by("Ada")).move == SWAP
    assert advise(dealt("QS 7S 9S 9H").seen_by("Ada")).move == KEEP


def test_a_dealer_facing_nothing_but_kings_hits_even_on_a_queen():
    assert advise(dealt("KS KH KD QS").seen_by("Di")).move == HIT


def rounds_lost(size, choose):
    """The same 1,200 deals for any way of choosing, from each seat in turn."""
    game, random, lost = PassTheTrash.start([str(seat) for seat in range(size)]), Random(7), 0
    for number in range(1200):
        round_, me = Round.shuffle(game, random), game.players[number % size]
        while player := round_.turn:
            advised = advise(round_.seen_by(player)).move
            round_ = round_.play(player, choose(advised, round_) if player == me else advised)
        lost += me in round_.showdown().losers
    return lost


@pytest.mark.parametrize("size", [2, 4, 8])
def test_the_advice_loses_fewer_rounds_than_always_keeping_or_always_swapping(size):
    following = rounds_lost(size, lambda advised, round_: advised)
    assert following < 0.9 * rounds_lost(size, lambda advised, round_: KEEP)
    assert following < 0.9 * rounds_lost(size, lambda advised, round_: round_.moves()[1])


def test_computer_players_finish_a_game_and_the_same_seed_gives_the_same_one():
    def whole(seed):
        game, random = table(), Random(seed)
        while not game.outcome:
            game = game.take(next_entry(game, random))
        return game

    assert whole(1) == whole(1) != whole(2)


def test_the_cards_are_recorded_only_for_a_round_that_nobody_loses():
    game, random = table().take(Match({"Ada": 0, "Ben": 0})), Random(1)
    entries = [next_entry(game, random) for _ in range(100)]
    assert {type(entry) for entry in entries} == {Low, Cards}
    for entry in entries:
        assert isinstance(entry, Cards) == (game.take(entry).outcome is None)
