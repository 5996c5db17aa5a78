"""A desk's form counts once, however it comes a second time."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from tests import cast
from tests.server import ROOT
from tests.tournaments.views.desk.forms import send
from tests.tournaments.views.desk.test_setup import FIRST, as_shown
from tournaments.actions.players import erase_player
from tournaments.forms.drives import OWN_GAME
from tournaments.models import Group, Player, SentForm
from tournaments.queries.room import room_of

# Each is safe to repeat, as its own tests show. `once` holds the club's lock while a view runs.
WITHOUT = {
    "desk/import/list.html": "Reading a list is slow, and only leads to its preview.",
    "desk/backups/backups.html": "Copying the club waits for its lock.",
    "desk/backups/stick.html": "So does the first copy to a stick.",
    "desk/backups/choose.html": "Checking a file is slow, and only leads to its preview.",
    "desk/backups/confirm.html": "A restore replaces the database, where sent forms are kept.",
    "desk/backups/news.html": "So does taking the club from a stick.",
    "desk/quit.html": "It copies the club, and leads to no other page.",
    "pairing/firewall.html": "It waits for an administrator's answer.",
    "desk/which-game.html": "It passes on the field from the form that is waiting.",
    "pairing/unpaired.html": "Its browser isn't a desk yet.",
}
NOT_THE_DESKS = ("table/", "practice/")


def test_every_desk_form_counts_once_or_is_listed_with_its_reason():
    folder = ROOT / "templates"
    plain = {
        file.relative_to(folder).as_posix()
        for file in folder.rglob("*.html")
        for form in re.findall(r"<form.*?</form>", file.read_text(encoding="utf-8"), re.DOTALL)
        if re.search(r'method="post"|hx-post', form)
        and not re.search(r"{% once %}|parts/post\.html", form)
    }
    assert {name for name in plain if not name.startswith(NOT_THE_DESKS)} == set(WITHOUT)


@pytest.mark.parametrize(
    ("path", "leads_to"), [("/first-run/", "/tonight/"), ("/first-run/?drive", "/settings/drive/")]
)
def test_the_first_run_sent_again_leads_to_the_same_page(db, path, leads_to):
    desk, fields = cast.paired(), FIRST | {"name": "Elm Street", "drive": OWN_GAME}
    page = desk.get(path)
    for _ in range(2):
        again = send(desk, page, **fields)
        assert (again.redirect_chain[0][0], "Elm Street is ready" in again.text) == (leads_to, True)
    assert "Elm Street is set up already." in send(desk, page, **fields | {"name": "Oak"}).text
    assert Group.objects.get().name == "Elm Street"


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
