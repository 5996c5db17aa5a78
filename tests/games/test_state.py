"""Money and the entries that all games share."""

import pytest

from games.entries import Cancel, Dealer, Left, Stop, Winner, renamed
from games.oh_hell import OhHell
from games.outcome import Ending
from games.rummy import Rummy, WentOut
from tests.games.cast import by_seat, play, refusal, sit


def test_a_dollar_in_dimes_is_split_40_30_30_from_the_lowest_seat():
    outcome = sit(Rummy, 5, coins=2).take(Winner(("Eli", "Dot", "Ben"))).outcome
    assert outcome.payouts == {"Ben": 40, "Dot": 30, "Eli": 30}
    assert outcome.places == by_seat(4, 1, 4, 1, 1)


def test_the_centre_takes_at_most_the_pot():
    outcome = sit(Rummy, 2, centre_share=500).take(Winner(("Ada",))).outcome
    assert (outcome.centre, outcome.payouts) == (60, {"Ada": 0})


def test_a_game_for_chips_moves_no_money():
    outcome = sit(Rummy, 2, coin=0, centre_share=25).take(Winner(("Ada",))).outcome
    assert (outcome.centre, outcome.payouts, outcome.winners) == (0, {}, ("Ada",))


def test_a_stopped_game_is_won_by_a_sole_leader():
    outcome = play(sit(Rummy, 2), WentOut("Ben", {"Ada": 5}), Stop()).outcome
    assert (outcome.ending, outcome.winners) == (Ending.STOPPED, ("Ben",))


def test_equal_leaders_of_a_stopped_game_split_the_pot_but_have_not_won():
    state = sit(Rummy, 2).take(Stop())
    assert (state.outcome.winners, state.outcome.payouts) == ((), by_seat(30, 30))
    assert state.news.sentence == "The game was stopped early. Nobody wins."


def test_a_game_left_with_too_few_players_ends_as_if_stopped():
    outcome = sit(OhHell, 3).take(Left("Ben")).outcome
    assert (outcome.ending, outcome.places) == (Ending.STOPPED, by_seat(1, 3, 1))


def test_a_leaver_is_placed_last_whatever_their_score():
    state = play(sit(Rummy, 3), WentOut("Ada", {"Ben": 5, "Cy": 9}), Left("Ada"), Stop())
    assert state.outcome.places == by_seat(3, 1, 1)


def test_cancelling_gives_a_leaver_their_buy_in_too():
    assert play(sit(Rummy, 3), Left("Cy"), Cancel()).outcome.payouts == by_seat(30, 30, 30)


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        (Dealer("Cy"), "Cy has left the game."),
        (Left("Cy"), "Cy has left the game."),
        (Winner(()), "Choose who won."),
        (Winner(("Ada", "Ada")), "Ada is listed twice."),
        (Winner(("Zed",)), "Zed is not in this game."),
    ],
)
def test_a_shared_entry_must_name_players_who_are_in(entry, sentence):
    assert refusal(sit(Rummy, 3).take(Left("Cy")), entry) == sentence


def test_renaming_changes_players_and_nothing_else():
    entry = WentOut("1", {"2": ("AS",)}, rummy=True).to_json()
    assert renamed(entry, {"1": "Ada", "2": "Ben", "AS": "Cy"}) == {
        "kind": "went-out",
        "player": "Ada",
        "counts": {"Ben": ["AS"]},
        "rummy": True,
    }
