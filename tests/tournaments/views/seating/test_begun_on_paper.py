"""A paper table's winners are all entered, and it has dealt again when the seats change."""

import pytest

from tests import cast
from tests.tournaments.views.desk.forms import at, faults, send
from tournaments.actions.games import start_game
from tournaments.actions.nights import call_last_game
from tournaments.actions.seats import move
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Table


@pytest.fixture
def night(club):
    night = cast.playing_night(6, 3)
    cast.win(night, "Ada")
    cast.win(night, "Gus", at=2)
    return night


def ticked(desk, night, number=1):
    return desk.get(at(night, number) + "winners/").context["form"].offered.played


def seated(night, number=1):
    return set(cast.table(night, number).visits.values_list("pk", flat=True))


def asking(desk, night, change):
    if change == "move":
        ada = cast.visit(night, "Ada").pk
        return desk.post(f"/tonight/{night.pk}/seats/{ada}/", {"to": "2-8"})
    return desk.get(f"/tonight/{night.pk}/{change}")


CHANGES = ["move", "draw-again/", "even-out/", "final/?size=2&table=2"]


@pytest.mark.parametrize("change", CHANGES)
def test_the_game_keeps_its_players_and_the_next_has_the_new_seats(desk, night, change):
    before, page = seated(night), asking(desk, night, change)
    assert "Table 1 has begun another" in page.text
    assert "At table 1, the game in hand keeps its players." in send(desk, page, begun=1).text
    assert ticked(desk, night) == before != seated(night)
    cast.win(night, "Ada")
    assert ticked(desk, night) == seated(night)
    assert not faults()


@pytest.mark.parametrize("change", CHANGES)
def test_with_no_table_ticked_the_next_game_has_the_new_seats(desk, night, change):
    before = seated(night)
    send(desk, asking(desk, night, change))
    assert ticked(desk, night) == seated(night) != before


def test_saying_that_another_table_has_not_dealt_leaves_the_ticked_one_alone(desk, night):
    start_game(cast.table(night, 2))
    before = seated(night)
    send(desk, asking(desk, night, "move"), begun=1, dealt="no")
    assert ticked(desk, night) == before


def test_a_table_with_too_few_for_a_game_does_not_stop_the_move(desk, night):
    for seat, name in ((7, "Gus"), (8, "Hal")):
        move(cast.visit(night, name), Tile(1, seat))
    send(desk, asking(desk, night, "move"), begun=2)
    assert cast.visit(night, "Ada").table.number == 2


def test_a_table_with_a_tablet_is_not_asked_about(desk, night):
    cast.paired("table", 1)
    assert asking(desk, night, "draw-again/").context["between"] == [2]


def test_the_last_game_keeps_its_players_too(desk, night):
    call_last_game(night)
    before = seated(night)
    send(desk, asking(desk, night, "final/?size=2&table=2"), begun=1)
    assert ticked(desk, night) == before != seated(night)


def test_the_final_waits_for_a_game_begun_at_its_own_table(desk, night):
    page = asking(desk, night, "final/?size=2&table=2")
    assert page.context["between"] == [1, 2]
    assert "Enter the winner of the game at table 2 first" in send(desk, page, begun=2).text
    assert not Table.objects.filter(final=True).exists()


def test_a_finalist_who_missed_the_last_game_is_ticked_for_the_final(desk, night):
    ada = cast.visit(night, "Ada").pk
    others = list(seated(night) - {ada})
    send(desk, desk.get(at(night) + "winners/"), played=others, winners=others[:1])
    Table.objects.filter(number=1).update(final=True)
    assert ada in ticked(desk, night)


def test_someone_still_in_one_game_is_not_put_in_another(desk, night):
    before = seated(night, 2)
    send(desk, asking(desk, night, "move"), begun=1)
    send(desk, asking(desk, night, "draw-again/"), begun=2)
    assert ticked(desk, night, 2) == before


def test_a_refused_move_begins_no_game(desk, night):
    page = asking(desk, night, "move")
    move(cast.visit(night, "Ben"), Tile(2, 8))
    assert "already has table 2, seat 8" in send(desk, page, begun=[1, 2]).text
    assert not Game.objects.filter(ending="").exists()
