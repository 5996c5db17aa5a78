from games.damn import Damn, Finished
from games.display import Line, Status
from games.entries import Dealer, Left, Stop, Winner
from tests.games.cast import by_seat, play, refusal, sit


def test_a_player_with_no_cards_drops_out():
    state = sit(Damn, 4).take(Finished("Cy"))
    assert (state.line("Cy"), state.rounds) == (Line(Status.OUT, "1st out"), 1)
    assert refusal(state, Finished("Cy")) == "Cy is already out."


def test_the_first_one_out_wins_and_the_last_is_named_the_loser():
    state = play(sit(Damn, 3), Finished("Cy"), Finished("Ada"))
    assert state.news.sentence == (
        "Ada got rid of their cards and is 2nd out. Ben is left holding cards and loses. Cy wins."
    )


def test_only_a_dealer_entry_changes_the_dealer():
    assert sit(Damn, 4).take(Finished("Ada")).dealer == "Ada"
    assert sit(Damn, 4).take(Left("Ada")).dealer == "Ada"
    assert sit(Damn, 4).take(Dealer("Cy")).dealer == "Cy"


def test_a_winner_entry_gives_the_best_place_still_open():
    outcome = play(sit(Damn, 4), Finished("Dot"), Winner(("Ben",))).outcome
    assert (outcome.places, outcome.winners) == (by_seat(3, 2, 3, 1), ("Dot",))


def test_the_first_one_out_still_wins_a_stopped_game():
    outcome = play(sit(Damn, 3), Finished("Ben"), Stop()).outcome
    assert (outcome.places, outcome.winners) == (by_seat(2, 1, 2), ("Ben",))


def test_one_of_the_last_two_leaving_ends_the_game():
    assert play(sit(Damn, 3), Finished("Ben"), Left("Ada")).outcome.places == by_seat(3, 1, 2)
