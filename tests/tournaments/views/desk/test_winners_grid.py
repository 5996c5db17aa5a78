"""The grid of winners: names down, games across."""

from datetime import timedelta

import pytest

from tests import cast
from tests.pages import rows, words_on
from tests.tournaments.views.desk.forms import answer, faults
from tournaments.actions.final import set_final
from tournaments.actions.nights import close_night
from tournaments.models import Game, Group


@pytest.fixture(autouse=True)
def _books_balance(db):
    yield
    assert not faults()


def tap(desk, night, name, game, mark="", at=1):
    sent = {"cell": f"{game}-{cast.visit(night, name).pk}", "mark": mark}
    return desk.post(f"/tonight/{night.pk}/play/{at}/mark/", sent, follow=True)


def marks(page):
    """Each line of the grids, with a dot for an empty box: {"Ada": "W.W"}."""
    lines = [each for each in rows(page) if "Example" in each[0]]
    return {each[0].split()[0]: "".join(c or "." for c in each[1:]).rstrip(".") for each in lines}


def winners(night, at=1):
    games = cast.table(night, at).games.all()
    return [[s.visit.player.name.split()[0] for s in g.sittings.filter(won=True)] for g in games]


def test_one_tap_enters_each_game_and_shows_who_played_and_the_pot(desk, night):
    tap(desk, night, "Ben", 1)
    page = tap(desk, night, "Ada", 2)
    assert "Game 2 is saved. Ada won $1.20." in words_on(page)
    assert (marks(page)["Ada"], marks(page)["Ben"]) == (".W", "W")
    assert ["Played", "4", "4", "4"] in rows(page)
    assert ["Pot", "$1.20", "$1.20", "$1.20"] in rows(page)
    assert winners(night) == [["Ben"], ["Ada"]]


def test_a_ninth_game_starts_a_second_sheet(desk, night):
    for _ in range(8):
        cast.win(night, "Ada")
    page = tap(desk, night, "Ben", 9)
    headings = [[cell.split()[-1] for cell in row[1:]] for row in rows(page) if row[0] == "Game"]
    assert headings[:2] == [[str(n) for n in range(first, first + 8)] for first in (1, 9)]
    assert marks(page)["Ben"] == "W"


@pytest.mark.parametrize("second", ["Ben", "Cy"])
def test_a_second_tap_in_a_game_only_asks(desk, night, second):
    tap(desk, night, "Ben", 1)
    assert "Leave it" in tap(desk, night, second, 1).text
    assert winners(night) == [["Ben"]]


@pytest.mark.parametrize(
    ("mark", "won", "players"),
    [("won", ["Ben", "Cy"], 4), ("won-alone", ["Cy"], 4), ("absent", ["Ben"], 3)],
)
def test_an_earlier_game_is_put_right_and_saying_so_twice_is_harmless(
    desk, night, mark, won, players
):
    tap(desk, night, "Ben", 1)
    tap(desk, night, "Ada", 2)
    for _ in range(2):
        page = tap(desk, night, "Cy", 1, mark)
    assert winners(night) == [won, ["Ada"]]
    assert ["Played", str(players), "4", "4"] in rows(page)


def test_a_club_with_two_winners_taps_both(desk):
    Group.objects.update(house_rules={"pass-the-trash": {"winners": 2}})
    night = cast.playing_night(4)
    for name in ("Ada", "Cy", "Dot"):
        tap(desk, night, name, 1)
    assert winners(night) == [["Ada", "Cy"]]


def test_who_drops_out_stays_out_until_marked_as_playing(desk, night):
    tap(desk, night, "Ben", 1)
    tap(desk, night, "Ben", 2)
    tap(desk, night, "Dot", 2, "absent")
    assert marks(tap(desk, night, "Ada", 3))["Dot"] == ".–––"
    assert "Played and won" in tap(desk, night, "Dot", 4).text
    assert marks(tap(desk, night, "Dot", 3, "played"))["Dot"] == ".–"


def test_who_missed_only_the_first_game_plays_on(desk, night):
    tap(desk, night, "Ben", 1)
    assert marks(tap(desk, night, "Ada", 1, "absent"))["Ada"] == "–"


def test_undoing_a_game_that_was_never_played_leaves_nothing_to_settle(desk, night):
    tap(desk, night, "Ben", 1)
    tap(desk, night, "Ben", 2)
    tap(desk, night, "Ben", 2, "played")
    assert winners(night) == [["Ben"]]
    assert close_night(night).closed


