import pytest

from tests import cast
from tests.pages import rows, words
from tournaments.actions.nights import close_night
from tournaments.actions.players import add_player, retire_player
from tournaments.models import Club, Night, Player
from tournaments.queries.audit import gather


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


def test_a_long_list_comes_in_pages_that_keep_the_search(desk, django_assert_max_num_queries):
    Player.objects.bulk_create(
        Player(name=n, label=n, key=n) for n in map("a{:03}".format, range(150))
    )
    retire_player(cast.player(1))
    assert "?find=a&amp;page=2" in desk.get("/players/?find=a").text
    with django_assert_max_num_queries(6):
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
        assert "Ada" not in desk.get(page).text
    assert rows(desk.get("/seasons/"))[1][:3] == ["1", "Former player", "1"]
    assert desk.get(path + "edit/").status_code == 404
    assert list(gather(Night.objects.get()).faults()) == []


def test_net_money_counts_door_fees_and_prizes_and_says_what_is_unsettled(desk):
    Club.objects.update(money="desk", door_fee=100, prize_shares=[100])
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    for _ in ("open", "closed"):
        ada, ben = (words(desk.get(f"/players/{cast.player(n).pk}/").text) for n in (0, 1))
        assert "Net money +$3.90" in ada
        assert "Ada Example collects $3.90" in ada
        assert "Ben Example pays $1.30" in ben
        close_night(night)


def test_two_who_cannot_be_merged_are_refused_before_the_question(desk, night):
    page = desk.get(f"/players/{cast.player(0).pk}/merge/", {"other": cast.player(1).pk}).text
    assert "played in the same game" in page
    assert "Which name should stay?" not in page
