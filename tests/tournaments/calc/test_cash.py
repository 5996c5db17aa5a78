from hypothesis import given
from hypothesis import strategies as st

from games.words import CURRENCIES
from tournaments.calc.cash import cash_box, in_words


def test_a_dime_club_pays_in_dimes_and_bills():
    box = cash_box([30, 180, 620], "dollar", coin=10)
    assert in_words(box, "dollar") == ["one $5 bill", "two $1 bills", "13 dimes"]
    assert in_words({100: 14}, "dollar") == ["14 of the $1 bills"]


def test_each_person_gets_their_own_coins():
    assert cash_box([50, 50], "dollar", coin=25) == {25: 4}


def test_pounds_come_in_their_own_pieces():
    box = cash_box([270], "pound", coin=10)
    assert in_words(box, "pound") == ["one £2 coin", "one 50p coin", "one 20p coin"]


@given(st.lists(st.integers(0, 9999)), st.sampled_from(list(CURRENCIES)), st.integers(1, 200))
def test_the_box_holds_exactly_what_is_to_be_paid(amounts, currency, coin):
    box = cash_box(amounts, currency, coin)
    assert sum(piece * number for piece, number in box.items()) == sum(amounts)
