import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.refusal import Refusal
from games.words import CURRENCIES, Words
from tournaments.calc.amounts import read_amount

POUNDS = Words(currency=CURRENCIES["pound"])


@pytest.mark.parametrize(
    "typed", [".30", "30c", "$0.30", "0,30", " 30 Cents ", "30¢", "0.3", "$ .30", "0,30 $"]
)
def test_thirty_cents_can_be_typed_many_ways(typed):
    assert read_amount(typed, Words()) == 30


@pytest.mark.parametrize(
    ("typed", "cents"), [("10p", 10), ("£2", 200), ("2 pounds", 200), ("0", 0)]
)
def test_a_club_can_play_for_pence(typed, cents):
    assert read_amount(typed, POUNDS) == cents


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("30", r"mean 30 cents or \$30.00\?"),
        ("1,000", r"mean \$1.00 or \$1,000.00\?"),
        (".30c", r"mean \$0.30\?"),
    ],
)
def test_an_ambiguous_amount_is_asked_about(typed, question):
    with pytest.raises(Refusal, match=question):
        read_amount(typed, Words())


@pytest.mark.parametrize(
    "typed", ["", ".", "$", "-1.00", "1e3", "ten", "$30c", "1.2.3", "9" * 5000]
)
def test_what_is_no_amount_gets_an_example(typed):
    with pytest.raises(Refusal, match=r"Type it like \$0.30 or 30 cents"):
        read_amount(typed, Words())


def test_another_currency_is_refused():
    with pytest.raises(Refusal, match="pounds and pence, not “\\$”"):
        read_amount("$2", POUNDS)


@given(st.integers(0, 99_999), st.sampled_from(list(CURRENCIES.values())))
def test_an_amount_reads_back_as_it_is_shown(cents, currency):
    words = Words(currency=currency)
    assert read_amount(words.amount(cents), words) == cents
    assert read_amount(words.price(cents), words) == cents