def test_an_earlier_game_whose_winner_is_taken_back_awaits_another(desk, night):
    tap(desk, night, "Ben", 1)
    tap(desk, night, "Ada", 2)
    tap(desk, night, "Ben", 1, "played")
    assert cast.table(night).games.first().awaits_winner
    tap(desk, night, "Cy", 1)
    assert winners(night) == [["Cy"], ["Ada"]]


def test_games_that_were_dealt_keep_their_players_through_a_tap_and_its_undo(desk, night):
    leaving = f"/tonight/{night.pk}/seats/{cast.visit(night, 'Dot').pk}/?at-the-door"
    page = answer(desk, desk.post(leaving, {"do": "home", "seen": 0}), {1: (2, True)})
    assert page.redirect_chain[-1][0].endswith("/check-in/")
    tap(desk, night, "Dot", 1)
    tap(desk, night, "Ada", 2)
    tap(desk, night, "Ada", 2, "played")
    assert marks(tap(desk, night, "Dot", 2))["Dot"] == "WW–"
    assert [game.sittings.count() for game in cast.table(night).games.all()] == [4, 4]


def test_someone_from_another_table_gets_a_line(desk, night):
    tap(desk, night, "Ben", 1)
    asked = {"table": 1, "who": cast.visit(night, "Eli").pk, "ask": 1}
    page = desk.get(f"/tonight/{night.pk}/play/winners/", asked)
    assert "What did Eli Example do in game 1?" in words_on(page)
    assert "Ben won $1.50" in words_on(tap(desk, night, "Eli", 1, "played"))


def test_a_game_with_rounds_or_a_tablet_is_not_ended_by_one_tap(desk, night):
    cast.lose(night, "Ben")
    cast.paired("table", 2)
    assert "nothing was entered" in tap(desk, night, "Ada", 1).text
    page = tap(desk, night, "Eli", 1, at=2)
    assert "Enter the winner of game 1" in page.text
    assert "Its tablet is keeping the score." in page.text
    assert not Game.objects.exclude(ending="").exists()


def test_the_final_has_its_own_column(desk, night):
    tap(desk, night, "Ben", 1)
    tap(desk, night, "Eli", 1, at=2)
    set_final(night, 2, at=1)
    assert "The final is saved. Eli won" in words_on(tap(desk, night, "Eli", 2))


@pytest.mark.parametrize("cell", ["", "x-y", "9-1", "1-99999", "1-" + "9" * 30])
@pytest.mark.parametrize("mark", ["", "won", "nonsense"])
def test_a_box_that_is_not_there_changes_nothing(desk, night, cell, mark):
    sent = {"cell": cell, "mark": mark}
    assert desk.post(f"/tonight/{night.pk}/play/1/mark/", sent, follow=True).status_code == 200
    assert not Game.objects.exclude(ending="").exists()


def test_a_closed_night_shows_its_grid_and_takes_no_tap(desk, night):
    tap(desk, night, "Ben", 1)
    close_night(night)
    page = tap(desk, night, "Ada", 2)
    assert "This night is closed" in page.text
    assert marks(page)["Ben"] == "W"
    assert 'name="cell"' not in page.text


def test_a_night_from_paper_needs_only_its_date_and_who_played_at_each_table(desk, club):
    Group.objects.update(tables=1, chairs=2)
    page = desk.post("/past-nights/new/", {"day": club.today() - timedelta(days=7)}, follow=True)
    night, seen = page.context["night"], ""
    for numbers in (range(4), range(4, 7)):
        for number in numbers:
            here = page.context["here_url"]
            page = desk.post(here, {"player": cast.player(number).pk}, follow=True)
            seen += words_on(page)
        page = desk.post(f"{here}next/", follow=True)
    assert "Who played at table 3?" in words_on(page)
    assert "seat" not in seen.lower()
    desk.post(f"/tonight/{night.pk}/start/", {"even": ""})
    tap(desk, night, "Ada", 1)
    tap(desk, night, "Dot", 1, "absent")
    assert marks(tap(desk, night, "Ben", 2))["Dot"] == "–––"
    tap(desk, night, "Gus", 1, at=2)
    assert [game.sittings.count() for game in Game.objects.all()] == [3, 3, 3]
    assert close_night(night).closed
