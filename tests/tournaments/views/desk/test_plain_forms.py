"""A form says what it will do, and the obvious taps give the obvious result."""

from random import Random

import pytest
from django.urls import reverse

from games.damn import Finished
from games.oh_hell import Bids
from tests import cast
from tests.pages import words_on
from tests.tournaments.views.desk.forms import at, send
from tournaments.actions.check_in import go_home
from tournaments.actions.final import set_final
from tournaments.actions.rounds import add_entries
from tournaments.models import Night
from tournaments.queries.ledger import unsettled

ADA, BEN, CY, DOT = "1234"  # their slots


def ticked(page):
    return list(page.context["form"].ticked)


def test_changing_a_round_never_has_the_wrong_name_ticked(desk, night):
    page = desk.get(at(night, game=cast.lose(night, "Ada")) + "1/change/")
    assert ticked(page) == []
    assert ticked(send(desk, page, players=ADA)) == []  # which is what it says already
    preview = send(desk, page, players=CY)
    assert ticked(send(desk, preview, back=1)) == []
    send(desk, send(desk, page, players=BEN), confirm=1)
    assert list(cast.game(night).state.scores.values()) == [3, 2, 3, 3]


@pytest.fixture
def before_a_final(club):
    """Ada has won three games, and Ben and Cy one each. Cy's is returned."""
    night = cast.playing_night(4, 4)
    for winner in ("Ada", "Ada", "Ada", "Ben"):
        cast.win(night, winner)
    return night, cast.win(night, "Cy")


def preview(desk, night, game, winner):
    return words_on(send(desk, desk.get(at(night, game=game) + "1/change/"), players=winner))


def test_a_correction_says_who_should_have_been_in_the_final(desk, before_a_final):
    night, game = before_a_final
    final = set_final(night, 3, Random(1))
    cast.win(night, "Cy", at=final.number)
    said = preview(desk, night, game, DOT)
    assert "Dot Example should have been in the final. Cy Example should not have been" in said
    assert "The final keeps the players it has." in said
    drawn = "Cy Example and Dot Example should have drawn lots for 1 place."
    assert drawn in preview(desk, night, game, ADA)


def test_a_correction_that_leaves_the_finalists_says_nothing_of_them(desk, before_a_final):
    night, game = before_a_final
    go_home(cast.visit(night, "Dot"))
    set_final(night, 3, Random(1))
    assert "the final" not in preview(desk, night, game, DOT)


def test_in_damn_just_the_winner_says_which_place_it_gives(club):
    night = cast.playing_night(4, game="damn")
    tablet = cast.paired("table", 1)
    assert "Just record the winner" in tablet.get("/table/1/more/").text
    add_entries(cast.game(night).game, Finished(ADA))
    assert "Just record 2nd place Ada has already won." in words_on(tablet.get("/table/1/more/"))
    page = tablet.get(reverse("entry", args=[1, "winner"]))
    assert "Who took 2nd place? Ada has already won." in words_on(page)
    tablet.post("/table/1/record/", page.context["post"] | {"kind": "winner", "players": CY})
    state = cast.game(night).state
    assert state.news.sentence == "Cy took 2nd place. Ada wins."
    assert state.outcome.places == {ADA: 1, CY: 2, BEN: 3, DOT: 3}


@pytest.mark.parametrize("kind", ["left", "stop"])
def test_leaving_oh_hell_after_the_bids_says_so_first_and_offers_the_tricks(desk, kind):
    night = cast.playing_night(4, game="oh-hell")
    game = add_entries(cast.game(night).game, Bids(dict.fromkeys("1234", 0)))
    rounds = at(night, game=game) + "rounds/"
    for page, tricks in (
        (reverse("entry", args=[1, kind]), "/table/1/"),
        (f"{rounds}{kind}/", rounds),
    ):
        shown = desk.get(page)
        assert "Hand 1 has its bids but no tricks, so leaving or stopping" in words_on(shown)
        assert f'href="{tricks}">Record the tricks' in shown.text
        assert desk.get(tricks).context["form"].kind == "tricks"


def test_going_home_from_the_desk_after_the_bids_says_so_too(desk):
    night = cast.playing_night(4, game="oh-hell")
    seat = reverse("seat", args=[night.pk, cast.visit(night, "Ben").pk])
    assert "Record the tricks" not in desk.get(seat).text
    game = add_entries(cast.game(night).game, Bids(dict.fromkeys("1234", 0)))
    assert f'href="{at(night, game=game)}rounds/">Record the tricks' in desk.get(seat).text


def test_the_desks_winners_form_says_which_place_it_gives_in_damn(desk):
    night = cast.playing_night(4, game="damn")
    add_entries(cast.game(night).game, Finished(ADA))
    said = words_on(desk.get(at(night) + "winners/"))
    assert "Who took 2nd place in game 1?" in said
    assert "Record 2nd place" in said


def test_changing_a_paper_winner_tells_of_the_final_and_the_prize(desk, before_a_final):
    night, game = before_a_final
    Night.objects.update(door_fee=100, prize_shares=[50, 25, 25])
    set_final(night, 3, Random(1))
    page = desk.get(at(night, game=game) + "winners/")
    shown = send(desk, page, winners=cast.visit(night, "Dot").pk)
    assert "Dot Example should have been in the final." in words_on(shown)
    again = send(desk, shown, back=1).context["form"]
    assert (again.named, again.players) == ([], 4)
    send(desk, shown, confirm=1, prizes="out")
    left = [each.todo for each in unsettled(cast.group())]
    assert left == ["Cy Example pays $2.00", "Dot Example collects $2.00"]
