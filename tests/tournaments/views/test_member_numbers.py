import pytest

from tests import cast
from tests.pages import rows, words
from tournaments.actions.players import add_player
from tournaments.models import Club, Player, Visit


@pytest.fixture
def door(club):
    return f"/tonight/{cast.seated_night(2).pk}/check-in/"


def send(desk, path, **form):
    return words(desk.post(path, form, follow=True, headers={"Referer": path}).text)


def spreadsheet(desk, name):
    return desk.get(f"/reports/spreadsheets/{name}.csv").content.decode("utf-8-sig").splitlines()


def test_a_club_without_numbers_sees_none_of_it_until_it_asks(desk, door):
    ada = f"/players/{cast.player(0).pk}/"
    for page in (door, "/players/", "/players/new/", ada, ada + "edit/"):
        said = words(desk.get(page).text).lower()
        assert not any(each in said for each in ("number", "scan")), page
    assert "Whose card" not in send(desk, door, name="0042")
    assert spreadsheet(desk, "attendance")[0] == "Night,Player"
    Club.objects.update(member_numbers=True)
    assert "Member number" in desk.get("/players/new/").text
    assert "Whose card" in send(desk, door, name="0042")


@pytest.mark.parametrize("typed", ["0042", "42", " 0042\t", "００４２"])
def test_a_scan_checks_the_person_in_once_and_shows_their_tile(desk, door, typed):
    opal = add_player("Opal Brandvold", member_number="0042")
    add_player("Homer Tasker", member_number="10042")
    for _ in range(2):
        assert "The tile for Opal Brandvold Table 1" in send(desk, door, name=typed)
    assert Visit.objects.exclude(player__member_number="").get().player == opal


def test_an_unknown_card_is_given_to_a_member_or_a_newcomer(desk, door):
    opal = add_player("Opal Brandvold", member_number="0042")
    assert "Nobody on the list has number 0777" in send(desk, door, name="0777")
    assert "Opal Brandvold Has card 0042" in send(desk, door + "card/", card="0777", name="opal")
    assert "The tile for Opal" in send(desk, door + "card/", card="0777", player=opal.pk)
    assert "The tile for Opal" in send(desk, door + "card/", card="0888", name="0042")
    assert "The tile for Al Ames" in send(desk, door + "card/", card="0888", name="Al Ames", add="")
    numbers = Player.objects.exclude(member_number="").values_list("name", "member_number")
    assert list(numbers) == [("Al Ames", "0888"), ("Opal Brandvold", "0777")]


def test_a_number_is_one_persons_and_a_form_without_it_leaves_it_alone(desk):
    opal = add_player("Opal Brandvold", member_number="A-042")
    refused = send(desk, "/players/new/", name="Homer Tasker", member_number="a042")
    assert "belongs to Opal Brandvold" in refused
    send(desk, f"/players/{opal.pk}/edit/", name="Opal Tasker")
    assert rows(desk.get("/players/?find=a042"))[1][:2] == ["Opal Tasker", "A-042"]


def test_the_member_and_attendance_spreadsheets_keep_the_zeros(desk, night):
    Player.objects.filter(pk=cast.player(0).pk).update(member_number="0042")
    for name in ("players", "attendance"):
        headings, ada, *_ = spreadsheet(desk, name)
        assert headings.endswith(",Member number")
        assert ada.endswith(",'0042")
