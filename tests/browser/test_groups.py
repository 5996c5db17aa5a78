import pytest
from playwright.sync_api import expect

from tests import groups
from tests.browser.screens import PHONE, check_screen
from tournaments.models import Group, Night

pytestmark = pytest.mark.django_db(transaction=True)


def test_an_organizer_adds_a_euchre_group_opens_its_night_and_looks_at_thursdays(club, open_as):
    groups.thursdays()
    page = open_as("desk", path="/settings/club/")
    page.get_by_role("link", name="Add a group").click()
    page.get_by_label("The group's name").fill("Afternoon Euchre")
    page.get_by_label("It usually meets on").select_option(f"{club.today():%A}")
    page.get_by_label("Euchre", exact=True).check()
    page.get_by_label("the group that you already have").fill("Thursday Cards")
    check_screen(page, "add-group")
    page.get_by_role("button", name="Add this group").click()
    expect(page.get_by_text("Afternoon Euchre is added.")).to_be_visible()
    page.get_by_role("link", name="Groups", exact=True).click()
    check_screen(page, "groups")

    Group.objects.filter(name="Thursday Cards").update(weekday=None)  # today may be a Thursday
    page.get_by_role("link", name="Tonight").click()
    expect(page.get_by_role("heading", name="Euchre: 8 games")).to_be_visible()
    check_screen(page, "open-for-a-group")
    page.get_by_role("button", name="Open check-in").click()
    page.get_by_role("button", name="Ada Example").click()
    expect(page.locator(".regulars .in")).to_have_count(1)
    assert Night.objects.get(live=True).group.name == "Afternoon Euchre"
    check_screen(page, "check-in-for-a-group")

    page.goto(page.url.split("/tonight/")[0] + "/reports/")
    page.locator(".group-switch summary").click()
    check_screen(page, "group-switch")
    page.get_by_role("link", name="Thursday Cards").click()
    expect(page.get_by_role("row", name="In all 3 7 3").first).to_be_visible()
    check_screen(page, "center-attendance")
    page.set_viewport_size(PHONE)
    page.locator(".group-switch summary").click()
    check_screen(page, "group-switch-on-a-phone")
