"""What happens at a table that the desk must not lose sight of."""

from tests import cast
from tournaments.actions.final import set_final
from tournaments.actions.nights import call_last_game
from tournaments.models import Presence


def post(tablet, path, **fields):
    blank = tablet.get("/table/1/").context["post"]
    return tablet.post(f"/table/1/{path}/", blank | fields, headers={"hx-request": "true"})


def test_someone_who_leaves_a_game_is_not_dealt_into_the_next(desk, night, tablet):
    post(tablet, "record", kind="left", players="4")
    post(tablet, "undo")
    assert cast.visit(night, "Dot").presence == Presence.PLAYING
    post(tablet, "record", kind="left", players="4")
    assert "Sitting out: Dot Example" in desk.get(f"/tonight/{night.pk}/play/").text
    over = post(tablet, "record", kind="winner", players="1")
    assert [each.short for each in over.context["people"] if each.sits_out] == ["Dot"]


def test_a_final_is_pointed_out_until_it_is_played_and_is_offered_once(desk, night, tablet):
    cast.win(night, "Ada", "Ben")
    set_final(night, 2)
    call_last_game(night)
    close = f"/tonight/{night.pk}/close/"
    assert "The final at table 1 has not been played" in desk.get(close).text
    tablet.post("/table/1/start/")
    assert "Which game is table 1 on?" in desk.get(close).text
    assert "That was the last game" in post(tablet, "record", kind="winner", players="1").text
    assert "has not been played" not in desk.get(close).text
