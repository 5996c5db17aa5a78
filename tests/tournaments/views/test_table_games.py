"""Changing a table's game, and splitting a table that is too big for it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests import cast
from tournaments.actions import nights
from tournaments.models import Device, Group


def page_of(night, number=1):
    return f"/tonight/{night.pk}/tables/{number}/game/"


def choose(desk, night, slug):
    return desk.post(page_of(night), {"slug": slug}, follow=True, HTTP_REFERER=page_of(night)).text


def split(desk, night):
    to = page_of(night).replace("game", "split")
    return desk.post(to, follow=True, HTTP_REFERER=page_of(night)).text


def test_a_game_with_nothing_played_is_changed_at_once(desk, night):
    assert "Table 1 plays Rummy." in choose(desk, night, "rummy")
    assert (cast.game(night).game.slug, cast.game(night).game.number) == ("rummy", 1)
    assert cast.game(night, 2).game.slug == "pass-the-trash"


def test_a_game_that_has_begun_is_finished_first(desk, night, tablet):
    cast.lose(night, "Ada")
    assert "Table 1 plays Damn from its next deal." in choose(desk, night, "damn")
    assert "Damn is next" in tablet.get("/table/1/").text
    assert cast.win(night, "Ben").game.slug == "pass-the-trash"
    assert cast.win(night, "Ben").game.slug == "damn"


def test_a_silent_tablet_keeps_its_game_for_the_rounds_it_may_hold(desk, night, tablet):
    key = cast.game(night).game.key
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(minutes=5))
    choose(desk, night, "rummy")
    assert cast.game(night).game.key == key


def test_after_the_last_call_a_table_never_loses_its_last_game(desk):
    night = cast.playing_night(8)
    nights.call_last_game(night)
    assert "Damn is for 2 to 4 players, not 8." in choose(desk, night, "damn")
    choose(desk, night, "oh-hell")
    assert cast.game(night).game.slug == "oh-hell"


def test_an_unknown_game_is_refused(desk, night):
    assert "Choose one of the games" in choose(desk, night, "bridge")
    assert cast.table(night).game == "pass-the-trash"


@pytest.mark.parametrize(("allowed", "slug"), [(True, "oh-hell"), (False, "pass-the-trash")])
def test_a_host_chooses_only_where_other_games_are_switched_on(club, night, tablet, allowed, slug):
    Group.objects.update(other_games=allowed)
    assert ("Play another game" in tablet.get("/table/1/more/").text) == allowed
    tablet.post("/table/1/game/", {"slug": "oh-hell"})
    assert cast.game(night).game.slug == slug


def test_a_table_too_big_for_its_game_is_told_so_and_the_desk_splits_it(desk):
    night = cast.playing_night(9)
    assert "Split into 3 tables" in choose(desk, night, "damn")
    assert "Damn is for 2 to 4 players, not 9." in desk.get("/table/1/").text
    assert split(desk, night).count("moves to table") == 6
    games = [cast.game(night, number) for number in (1, 2, 3)]
    assert [(each.game.slug, len(each.sittings)) for each in games] == [("damn", 3)] * 3
    assert "isn&#x27;t too big" in split(desk, night)


def test_a_split_during_a_game_leaves_that_game_alone(desk):
    night = cast.playing_night(8)
    cast.lose(night, "Ada")
    choose(desk, night, "rummy")
    split(desk, night)
    assert len(cast.game(night).state.still_in) == 8
    assert cast.game(night, 2) is None
    cast.win(night, "Ben")
    assert len(cast.win(night, "Hal", at=2).sittings) == 4
