"""A club that plays on paper: its kit, and screens that never speak of tablets."""

import re
from dataclasses import replace
from datetime import timedelta
from importlib import import_module
from pkgutil import iter_modules
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests import cast, drives
from tests.pages import Page, words_on
from tests.pdfs import pages_of
from tournaments import migrations
from tournaments.actions.club import set_drive
from tournaments.actions.groups import add_group
from tournaments.actions.nights import close_night
from tournaments.calc.drives.definition import Scoring
from tournaments.models import Club, LogLine, Night

WAY_IN = "On tablets or phones, at some tables or all|On tablets: each table's host enters"
# Whoever asks to connect a TV, a phone or a second desk needs to hear of the network.
CONNECTING = ("/tonight/connect/", "/settings/devices/desk/", "/practice/invite/?phone")


@pytest.fixture(autouse=True)
def _on_paper(club, data_folder):
    Club.objects.update(tablets=False)


def titles(desk, address):
    return [re.split(" Example Senior|:", page)[0] for page in pages_of(desk.get(address).content)]


def crawl(desk, *starts):
    """The words on one page of each kind that links lead to."""
    waiting, pages = list(starts), {}
    while waiting:
        url = waiting.pop().partition("#")[0]
        kind = re.sub(r"players/\d+|seats/\d+|\?(?!phone).*", "", url)
        if kind in pages or "." in kind or "/table/" in kind:
            continue
        page, pages[kind] = desk.get(url), ""
        if page.status_code == 302:
            waiting.append(page.url)
        elif page.get("Content-Type", "").startswith("text/html"):
            pages[kind] = words_on(page)
            waiting += Page(url, page).links
    return pages


def check_only_the_way_in_speaks_of_tablets(pages, way_in):
    assert [url for url, words in pages.items() if re.search(WAY_IN, words)] == [way_in]
    for url, words in pages.items():
        banned = "tablet|silent" if url.startswith(CONNECTING) else "tablet|silent|wi-fi"
        assert not re.search(banned, re.sub(WAY_IN, "", words), re.IGNORECASE), url


def test_no_screen_that_can_be_reached_speaks_of_tablets(desk, club):
    earlier = cast.playing_night(3)
    cast.win(earlier, "Ada")
    close_night(earlier)
    Night.objects.update(date=club.today() - timedelta(days=7))
    cast.win(cast.playing_night(3), "Ben")
    add_group("Tuesday Cards", "pass-the-trash")
    Club.objects.update(hall_ip="192.0.2.1")
    pages = crawl(desk, "/tonight/", f"/tonight/{earlier.pk}/reopen/")
    assert {"/tonight/connect/tv/", "/practice/invite/?phone"} <= set(pages)
    check_only_the_way_in_speaks_of_tablets(pages, "/settings/club/")


def test_a_club_that_starts_with_a_drive_hears_of_tablets_once_it_chooses_them(desk):
    Club.objects.all().delete()
    desk.post("/first-run/?drive", {"name": "Example Euchre Club", "drive": "euchre"})
    drives.play(drives.playing(4), 1)
    pages = crawl(desk, "/tonight/")
    check_only_the_way_in_speaks_of_tablets(pages, "/settings/drive/")
    assert not re.search("dime|welfare|pass the trash", pages["/help/"], re.IGNORECASE)
    set_drive(cast.group(), replace(cast.group().drive, scoring=Scoring.TABLETS))
    assert "Tablets and TV" in desk.get("/settings/club/").text


def test_connecting_a_tablet_brings_them_into_the_screens(desk, night):
    cast.paired("table", 1)
    assert "Connect a tablet" in desk.get(f"/tonight/{night.pk}/play/").text


def test_the_kit_has_what_the_way_of_playing_needs(desk, night):
    kit = f"/print/{night.pk}/kit.pdf"
    assert titles(desk, kit) == ["Winners sheet"] * 2
    Club.objects.update(tablets=True)
    night.tables.update(game="rummy")
    winners, scores, cards = titles(desk, kit)[::2]
    assert (winners, scores, cards[:7]) == ("Winners sheet", "Rummy score sheet", "Table 1")


def test_the_club_chooses_its_kit_and_can_print_it_ahead(desk):
    assert "at least one" in desk.post("/print/kit/", HTTP_REFERER="/print/", follow=True).text
    desk.post("/print/kit/", {"kit": ["rule-card", "winners-sheets", "seats-by-name", "nonsense"]})
    assert titles(desk, "/print/kit.pdf") == [*["Winners sheet"] * 4, "Pass the Trash"]
    night = cast.playing_night(4)
    chosen = ["Winners sheet", "Who sits where, by name", "Pass the Trash"]
    assert titles(desk, f"/print/{night.pk}/kit.pdf") == chosen


@pytest.mark.parametrize(
    ("device", "closed", "tablets"),
    [("Desk", True, False), ("Table 1 tablet", True, True), ("Desk", False, True)],
)
def test_a_stored_club_is_on_paper_if_it_has_played_with_no_tablet(night, device, closed, tablets):
    Club.objects.update(tablets=True)
    cast.win(night, "Ada")
    LogLine.objects.update(device=device)
    if closed:
        close_night(night)
    [name] = [each.name for each in iter_modules(migrations.__path__) if "thursday" in each.name]
    migration = import_module(f"{migrations.__name__}.{name}")
    migration.note_clubs_on_paper(apps, SimpleNamespace(connection=connection))
    assert Club.objects.get().tablets == tablets
