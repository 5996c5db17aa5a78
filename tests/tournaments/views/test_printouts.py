import re
from datetime import date
from html import unescape

import pytest
from django.urls import reverse

from games.catalogue import GAMES
from tests import cast
from tests.pages import words_on
from tests.pdfs import pages_of, smallest_print, text_of
from tournaments.actions import nights
from tournaments.models import Group, Invitation, Player

NAMES = ["José Muñoz", "Nguyễn Thị Hoa", "Ольга Петрова", "王秀英", "김영희", "<b>O'Brien & Co"]
LISTS = [
    "sign-in-sheet",
    "seats-by-name",
    "seats-by-table",
    "score-sheets",
    "winners-sheets",
    "standings",
    "payout-sheet",
]


def offered(desk, **query):
    page = desk.get(reverse("print"), query).text
    return [unescape(link) for link in re.findall(r'target="_blank"\s+href="([^"]+)"', page)]


def sheet(desk, night, name):
    return desk.get(reverse("print-night", args=[night.pk, name]))


@pytest.mark.parametrize("sizes", [[7], [8] * 25], ids=["7 players", "200 players"])
def test_every_printout_is_in_large_print_and_the_lists_name_everyone_intact(desk, sizes):
    night = cast.playing_night(*sizes)
    for number in range(len(sizes)):
        cast.win(night, cast.player(8 * number).name.split()[0], at=number + 1)
    for number, name in enumerate(NAMES):
        Player.objects.filter(pk=cast.player(number).pk).update(label=name)
    pdfs = {link: desk.get(link).content for link in offered(desk)}
    assert len(pdfs) == 15
    assert [link for link, pdf in pdfs.items() if smallest_print(pdf) < 16] == []
    labels = list(Player.objects.values_list("label", flat=True))
    lists = [reverse("print-night", args=[night.pk, name]) for name in LISTS]
    for link in [*lists, reverse("print-season")]:
        text = text_of(pdfs[link])
        assert (link, [label for label in labels if label not in text]) == (link, [])


def test_a_new_club_is_offered_only_what_needs_no_night(desk):
    titles = [text_of(desk.get(link).content).split(" Example")[0] for link in offered(desk)]
    game = GAMES[Group().game].title
    assert titles == [
        "Winners sheet",  # the kit
        "Sign-in sheet",
        "Tiles for the draw",
        "Winners sheet",
        f"{game} score sheet",
        game,
    ]


def test_a_club_with_other_games_is_offered_each_ones_sheet_and_card(desk):
    Group.objects.update(other_games=True)
    assert len([link for link in offered(desk) if "?game=" in link]) == 2 * len(GAMES)


def test_results_are_the_latest_played_unless_another_night_is_asked_for(desk):
    older, newer = (cast.playing_night(4, day=date(2020, 1, day)) for day in (2, 9))
    cast.seated_night(4)
    assert reverse("print-night", args=[newer.pk, "standings"]) in offered(desk)
    assert reverse("print-night", args=[older.pk, "standings"]) in offered(desk, night=older.pk)


def test_each_table_card_carries_its_own_tables_code(desk, night):
    pages = pages_of(sheet(desk, night, "table-cards").content)
    for number, page in enumerate(pages, 1):
        assert f"Table {number}" in page
        assert Invitation.objects.get(night=night, table=number).spaced_code in page
    assert len(pages) == 2


def test_a_closed_night_has_no_table_cards(desk, night):
    nights.close_night(night)
    assert "only for a night under way" in words_on(sheet(desk, night, "table-cards"))


def test_a_tables_score_sheet_names_only_its_own_players(desk, night):
    text = text_of(desk.get(reverse("print-score-sheet", args=[night.pk, 2])).content)
    assert "score sheet: Table 2" in text
    assert "1 Eli Example 2 Fay Example 3 Gus Example 4 Hal Example 5 6 7 8" in text
    assert "Ada" not in text


def test_season_standings_cover_the_dates_asked_for(desk):
    for day, winner in ((2, "Ada"), (9, "Ben")):
        cast.win(cast.playing_night(4, day=date(2020, 1, day)), winner)
    text = text_of(desk.get(reverse("print-season"), {"first_day": "2020-01-05"}).content)
    assert "1 night played" in text
    assert "1 Ben Example 1" in text


def test_a_printout_opens_in_the_browser_under_a_dated_name(desk, night):
    header = sheet(desk, night, "standings")["Content-Disposition"]
    assert header == f'inline; filename="standings-{night.date}.pdf"'


@pytest.mark.parametrize(
    "link", ["menu.pdf", "rule-card.pdf?game=snap", "{}/menu.pdf", "{}/9/score-sheet.pdf"]
)
def test_a_printout_that_does_not_exist_is_not_found(desk, night, link):
    assert desk.get(reverse("print") + link.format(night.pk)).status_code == 404
