import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests import cast
from tests.browser.screens import PHONE, check_screen
from tournaments.models import Group, Payment, Player


def test_the_standings_follow_play_and_take_an_award(night, open_as):
    page = open_as(path=reverse("pay-out", args=[night.pk]))
    expect(page.get_by_text("No game has been finished yet.")).to_be_visible()
    cast.win(night, "Ada")
    cast.lose(night, "Eli", at=2)
    expect(page.get_by_role("row", name="Ada Example")).to_contain_text("+$0.90")
    page.get_by_text("More", exact=True).click()
    check_screen(page, "pay-out-more")
    page.get_by_role("link", name="Add an award").click()
    page.get_by_label("The award").fill("Best hat")
    page.get_by_label("Who gets it").select_option(label="Cy Example")
    page.get_by_role("button", name="Add the award").click()
    expect(page.get_by_role("status")).to_contain_text("is on the sheet")
    check_screen(page, "awards")
    page.get_by_role("link", name="Back to the standings").click()
    expect(page.get_by_text("Best hat — Cy Example")).to_be_visible()
    check_screen(page, "pay-out")
    page.set_viewport_size(PHONE)
    check_screen(page, "pay-out-phone")


@pytest.mark.real_timers("pause")
def test_people_are_ticked_off_without_the_list_moving(club, open_as):
    Group.objects.update(money="desk", door_fee=100, prize_shares=[60, 40], centre_share=10)
    night = cast.playing_night(8, 8)
    cast.win(night, "Ada")
    cast.win(night, "Ida", at=2)
    page = open_as(path=reverse("pay-out", args=[night.pk]))
    check_screen(page, "pay-out-chips")
    page.get_by_role("link", name="Settle up").click()
    paid = page.get_by_role("button", name="Tick off Oz Example")
    paid.scroll_into_view_if_needed()
    row = page.get_by_role("row", name="Oz Example")
    before = row.bounding_box()
    paid.dblclick(delay=120)
    expect(page.get_by_role("status")).to_have_text("Oz Example paid $1.30.")
    assert row.bounding_box() == before
    assert Payment.objects.get().cents == -130
    check_screen(page, "settle-up")
    page.get_by_role("button", name="Undo for Oz Example").click()
    expect(paid).to_be_visible()
    page.get_by_role("link", name="Oz Example").click()
    page.get_by_label("The amount that changes hands").fill("$1")
    check_screen(page, "account")
    page.get_by_role("button", name="Tick off this amount").click()
    expect(row).to_contain_text("Paid $1.00 of $1.30, so pays $0.30 more.")
    page.get_by_text("Tick off everyone").click()
    page.get_by_role("button", name="Yes, they have all settled").click()
    expect(page.get_by_text("Everyone has settled up.")).to_be_visible()


def test_tonight_takes_next_weeks_stakes_after_a_preview(club, open_as):
    Group.objects.update(door_fee=100, prize_shares=[100])
    night = cast.playing_night(4, 4)
    cast.win(night, "Ada")
    page = open_as(path=reverse("money-settings"))
    page.get_by_label("What one coin").fill("25c")
    page.get_by_label("Door fee", exact=True).fill("$2")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Change tonight too").click()
    page.get_by_text("All of them").click()
    check_screen(page, "night-details")
    page.get_by_role("button", name="See what would change").click()
    expect(page.get_by_role("row", name="Pot at table 1, game 1")).to_contain_text("$3.00")
    check_screen(page, "night-details-preview")
    page.get_by_role("button", name="Make this change").click()
    page.get_by_role("link", name="3. Pay out").click()
    page.get_by_text("More", exact=True).click()
    expect(page.get_by_text("Money in equals money out: $19.00.")).to_be_visible()


def test_an_unclear_amount_is_asked_about(club, open_as):
    page = open_as(path=reverse("money-settings"))
    check_screen(page, "money-settings")
    page.get_by_text("A share for the center").click()
    page.get_by_label("Door fee", exact=True).fill("50")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Does “50” mean 50 cents or $50.00?")).to_be_visible()
    check_screen(page, "money-settings-asked")
    page.get_by_label("Door fee", exact=True).fill("50c")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("The door fee is 50 cents.")


def test_the_print_page_offers_every_printout(night, open_as):
    cast.win(night, "Ada")
    page = open_as(path=reverse("print"))
    expect(page.get_by_role("main").get_by_role("link")).to_have_count(15)
    check_screen(page, "print")
    Group.objects.update(other_games=True)
    page.reload()
    check_screen(page, "print-other-games")


def test_every_amount_stays_in_sight_beside_a_long_name(club, open_as):
    Group.objects.update(door_fee=1000, prize_shares=[100])
    night = cast.playing_night(12)
    long = "Wilhelmina Featherstonehaugh-Cholmondeley"
    Player.objects.filter(pk=cast.win(night, "Ada").sittings[0].visit.player_id).update(label=long)
    page = open_as(path=reverse("pay-out", args=[night.pk]))
    check_screen(page, "pay-out-door-fee")
    assert page.locator("#standings").evaluate("(list) => list.scrollWidth <= list.clientWidth")
