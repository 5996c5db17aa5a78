import pytest

from tournaments.models import Group


def test_opening_a_night_says_what_the_usual_size_of_table_means(desk):
    page = desk.get("/tonight/open/")
    assert "Tables of 8: about" in page.text
    assert "games by 8:00. The pace is a guess" in page.text


def test_a_refused_form_keeps_the_line_for_the_chairs_that_were_typed(desk):
    assert "Tables of 5:" in desk.post("/tonight/open/", {"tables": "", "chairs": 5}).text


def test_another_game_counts_only_in_a_club_that_offers_them(desk):
    asked = {"chairs": 4, "game": "damn"}
    assert "rounds a game" in desk.get("/tonight/plan/", asked).text
    Group.objects.update(other_games=True)
    assert "one deal a game" in desk.get("/tonight/plan/", asked).text


@pytest.mark.parametrize("chairs", ["", "1", "99", "eight"])
def test_there_is_no_line_for_chairs_that_no_table_has(desk, chairs):
    page = desk.get("/tonight/plan/", {"chairs": chairs})
    assert (page.status_code, page.text.strip()) == (200, "")
