"""A desk's form counts once, however it comes a second time."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from tests import cast
from tests.server import ROOT
from tests.tournaments.views.desk.forms import send
from tests.tournaments.views.desk.test_setup import as_shown
from tournaments.actions.players import erase_player
from tournaments.models import Player, SentForm
from tournaments.queries.room import room_of

# The first run finds its club already founded, and sending a list only leads to its preview.
# A restore replaces the database, in which the forms that were sent are kept. Quitting
# leads to no other page.
WITHOUT = (
    "desk/first-run.html",
    "desk/drives/first-run.html",
    "desk/import/list.html",
    "desk/backups/",
    "desk/quit.html",
)


def test_every_desk_form_has_the_field():
    folder = ROOT / "templates"
    plain = [
        name
        for file in folder.glob("desk/**/*.html")
        if "csrf_token" in file.read_text(encoding="utf-8")
        and not (name := file.relative_to(folder).as_posix()).startswith(WITHOUT)
    ]
    assert plain == []


def test_new_seats_sent_again_are_not_drawn_again(desk):
    night = cast.seated_night(6, 6)
    draw = partial(desk.post, f"/tonight/{night.pk}/draw-again/", follow=True)
    draw({"seen": 0})
    drawn = room_of(night).tiles
    again = draw({"seen": 0}).text
    assert "counts only once" in again
    assert "The tiles are drawn again." in again
    assert room_of(night).tiles == drawn
    draw({"seen": SentForm.objects.get().pk})
    assert room_of(night).tiles != drawn


def test_a_newcomer_added_at_two_desks_is_one_person(desk):
    night, desks = cast.seated_night(2), [desk, cast.paired()]
    pages = [each.get(f"/tonight/{night.pk}/check-in/") for each in desks]
    for each, page in zip(desks, pages, strict=True):
        assert "The tile for" in send(each, page, name="Nora Newcomer", add=1).text
    assert Player.objects.filter(name="Nora Newcomer").count() == 1


def test_a_form_that_was_refused_can_be_sent_again(desk):
    night = cast.seated_night(2, 2)
    seats, fields = f"/tonight/{night.pk}/seats/", {"seen": 0, "table": 2, "put-away": ""}
    desk.post(seats, fields)
    night.visits.filter(table__number=2).delete()
    assert "Table 2 is put away." in desk.post(seats, fields, follow=True).text


def test_an_erased_name_is_not_kept_in_what_the_desk_was_told(desk):
    desk.post("/players/new/", {"seen": 0, "name": "Nora Newcomer"})
    assert "Nora" in str(SentForm.objects.get().messages)
    erase_player(Player.objects.get())
    assert not SentForm.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_desks_at_the_same_instant_open_one_table(desk):
    night, both = cast.seated_night(2), Barrier(2)

    def press(each):
        both.wait()
        each.post(f"/tonight/{night.pk}/seats/", {"seen": 0, "open": ""})
        connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(press, [desk, cast.paired()]))
    assert night.tables.count() == 2


def test_a_form_sent_again_with_another_game_chosen_is_a_new_one(desk):
    sent = as_shown(desk.get("/settings/club/").context["form"])
    for game in ("rummy", "damn"):
        said = desk.post("/settings/club/", sent | {"seen": 0, "game": game}, follow=True)
        assert "counts only once" not in said.text
        assert said.context["form"].initial["game"] == game
