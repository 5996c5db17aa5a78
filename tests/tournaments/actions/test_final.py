from collections import Counter
from random import Random

import pytest

from games.refusal import Refusal
from tests import cast
from tournaments.actions.check_in import go_home
from tournaments.actions.final import call_off_final, set_final
from tournaments.actions.games import start_game
from tournaments.queries.final import final_table
from tournaments.queries.standings import champions


@pytest.fixture
def played(night):
    """Ada and Eli have each won a game, and the other six are level."""
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    return night


def seated(table):
    return {visit.player.name.split()[0] for visit in table.visits.all()}


def test_the_top_of_the_standings_meet_and_the_winner_is_champion(played):
    table = set_final(played, 2)
    assert seated(table) == {"Ada", "Eli"}
    assert len(start_game(cast.table(played, 3 - table.number)).sittings) == 6
    cast.win(played, "Eli", at=table.number)
    assert champions(played) == ["Eli Example"]
    with pytest.raises(Refusal, match="already has a final"):
        set_final(played, 2)


def test_a_tie_at_the_cut_is_drawn_by_lot_and_marked(played):
    table = set_final(played, 4, Random(0))
    marks = Counter(played.visits.values_list("finalist", flat=True))
    assert marks == {"standing": 2, "lot": 2, "lost-lot": 4}
    assert {visit.finalist for visit in table.visits.all()} == {"standing", "lot"}


def test_someone_who_has_gone_home_is_passed_over(played):
    go_home(cast.visit(played, "Ada"))
    assert len(finalists := seated(set_final(played, 2))) == 2
    assert "Ada" not in finalists


def test_a_club_with_one_table_opens_another(club):
    night = cast.playing_night(6)
    cast.win(night, "Ada", "Ben")
    table = set_final(night, 2)
    assert (table.number, seated(table)) == (2, {"Ada", "Ben"})


def test_a_final_needs_finished_games_and_a_size_that_fits(night):
    with pytest.raises(Refusal, match="Too few"):
        set_final(night, 2)
    cast.win(night, "Ada")
    with pytest.raises(Refusal, match="2 to 4 players"):
        set_final(night, 5)


def test_a_final_can_be_called_off_until_it_has_begun(played):
    start_game(table := set_final(played, 2))
    call_off_final(played)
    assert final_table(played) is None
    cast.win(played, "Ada", at=table.number)
    assert champions(played) == []
    cast.lose(played, "Ada", at=start_game(set_final(played, 2)).game.table.number)
    with pytest.raises(Refusal, match="has begun"):
        call_off_final(played)
