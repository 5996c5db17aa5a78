import pytest
from playwright.sync_api import expect

from tests.browser.screens import check_screen
from tournaments.models import Group

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_line_follows_the_chairs_and_the_game(club, open_as):
    Group.objects.update(other_games=True)
    page = open_as("desk", path="/tonight/open/")
    page.get_by_text("Something is different tonight").click()
    line = page.locator("#plan")
    page.get_by_role("button", name="Fewer").last.click()
    expect(line).to_contain_text("Tables of 7: about")
    check_screen(page, "planner")
    page.get_by_label("Chairs at each table").fill("5")
    expect(line).to_contain_text("Tables of 5: about")
    page.get_by_label("Damn").check()
    expect(line).to_contain_text("Tables of 4, the most for Damn: one deal a game")
