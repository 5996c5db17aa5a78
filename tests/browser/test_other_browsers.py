"""A night's main path in the engines of an iPad and of Firefox, against the real command."""

import pytest
from django.core.signals import request_started

from tests import cast, clubs
from tests.browser.others import firefox, undriven_webkit, wait_until, webkit
from tests.browser.screens import HOST
from tests.server import Server
from tournaments.actions import pairing
from tournaments.models import Role

pytestmark = [clubs.on_sqlite, pytest.mark.django_db(transaction=True)]


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_tablet_connects_records_undoes_and_outlasts_the_laptop(engine, night, tmp_path):
    code = pairing.invite(night, Role.TABLE, 1).spaced_code
    folder = clubs.onto_a_laptop(tmp_path / "club")
    with Server(folder, name=HOST) as server, engine(server.port, tmp_path) as tablet:
        tablet.open(server.url)
        tablet.type("code", code)
        tablet.tap("Connect")
        tablet.shows("h1", "Table 1 · Round 1")
        assert not tablet.run("return isSecureContext")
        record(tablet, "Ben", then="Round 2")
        record(tablet, "Cy", then="Round 3")
        tablet.tap("Undo round 2")
        tablet.shows("h1", "Round 2")
        tablet.shows("#saved", "Saved")
        assert tablet.run("return document.documentElement.scrollHeight <= innerHeight")
        icon = tablet.run("return location.href")

        server.kill()
        record(tablet, "Dot", then="Round 3")
        if engine is firefox:  # WebKit has no cache while it is driven, so see the next test
            tablet.open("about:blank")
            tablet.open(icon)
        record(tablet, "Dot", then="Round 4")
        tablet.shows("#saved", "2 rounds waiting")

        server.start()
        tablet.shows("#saved", "Saved")
        tablet.open(f"{server.url}/table/1/")  # the laptop's own word for it
        tablet.shows("h1", "Round 4")
        for purse in ("Ben Example 2 dimes", "Cy Example 3 dimes", "Dot Example 1 dime"):
            tablet.shows(".seats", purse)


def test_webkit_opens_the_icons_address_without_asking_the_laptop(live_server, night, tmp_path):
    asked = []

    def note(environ, **_):
        asked.append(environ["PATH_INFO"])

    request_started.connect(note)
    with undriven_webkit(live_server.url + cast.link("table", 1), tmp_path):
        wait_until(lambda: asked.count("/tablet/") == 2, "the shell to be fetched and framed")
        asked.clear()
        wait_until(lambda: asked.count("/table/1/") > 4, "a few polls, while it is written to disk")
    asked.clear()
    with undriven_webkit(f"{live_server.url}/tablet/", tmp_path):
        wait_until(lambda: "/table/1/" in asked, "the table to open again")
    assert "/tablet/" not in asked


def record(tablet, name, then):
    tablet.tap(name)
    tablet.tap("Record round")
    tablet.shows("h1", then)
