import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.display import Line, Status
from games.entries import Dealer, Left, Stop
from games.pass_the_trash import COMEBACK, Cards, Low, Match, PassTheTrash
from games.refusal import Refusal
from games.words import Words
from tests.games.cast import CAST, by_seat, duties, play, refusal, sit


def table(players, **rules):
    return sit(PassTheTrash, players, **rules)


def holding(*coins, **rules):
    return table(len(coins), **rules).take(Match(by_seat(*coins)))


def low(*players):
    return Low(players)


def test_the_dealers_right_cuts_and_the_dealers_left_goes_first():
    assert duties(table(4)) == {"Dealer": "Ada", "Cuts": "Dot", "Goes first": "Ben"}


def test_with_seat_2_on_the_right_the_sides_change():
    state = table(4, seat_2_is_on="right")
    assert duties(state) == {"Dealer": "Ada", "Cuts": "Ben", "Goes first": "Dot"}


def test_players_who_are_out_neither_cut_nor_go_first():
    state = table(5).take(Match({"Ada": 1, "Cy": 1, "Dot": 1}))
    assert duties(state) == {"Dealer": "Ada", "Cuts": "Dot", "Goes first": "Cy"}


def test_the_lowest_card_puts_a_dime_in_the_dish():
    state = table(3).take(Cards(by_seat("10", "9", "J")))
    assert (state.scores, state.dish) == (by_seat(3, 2, 3), 1)
    assert state.news.sentence == "Ben paid one dime."


def test_a_king_cannot_lose():
    state = table(4).take(Cards(by_seat("K", "K", "K", "K")))
    assert (state.dish, state.rounds) == (0, 1)
    assert state.news.sentence == "Everyone held a King, so nobody pays."


def test_paying_the_last_dime_is_welfare():
    state = holding(1, 3, 3).take(low("Ada"))
    assert state.line("Ada") == Line(Status.WELFARE, "On Welfare")
    assert state.news.sentence == "Ada paid their last dime and is on Welfare."


def test_a_loss_on_welfare_costs_nothing_and_puts_a_player_out():
    before = holding(3, 0, 3)
    after = before.take(low("Ben"))
    assert (after.status("Ben"), after.dish) == (Status.OUT, before.dish)


def test_in_one_tie_those_with_dimes_pay_and_those_on_welfare_go_out():
    state = holding(2, 1, 0, 3).take(low("Cy", "Ben", "Ada"))
    assert state.news.sentence == (
        "Ada paid one dime. Ben paid their last dime and is on Welfare. "
        "Cy had the low card and is out."
    )


def test_a_round_that_would_put_out_everyone_puts_out_no_one_and_says_why():
    state = holding(0, 0).take(low("Ben", "Ada"))
    assert state.still_in == ("Ada", "Ben")
    assert state.news.sentence == "Ada and Ben tied on Welfare, so nobody is out. Play again."


def test_those_who_go_out_together_share_the_better_place():
    state = play(holding(1, 0, 0, 0), low("Dot"), low("Ben", "Cy"))
    assert state.outcome.places == by_seat(1, 2, 2, 4)


def test_a_win_from_welfare_is_a_comeback():
    assert holding(0, 0).take(low("Ben")).outcome.tallies == {"Ada": {COMEBACK: 1}}
    assert holding(1, 0).take(low("Ben")).outcome.tallies == {}


@pytest.mark.parametrize("deals", [1, 2, 5])
def test_a_dealer_deals_the_clubs_number_of_rounds_even_those_without_a_loser(deals):
    state = play(table(3, deals_each=deals), *[low()] * (deals - 1))
    assert state.dealer == "Ada"
    assert state.take(low()).dealer == "Ben"


@pytest.mark.parametrize("dealt", [0, 1])
def test_a_dealer_who_goes_out_passes_the_deck_once_for_two_fresh_deals(dealt):
    state = play(holding(0, 3, 3), *[low()] * dealt, low("Ada"))
    assert (state.dealer, state.duties()[0].note) == ("Ben", "1st of 2 deals")


