import re

import pytest

from tests import cast
from tests.pages import rows, words
from tournaments.actions.nights import close_night
from tournaments.actions.players import add_player, edit_player, retire_player
from tournaments.calc.person import Person
from tournaments.models import Group, Night, Player
from tournaments.queries.audit import audit_night


def names(response):
    return [row[0] for row in rows(response)[1:]]


def said(desk, path, **form):
    return words(desk.post(path, form, follow=True, headers={"Referer": path}).text)


@pytest.mark.parametrize("typed", ["jose", "MUÑ", "munoz j", "pepe", "555 0101", "jm@"])
def test_a_player_is_found_by_any_part_of_a_name_a_phone_or_an_email(desk, typed):
    add_player("José Muñoz", "Pepe", "(555) 555-0101", "JM@example.org")
    add_player("Doris Feld", phone="555-0199")
    assert names(desk.get("/players/", {"find": typed})) == ["José Muñoz (Pepe)"]


def test_the_retired_leave_the_list_but_can_be_found_and_brought_back(desk):
    ada, _ = cast.player(0), cast.player(1)
    assert "results are kept" in said(desk, f"/players/{ada.pk}/retire/")
    assert names(desk.get("/players/")) == ["Ben Example"]
    assert names(desk.get("/players/?retired")) == ["Ada Example · retired"]
    assert names(desk.get("/players/?find=ada")) == ["Ada Example · retired"]
    said(desk, f"/players/{ada.pk}/retire/", back="")
    assert names(desk.get("/players/")) == ["Ada Example", "Ben Example"]


def test_a_long_list_comes_in_pages_that_keep_the_search(desk):
    Player.objects.bulk_create(
        Player(name=n, label=n, key=n) for n in map("a{:03}".format, range(150))
    )
    retire_player(cast.player(1))
    assert "?find=a&amp;page=2" in desk.get("/players/?find=a").text
    assert names(desk.get("/players/?page=2")) == [f"a{n}" for n in range(100, 150)]
    assert desk.get("/players/?page=nonsense").status_code == 200


def test_a_namesake_is_added_only_when_asked_for_and_only_once(desk):
    assert "Mary Smith is on the list" in said(desk, "/players/new/", name=" Mary  Smith")
    assert "already on the list" in said(desk, "/players/new/", name="mary smith")
    for _ in range(2):
        said(desk, "/players/new/", name="Mary Smith", namesakes=1)
    assert names(desk.get("/players/")) == ["Mary Smith", "Mary Smith (2)"]


@pytest.mark.parametrize(
    ("form", "sentence"),
    [
        ({"name": " "}, "Type their name."),
        ({"name": "?!"}, "at least one letter"),
        ({"name": "x" * 101}, "at most 100"),
        ({"name": "Ada", "email": "ada"}, "has an @"),
    ],
)
def test_bad_details_get_a_sentence_and_nothing_typed_is_lost(desk, form, sentence):
    for path in ("/players/new/", f"/players/{cast.player(0).pk}/edit/"):
        page = desk.post(path, form | {"phone": "555-0142"})
        assert sentence in page.text
        assert 'value="555-0142"' in page.text
    assert Player.objects.get().name == "Ada Example"


def test_a_changed_name_stays_text(desk):
    page = desk.post(f"/players/{cast.player(0).pk}/edit/", {"name": "<b>Ada</b>"}, follow=True)
    assert "<h1>&lt;b&gt;Ada&lt;/b&gt;" in page.text


def test_a_fixed_seat_a_companion_and_a_host_are_set_and_cleared(desk):
    ada, ben = cast.player(0), cast.player(1)
    own, other = (f"/players/{each.pk}/seating/" for each in (ada, ben))
    page = said(desk, own, fixed_table=2, fixed_seat=3, companion=ben.pk, is_host="on")
    assert "Always table 2, seat 3, beside Ben Example. Hosts a table." in page
    assert "already kept for Ada Example" in said(desk, other, fixed_table=2, fixed_seat=3)
    assert "both a table and a seat" in said(desk, other, fixed_table=2)
    assert "Draws a tile." in said(desk, own)


