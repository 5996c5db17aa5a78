import re
from datetime import timedelta

import pytest
from django.urls import reverse

from games.refusal import Refusal
from tests import cast
from tests.pages import rows, words_on
from tournaments.actions.final import set_final
from tournaments.actions.games import start_game
from tournaments.actions.log import Post
from tournaments.actions.paper import Sheet, enter_winners
from tournaments.actions.players import set_seating
from tournaments.models import Group
from tournaments.queries.final import final_table


def test_a_tie_at_the_cut_is_shown_before_and_after_the_lot(desk, screen, night):
    assert "too few of those still here" in screen("final", night)
    cast.win(night, "Ada")
    url = reverse("final", args=[night.pk])
    assert "3 players are level for 1 seat" in words_on(desk.get(url, {"size": 2}))
    seated = desk.post(url, {"size": 2}, follow=True)
    assert sorted(row[1] for row in rows(seated)[1:]) == ["By lot", "By the standings"]
    assert "not drawn in the lot" in words_on(seated)
    assert "called off" in screen("final", night, **{"call-off": ""})
    assert final_table(night) is None


def test_the_final_waits_for_a_finalist_who_is_still_playing(screen, club):
    night = cast.playing_night(4, 4)
    cast.win(night, "Ada", "Ben")
    cast.win(night, "Eli", at=2)
    start_game(cast.table(night, 2))
    cast.lose(night, "Fay", at=2)
    table = set_final(night, 3)
    assert "after the game at table 2" in screen("final", night)
    with pytest.raises(Refusal, match="The final waits for Eli Example"):
        start_game(table)
    cast.win(night, "Gus", at=2)
    cast.win(night, "Eli", at=table.number)
    assert "Eli Example won the final" in screen("play", night)


def test_a_paper_night_has_a_final_too(screen, club):
    night = cast.playing_night(4, 4, day=club.today() - timedelta(days=1))
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    screen("final", night, size=2)
    cast.win(night, "Ada", at=final_table(night).number)
    assert "Ada Example is the night’s champion." in screen("final", night)


@pytest.fixture
def fives(club):
    """Three tables of five chairs. Ada, Fay and Kay have won, and nobody is playing."""
    night = cast.playing_night(5, 5, 4)
    night.tables.update(chairs=5)
    for number, name in enumerate(("Ada", "Fay", "Kay"), 1):
        cast.win(night, name, at=number)
    return night


def test_the_final_is_offered_for_the_chairs_and_tables_there_are(desk, fives):
    offer = desk.get(reverse("final", args=[fives.pk])).context
    assert (offer["size"], offer["tables"]) == (5, [1, 2, 3])
    assert offer["at"] in offer["tables"]


def test_the_first_left_out_is_shown_and_so_is_what_the_final_decides(desk, fives):
    fives.prize_shares = [100]
    fives.save(update_fields=["prize_shares"])
    page = desk.get(reverse("final", args=[fives.pk]), {"size": 3})
    assert [row[-1] for row in rows(page)[1:]] == ["In", "In", "In", "Just out"]
    assert "The finalists take the top places, and the prizes follow." in words_on(page)
    assert "Players rank by games won; ties share a place." in words_on(page)


def test_the_desk_chooses_the_table_and_game_and_hears_who_makes_room(screen, fives):
    Group.objects.update(other_games=True)
    said = screen("final", fives, size=6, table=2, slug="oh-hell")
    table = final_table(fives)
    assert (table.number, table.game, table.chairs, table.visits.count()) == (2, "oh-hell", 6, 6)
    assert "To make room for the final" in said
    assert "Connect a tablet" in said


def test_a_final_at_an_extra_table_offers_to_even_out_the_rest(screen, club):
    night = cast.playing_night(5, 5)
    cast.win(night, "Ada", "Ben")
    assert "The tables are uneven" in screen("final", night, size=2, table=0)
    assert final_table(night).number == 3
    assert len(cast.game(night, 2).sittings) == 5


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"size": 2, "table": 2}, "too few chairs"),
        ({"size": 5, "table": 9}, "Table 9 is not set out"),
        ({"size": 3, "table": 1}, "Ben Example has a fixed seat at table 1"),
        ({"size": 5, "slug": "damn"}, "Choose a game that 5 can play"),
    ],
)
def test_a_final_that_cannot_be_is_explained(screen, fives, fields, said):
    set_seating(cast.player(1), cast.group(), fixed=(1, 2))
    assert said in screen("final", fives, **fields)
    assert final_table(fives) is None


def test_a_paper_final_waits_for_a_finalist_who_is_still_playing(fives):
    start_game(cast.table(fives, 2))
    cast.lose(fives, "Gus", at=2)
    table = set_final(fives, 3, at=0)
    played = [visit.pk for visit in table.visits.all()]
    post = Post(game="final", key="won", after="", device="Desk")
    with pytest.raises(Refusal, match="Fay Example is still in the game at table 2"):
        enter_winners(table, post, Sheet(played, played[:1]))
    cast.win(fives, "Hal", at=2)
    assert enter_winners(table, post, Sheet(played, played[:1])).game.final


@pytest.mark.parametrize("dealt", ["yes", "no"])
def test_a_paper_game_in_hand_is_not_mistaken_for_the_final(screen, night, dealt):
    cast.win(night, "Ada", "Ben")
    assert "The final is at table 2" in screen("final", night, size=2, table=2, dealt=dealt)
    assert cast.game(night, 2).game.final == (dealt == "no")


def test_the_finals_tablet_and_the_desk_say_who_is_in_it(desk, screen, night):
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    set_final(night, 2, at=1)
    tablet = words_on(desk.get("/table/1/"))
    assert "The final is next" in tablet
    assert sorted(re.findall(r"(\w+) Finalist, seat", tablet)) == ["Ada", "Eli"]
    listed = re.search("For the final: (.+?) Example, (.+?) Example", screen("play", night))
    assert sorted(listed.groups()) == ["Ada", "Eli"]
