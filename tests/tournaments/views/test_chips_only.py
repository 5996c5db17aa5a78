"""Some centers forbid stakes. For them, nothing that can be reached by a link shows an amount."""

import re
from datetime import date
from html import unescape
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from django.urls import Resolver404, resolve, reverse

from games.catalogue import GAMES
from tests import cast
from tests.pages import words_on
from tests.pdfs import text_of
from tournaments.actions import games, nights
from tournaments.models import Group

MONEY = re.compile(
    r".{0,40}(?:[$£€] ?\d|\d cents?\b|\b(?:dimes?|buy-ins?|winnings|payouts?|door fees?)\b).{0,40}",
    re.IGNORECASE,
)


def everything_from(client, *links):
    """The text of each page, printout and spreadsheet within reach: a few of every kind."""
    waiting, seen, kinds = list(links), set(), []
    while waiting:
        link = waiting.pop(0)
        if link in seen or not (kind := kind_of(link)) or kinds.count(kind) == 3:
            continue
        seen.add(link)
        kinds.append(kind)
        response = client.get(link)
        if response.status_code == 302:
            waiting.append(urljoin(link, response.url))
        elif response["Content-Type"] == "application/pdf":
            yield link, text_of(response.content)
        elif response["Content-Type"].startswith("text/") and not response.streaming:
            yield link, words_on(response)
            found = re.findall(r'<a [^>]*href="([/?][^"#]*)', response.text)
            waiting += (urljoin(link, unescape(each)) for each in found)


def kind_of(link):
    parts = urlsplit(link)
    try:
        resolve(parts.path)
    except Resolver404:
        return None
    query = parse_qs(parts.query)
    return re.sub(r"\d+", "", parts.path), sorted(query), query.get("game")


def amounts_shown(slug, **stakes):
    """After a past night, and with a game won at one table tonight and under way at another."""
    Group.objects.update(centre_share=10, door_fee=100, prize_shares=[100], **stakes)
    past = cast.playing_night(4, day=date(2020, 1, 2), game=slug)
    cast.win(past, "Ada")
    nights.close_night(past)
    night = cast.playing_night(4, 4, game=slug)
    cast.win(night, "Ben", "Cy")
    cast.win(night, "Eli", at=2)
    games.start_game(cast.table(night, 2))
    starts = [reverse("pay-out", args=[each.pk]) for each in (past, night)]
    pages = [*everything_from(cast.paired(), *starts, reverse("money-settings"))]
    for device in (("table", 1), ("table", 2), ("board",), ("practice",)):
        pages += everything_from(cast.paired(*device), "/")
    return {link: found[0] for link, text in pages if (found := MONEY.search(text))}


@pytest.mark.parametrize("slug", GAMES)
def test_a_club_that_plays_for_chips_only_is_shown_no_money(club, data_folder, slug):
    assert amounts_shown(slug, money="none", coin_name="chip", coin_plural="chips") == {}


def test_the_same_walk_finds_the_money_of_a_club_that_plays_for_it(club, data_folder):
    found = {link.rstrip("/").rpartition("/")[2] for link in amounts_shown(cast.group().game)}
    assert {"pay-out", "payout-sheet.pdf", f"rule-card.pdf?game={cast.group().game}", "1"} <= found