def test_merging_asks_which_name_stays_and_the_history_follows(desk, night):
    cast.win(night, "Ada")
    ada, twin = cast.player(0), add_player("Adah Example", phone="555-0100")
    path = f"/players/{ada.pk}/merge/"
    assert f'href="?other={twin.pk}"' in desk.get(path).text
    assert "Which name should stay?" in desk.get(path, {"other": twin.pk}).text
    assert "same game" in said(desk, path, other=cast.player(1).pk, keep=ada.pk)
    page = said(desk, path, other=twin.pk, keep=twin.pk)
    assert "now one player, Adah Example" in page
    assert "Games 1 Wins 1" in page
    assert not Player.objects.filter(pk=ada.pk).exists()


def test_erasing_removes_the_name_everywhere_and_the_books_still_balance(desk, night):
    cast.win(night, "Ada")
    path = f"/players/{cast.player(0).pk}/"
    assert "Close the night first" in said(desk, path + "erase/")
    close_night(night)
    assert "has been erased" in said(desk, path + "erase/")
    for page in ("/players/", "/seasons/", "/reports/newsletter/", path):
        assert not re.search(r"\bAda\b", desk.get(page).text)
    assert rows(desk.get("/seasons/"))[1][:3] == ["1", "Former player", "1"]
    assert desk.get(path + "edit/").status_code == 404
    assert list(audit_night(Night.objects.get()).faults()) == []


def test_net_money_counts_door_fees_and_prizes_and_says_what_is_unsettled(desk):
    Group.objects.update(money="desk", door_fee=100, prize_shares=[100])
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    for _ in ("open", "closed"):
        ada, ben = (words(desk.get(f"/players/{cast.player(n).pk}/").text) for n in (0, 1))
        assert "Net money +$3.90" in ada
        assert "Ada Example collects $3.90" in ada
        assert "Ben Example pays $1.30" in ben
        close_night(night)


def test_two_who_cannot_be_merged_are_refused_before_the_question(desk, night):
    cast.lose(night, "Ada")
    page = desk.get(f"/players/{cast.player(0).pk}/merge/", {"other": cast.player(1).pk}).text
    assert "played in the same game" in page
    assert "Which name should stay?" not in page


def test_a_nickname_is_asked_about_and_the_answer_is_remembered(desk):
    add_player("Elizabeth Norgaard")
    assert "Is this Elizabeth Norgaard?" in said(desk, "/players/new/", name="Betsy Norgaard")
    answer = {"namesakes": 0, "asked-about": "Betsy Norgaard"}
    assert "Is this" in said(desk, "/players/new/", name="Liz Norgaard", **answer)
    assert "is on the list" in said(desk, "/players/new/", name="Betsy Norgaard", **answer)
    assert "may be one person" not in desk.get("/players/").text


def test_a_search_puts_what_was_typed_first_and_knows_a_former_name_until_it_is_forgotten(desk):
    for name in ("Al Andersen", "Cy Anderson", "Ida De Luca"):
        ida = add_player(name)
    assert names(desk.get("/players/?find=anderson")) == ["Cy Anderson", "Al Andersen"]
    said(desk, f"/players/{ida.pk}/edit/", name="Ida Marsh")
    assert names(desk.get("/players/?find=DeLuca")) == ["Ida Marsh"]
    said(desk, f"/players/{ida.pk}/forget/", former=ida.former.get().pk)
    assert names(desk.get("/players/?find=DeLuca")) == []


def test_likely_duplicates_leave_out_those_who_played_together_or_were_told_apart(desk, night):
    edit_player(cast.player(1), Person("Adah Example"))
    cast.win(night, "Ada")
    bill, william = add_player("Bill Stroud"), add_player("William Stroud")
    assert "Bill Stroud and William Stroud may be one person." in words(desk.get("/players/").text)
    assert "Adah" not in desk.get("/players/duplicates/").text
    assert "different people" in said(desk, "/players/duplicates/", one=william.pk, other=bill.pk)
    assert "No two players" in desk.get("/players/duplicates/").text


def test_a_very_long_list_is_looked_over_only_on_request(desk, monkeypatch):
    monkeypatch.setattr("tournaments.views.players.looking._LOOKED_OVER_UNASKED", 1)
    add_player("Bill Stroud"), add_player("William Stroud")
    page = desk.get("/players/").text
    assert ("may be one person" in page, "See likely duplicates" in page) == (False, True)
