from playwright.sync_api import expect

from tests.browser.screens import TABLET, check_screen


def test_an_unpaired_tablet_is_told_to_connect_and_sees_no_name(live_server, night, open_link):
    page = open_link(live_server.url, TABLET)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Connect")
    assert "Ada" not in page.content()
    assert not page.evaluate("isSecureContext")
    check_screen(page, "unpaired")