def test_a_player_handed_the_deal_starts_two_fresh_deals():
    state = play(table(3), low(), Dealer("Cy"), low())
    assert state.dealer == "Cy"
    assert state.take(low()).dealer == "Ada"


def test_the_game_remembers_who_dealt_its_last_round():
    assert play(holding(3, 0), low(), low("Ben")).last_dealer == "Ada"


def test_a_leaver_drops_their_dimes_in_the_dish_and_takes_the_last_open_place():
    state = play(holding(2, 3, 0, 3), low("Cy"), Left("Ada"))
    assert state.news.sentence == (
        "Ada left the game and put 2 dimes in the dish. The deck passes to Ben."
    )
    assert state.take(Left("Dot")).outcome.places == by_seat(3, 1, 4, 2)


def test_a_stopped_game_has_no_winner_and_no_centres_share():
    outcome = play(holding(0, 1, 3, 0, centre_share=20), low("Dot"), Stop()).outcome
    assert (outcome.winners, outcome.centre) == ((), 0)
    assert outcome.payouts == by_seat(30, 40, 50)


def test_two_winners_need_three_players():
    with pytest.raises(Refusal, match="3 to 12 players, not 2"):
        table(2, winners=2)


def test_with_two_winners_a_sole_survivor_wins_alone():
    assert holding(1, 0, 0, winners=2).take(low("Ben", "Cy")).outcome.winners == ("Ada",)


def test_with_two_winners_leaving_can_end_the_game():
    assert table(3, winners=2).take(Left("Ada")).outcome.payouts == {"Ben": 50, "Cy": 40}


def test_matching_the_table_is_not_a_round():
    state = table(4).take(Match({"Ada": 0, "Ben": 2}))
    assert (state.rounds, state.dish, state.behind) == (0, 10, (("Cy", "Dot"),))


def test_sentences_use_the_clubs_own_words():
    words = Words({"1": "Ada"}, "penny", "pennies", "the Parish")
    state = PassTheTrash.start(["1", "2"], {"coins": 1}, words=words).take(low("1"))
    assert state.news.sentence == "Ada paid their last penny and is on the Parish."


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (low(*CAST[:5]), "only four of each card"),
        (low(), "can't all hold Kings"),
        (low("Ada", "Ada"), "Ada is listed twice"),
        (Cards(by_seat("2", "3", "4", "5")), "no card for Eli"),
        (Cards(by_seat("2", "3", "4", "5", "1")), "“1” is not a card"),
        (Cards(by_seat(*"QQQQQ")), "only four Queens"),
        (Match({}), "At least one player"),
        (Match({"Ada": 4}), "from none to 3 dimes"),
        (Match({"Ada": -1}), "from none to 3 dimes"),
    ],
)
def test_what_cannot_happen_at_a_table_is_refused(entry, cause):
    assert cause in refusal(table(5), entry)


@given(st.data(), st.integers(3, 12), st.integers(1, 3), st.integers(1, 2))
def test_dimes_are_conserved_and_the_dealer_is_always_in(data, players, coins, winners):
    state, paid = table(players, coins=coins, winners=winners), 0
    while not state.outcome and state.rounds < 60:
        anyone = st.sampled_from(state.still_in)
        losers = data.draw(st.lists(anyone, min_size=1, max_size=4, unique=True))
        entry = data.draw(
            st.sampled_from([low(*losers)] * 8 + [Left(losers[0]), Dealer(losers[0])])
        )
        if isinstance(entry, Low):
            paid += sum(state.status(player) is Status.IN for player in losers)
        elif isinstance(entry, Left):
            paid += state.scores[entry.player]
        state = state.take(entry)
        assert state.dish == paid
        assert paid + sum(state.line(player).coins for player in state.still_in) == players * coins
        assert state.dealer in state.still_in
