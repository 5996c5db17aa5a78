"""Someone checked in who never came, and someone dealt in who wasn't listed."""

import pytest

from games.entries import Left
from games.oh_hell import Bids
from tests import cast
from tests.pages import rows, words_on
from tests.tournaments.views.desk.forms import at, faults, send
from tests.tournaments.views.desk.test_paper import books
from tournaments.actions.check_in import check_in
from tournaments.actions.games import start_game
from tournaments.actions.rounds import add_entries
from tournaments.calc.seating.room import Tile


def take_back(desk, night, name):
    return desk.get(f"/tonight/{night.pk}/seats/{cast.visit(night, name).pk}/take-back/")


def test_a_check_in_is_taken_back_after_games_with_a_preview_of_the_money(desk, night):
    cast.win(night, "Ben")
    add_entries(start_game(cast.table(night)).game, Left("1"))
    cast.lose(night, "Cy")
    cast.win(night, "Dot")
    start_game(cast.table(night))
    preview = take_back(desk, night, "Ada")
    assert ["The pot of game 1 at table 1", "$1.20", "$0.90"] in rows(preview)
    assert ["1st place, takes $1.20", "1st place, takes $0.90"] in [r[1:] for r in rows(preview)]
    assert books(night)["Ada"] == (60, 0)
    assert "Ada Example is no longer checked in." in send(desk, preview).text
    assert books(night) == {"Ben": (60, 90), "Cy": (60, 0), "Dot": (60, 90)}
    assert (night.visits.count(), len(cast.game(night).sittings), faults()) == (7, 3, [])


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("Ada", "Ada Example won game 1 at table 1."),
        ("Ben", "rounds of game 1 at table 1 name Ben"),
    ],
)
def test_a_check_in_that_a_game_depends_on_leads_to_that_game(desk, night, name, why):
    cast.lose(night, "Ben")
    game = cast.win(night, "Ada")
    page = take_back(desk, night, name)
    assert why in words_on(page)
    assert at(night, game=game) in page.text
    desk.post(page.request["PATH_INFO"])
    assert night.visits.count() == 8


@pytest.fixture
def joe(night):
    cast.lose(night, "Ben", "Cy")
    return check_in(night, cast.player(9), tile=Tile(1, 6))


def test_the_host_adds_someone_to_a_game_with_rounds(night, joe, tablet):
    page = tablet.get("/table/1/unlisted/")
    assert page.context["others"][0] == joe
    for _ in range(2):
        send(tablet, page, visit=joe.pk)
    replay = cast.game(night)
    assert (list(replay.state.scores.values()), replay.state.pot) == ([3, 2, 2, 3, 3], 150)
    assert (cast.win(night, "Joe").sittings[-1].payout, faults()) == (150, [])


def test_the_desk_adds_someone_to_a_finished_game_and_is_asked_who_won(desk, night, joe):
    first = cast.lose(night, *["Ben", "Cy"] * 3, *["Dot"] * 4)
    cast.win(night, "Ben")
    preview = send(desk, desk.get(at(night, game=first) + "add-player/"), visit=joe.pk)
    assert "leaves the game unfinished" in preview.text
    preview = send(desk, preview, **{"ended-by": "1"})
    assert ["The pot", "$1.20", "$1.50"] in rows(preview)
    send(desk, preview, confirm=1)
    assert (books(night)["Ada"], books(night)["Joe"], faults()) == ((60, 150), (60, 0), [])


def test_in_a_game_for_points_their_hands_so_far_are_zeros(desk):
    night = cast.playing_night(3, game="oh-hell")
    replay = add_entries(cast.game(night).game, Bids({"1": 1, "2": 1, "3": 1}))
    joe = check_in(night, cast.player(9))
    preview = send(desk, desk.get(at(night, game=replay) + "add-player/"), visit=joe.pk)
    assert "go in as 0" in preview.text
    send(desk, preview, confirm=1)
    assert list(cast.game(night).steps[0].entry.bids.values()) == [1, 1, 1, 0]


def test_someone_still_playing_elsewhere_is_not_added(desk, night, joe):
    cast.lose(night, "Fay", at=2)
    page = desk.get(at(night, game=cast.game(night)) + "add-player/")
    assert "now playing at table 2" in send(desk, page, visit=cast.visit(night, "Eli").pk).text
    assert "Choose one of the names." in send(desk, page, visit="nobody").text
