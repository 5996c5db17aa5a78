from playwright.sync_api import expect

from tests import clubs
from tests.browser.screens import LAPTOP, check_screen
from tests.server import Server
from tournaments import firewall


@clubs.on_sqlite
def test_the_organizer_quits_with_a_night_open(folder, browser):
    with Server(folder) as server, browser.new_context(viewport=LAPTOP) as laptop:
        page = laptop.new_page()
        page.goto(server.links["Desk"])
        page.get_by_role("link", name="Quit Cardnight").click()
        expect(page.locator("main")).to_contain_text("is still open")
        check_screen(page, "quit")
        page.get_by_role("button", name="Quit anyway").dblclick()
        expect(page.locator("main")).to_contain_text("The club is backed up")
        assert server.process.wait(60) == 0
        check_screen(page, "stopped")


@clubs.on_sqlite
def test_quit_stays_with_the_menu_and_the_steps_keep_left_at_every_width(folder, browser):
    with Server(folder) as server, browser.new_context() as laptop:
        page = laptop.new_page()
        page.goto(server.links["Desk"])
        for width in (390, *range(750, 1400, 50)):
            page.set_viewport_size({"width": width, "height": 768})
            help_link, quit_link, first_step = (
                page.get_by_role("link", name=name, exact=True).bounding_box()
                for name in ("Help", "Quit Cardnight", "1. Check in")
            )
            assert quit_link["y"] == help_link["y"], width
            assert first_step["x"] <= 24, width


def test_the_firewalls_notice(night, open_as, monkeypatch):
    monkeypatch.setattr(firewall, "keeps_tablets_out", lambda: True)
    page = open_as(path="/tonight/connect/1/")
    expect(page.get_by_role("button", name="Let tablets in")).to_be_visible()
    check_screen(page, "firewall")
