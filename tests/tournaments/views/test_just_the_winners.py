"""A table that taps only each game's winner."""

from tests import cast
from tests.tournaments.views.test_outboxes import played
from tournaments.actions import games
from tournaments.actions.check_in import go_home
from tournaments.models import Group


def test_a_club_that_taps_just_the_winners_goes_straight_on_with_plain_forms_too(night, tablet):
    Group.objects.update(just_winners=True)
    for _ in range(2):
        page = tablet.get("/table/1/")
        assert "Who won?" in page.text
        tablet.post("/table/1/record/", page.context["post"] | {"kind": "winner", "players": "2"})
    assert played(night) == [("ABCD", 1, "B"), ("ABCD", 1, "B"), ("ABCD", 0, "")]
    tablet.post("/table/1/just-winners/", {"stop": "1"})
    assert "Who had the low card?" in tablet.get("/table/1/").text


def test_just_the_winners_waits_between_games_only_while_someone_could_come_back_in(night, tablet):
    def win():
        post = tablet.get("/table/1/").context["post"] | {"kind": "winner", "players": "2"}
        return tablet.post("/table/1/record/", post, follow=True).text

    Group.objects.update(just_winners=True)
    dot = cast.visit(night, "Dot")
    games.excuse(cast.table(night), cast.game(night).game.key, "4", "Tablet")
    assert "Start game 2" in win()
    tablet.post("/table/1/start/", {"was-out": dot.pk})
    assert "Who won?" in win()
    games.excuse(cast.table(night), cast.game(night).game.key, "4", "Tablet")
    go_home(dot)
    assert "Who won?" in win()
    assert [players for players, _, _ in played(night)] == ["ABC", "ABCD", "ABC", "ABC"]
