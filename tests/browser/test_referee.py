import pytest
from playwright.sync_api import expect

from games.catalogue import GAMES
from tests import cast
from tests.browser.host import more, saved
from tests.browser.screens import PHONE, TABLET, TABLET_SIDEWAYS, check_screen, fits
from tournaments.models import Table

pytestmark = pytest.mark.django_db(transaction=True)


def check_sizes(page, name):
    for shape, size in {"phone": PHONE, "upright": TABLET, "sideways": TABLET_SIDEWAYS}.items():
        page.set_viewport_size(size)
        check_screen(page, f"{name}-{shape}", targets=48 if size is PHONE else 64)
        assert size is PHONE or fits(page)


def test_a_host_taps_ten_cards_hears_the_verdict_and_records_it(club, open_as):
    night = cast.playing_night(10)
    page = open_as("table", 1)
    more(page, "Check the cards")
    expect(page.get_by_role("heading", name="Tap Ada's card")).to_be_visible()
    page.get_by_role("button", name="Queen").dblclick()  # a tremor
    for key in ("Ace", "Back one", "3", "King", "4"):
        page.get_by_role("button", name=key, exact=True).click()
    expect(page.get_by_role("heading", name="Tap Eli's card")).to_be_visible()
    check_sizes(page, "referee")
    for key in ("5", "3", "7", "8", "10", "Jack"):
        page.get_by_role("button", name=key, exact=True).click()
    page.get_by_role("button", name="Who loses?").click()
    expect(page.locator("#news")).to_contain_text("Ben and Fay tie for low card, with 3s.")
    check_sizes(page, "verdict")

    page.get_by_role("link", name="Change the cards").click()
    page.get_by_role("combobox", name="Fay").select_option("9")
    page.get_by_role("button", name="Who loses?").click()
    page.get_by_role("button", name="Record round").click()
    expect(page.locator("#news")).to_have_text("Round 1: Ben paid one dime.")
    saved(page)
    assert cast.game(night).state.dish == 1


def test_the_referee_works_with_no_script(night, open_as):
    page = open_as("table", 1, java_script_enabled=False)
    more(page, "Check the cards")
    for name, card in {"Ada": "King", "Ben": "2", "Cy": "Ace", "Dot": "9"}.items():
        page.get_by_role("combobox", name=name).select_option(label=card)
    page.get_by_role("button", name="Who loses?").click()
    page.get_by_role("button", name="Record round").click()
    expect(page.locator("#news")).to_have_text("Round 1: Cy paid one dime.")


def test_the_rules_and_practice_lead_back_to_the_game_as_it_was(night, open_as):
    cast.lose(night, "Ben")
    page = open_as("table", 1)
    more(page, "Rules")
    expect(page.get_by_role("heading", name="On Welfare")).to_be_visible()
    check_sizes(page, "rules")
    page.get_by_role("link", name="Back to the game").click()
    more(page, "Practice")
    page.get_by_role("link", name="Back to Table 1").click()
    expect(page.locator("#news")).to_have_text("Round 1: Ben paid one dime.")


def test_every_games_rule_card_can_be_read(club, open_as):
    cast.seated_night(4)
    page = open_as("table", 1, "/table/1/rules/", TABLET_SIDEWAYS)
    rules = page.url.replace("/tablet/", "/table/1/rules/")
    for slug, game in GAMES.items():
        Table.objects.update(game=slug)
        page.goto(rules)
        expect(page.locator("header")).to_contain_text(game.title)
        check_screen(page, f"rules-{slug}", targets=64)
