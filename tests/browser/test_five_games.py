"""One night with all five games at once, from the desk's choice of game to the payout sheet."""

import re
from urllib.parse import urljoin

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests import cast
from tests.browser import host
from tests.browser.keys import record, tap, tap_cards
from tests.browser.screens import check_screen
from tests.pdfs import text_of
from tournaments.models import Group

DOWNLOAD = "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"


def change_game(desk, night, number, title):
    desk.goto(urljoin(desk.url, reverse("table-game", args=[night.pk, number])))
    desk.get_by_role("radio", name=re.compile(f"^{title}")).check()
    tap(desk, "Change the game")
    desk.get_by_label("Not yet").check()
    tap(desk, "Make the change")
    expect(desk.get_by_text(f"Table {number} plays {title}.")).to_be_visible()


@pytest.mark.postgresql
@pytest.mark.real_timers("poll")
def test_five_games_at_once_pay_out_together(club, open_as):
    Group.objects.update(
        other_games=True, house_rules={"oh-hell": {"max_cards": 2}, "knock-rummy": {"hands": 1}}
    )
    night = cast.playing_night(2, 3, 2, 2, 5)
    desk = open_as()
    for number, title in ((2, "Oh Hell"), (4, "Knock Rummy"), (5, "Damn")):
        change_game(desk, night, number, title)
    check_screen(desk, "split-offer")
    tap(desk, "Split into 2 tables")
    expect(desk.get_by_role("main")).to_contain_text("table 6")
    check_screen(desk, "split-done")
    trash, oh_hell, rummy, knock, damn = (open_as("table", number) for number in range(1, 6))
    host.tap(rummy, "More")
    host.tap(rummy, "Play another game")
    expect(rummy.get_by_text("What will this table play?")).to_be_visible()
    check_screen(rummy, "another-game", 64)
    host.tap(rummy, "Rummy")

    tap(oh_hell, 1, 0, 1)
    record(oh_hell, "The bids add up to 2")
    tap(rummy, "Fay", 6, 0)
    record(rummy, "Fay went out and scored 60 points.")
    host.tick(damn, "Kay")
    record(damn, "Kay got rid of their cards")
    for number in range(1, 5):
        host.tick(trash, "Ben")
        record(trash, f"Round {number}")
    tap(oh_hell, "Cy", 0)
    record(oh_hell, "Dot and Eli made their bid.")
    tap(knock, "Ida")
    tap_cards(knock, "7 of clubs", "7 of hearts", "7 of spades")
    tap(knock, "Use this count", 1, 2)
    record(knock, "Ida went rummy, for a bonus of 25 from each player. Ida gets 37 points")
    tap(oh_hell, 0, 1, 1)
    record(oh_hell, "The bids add up to 2")
    record(oh_hell, "Everyone made their bid. Dot wins.")
    expect(oh_hell.get_by_role("listitem").first).to_contain_text("22 points")
    check_screen(oh_hell, "oh-hell-won", 64)
    tap(rummy, "Fay", 2, 0)
    rummy.get_by_label("Went rummy").check()
    record(rummy, "Fay wins.")
    host.tick(damn, "Joe")
    record(damn, "Lou is left holding cards and loses. Kay wins.")

    desk.goto(urljoin(desk.url, reverse("pay-out", args=[night.pk])))
    for name, net in (("Ada", 30), ("Dot", 60), ("Fay", 30), ("Ida", 30), ("Kay", 60)):
        expect(desk.get_by_role("row", name=f"{name} Example")).to_contain_text(f"+$0.{net}")
    sheet = desk.evaluate(DOWNLOAD, reverse("print-night", args=[night.pk, "payout-sheet"]))
    text = text_of(bytes(sheet))
    assert "Dot Example 1 $0.30 $0.90 +$0.60" in text
    assert "$3.60" in text  # twelve buy-ins: table 6 played nothing
