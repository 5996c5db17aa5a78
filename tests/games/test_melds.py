from itertools import combinations
from random import Random

import pytest

from games.cards import DECK, RANKS, Card
from games.melds import best_layout, is_meld


def cards(text):
    return [Card.read(each) for each in text.split()]


def melds_by_definition(hand):
    for size in range(3, len(hand) + 1):
        for chosen in combinations(hand, size):
            ranks = sorted(RANKS.index(card.rank) for card in chosen)
            one_suit = len({card.suit for card in chosen}) == 1
            if ranks[0] == ranks[-1] or (one_suit and ranks[-1] - ranks[0] == size - 1):
                yield frozenset(chosen)


def brute_force(hand):
    """Every set of cards that melds can cover, without overlapping."""
    covered = {frozenset()}
    for meld in melds_by_definition(hand):
        covered |= {each | meld for each in covered if not each & meld}
    values = {card: min(RANKS.index(card.rank) + 1, 10) for card in hand}
    return min(sum(values[card] for card in hand if card not in each) for each in covered)


@pytest.mark.parametrize(
    ("hand", "total"),
    [
        ("AS 10H QD", 21),
        ("AS 2S 3S", 0),
        ("QS KS AS", 21),
        ("KS AS 2S", 13),
        ("7S 7H 7D 7C 8C 9C", 0),
        ("7S 7H 7C 8C 9C", 14),
        ("3C 4C 5C 6C 6H 6D", 0),
        ("", 0),
    ],
)
def test_the_lowest_count_of_a_hand(hand, total):
    assert best_layout(cards(hand)).total == total


@pytest.mark.parametrize(
    ("text", "meld"), [("4S 2S 3S", True), ("2S 3S", False), ("2S 3S 4S 4H", False)]
)
def test_a_meld_is_a_whole_set_or_run(text, meld):
    assert is_meld(cards(text)) is meld


def test_the_best_count_agrees_with_brute_force_on_random_hands():
    random = Random(6)
    for _ in range(400):
        # A few neighboring ranks make hands in which melds compete for cards.
        ranks = RANKS[random.randrange(10) :][: random.choice([4, 5, 6, 13])]
        hand = random.sample(
            [card for card in DECK if card.rank in ranks], random.choice([6, 7, 10])
        )
        layout = best_layout(hand)
        assert layout.total == brute_force(hand)
        assert sorted(sum(layout.melds, layout.unmatched)) == sorted(hand)
        assert set(map(frozenset, layout.melds)) <= set(melds_by_definition(hand))
