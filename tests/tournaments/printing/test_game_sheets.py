import re
from datetime import date

import pytest

from games.catalogue import GAMES, USUAL
from tests import cast
from tests.pdfs import pages_of, smallest_print, text_of
from tournaments.models import Club, Group
from tournaments.printing.games import rule_card, score_sheet, table_score_sheets
from tournaments.printing.seating import tiles
from tournaments.printing.winners import blank_winners_sheet, winners_sheets


def a_club(paper="letter", **settings):
    return Group(
        club=Club(name="Example Senior Center", paper=paper),
        name="Example Senior Center",
        **settings,
    )


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("slug", GAMES)
def test_a_rule_card_is_one_page_of_large_print(slug, paper):
    pdf = rule_card(a_club(paper=paper, centre_share=10), slug)
    (page,) = pages_of(pdf)
    assert "The center gets 10 cents" in page
    assert smallest_print(pdf) >= 16


def test_a_rule_card_uses_the_clubs_own_rules_and_words():
    own = {"currency": "pound", "welfare": "their honour", "house_rules": {USUAL: {"winners": 2}}}
    text = text_of(rule_card(a_club(**own), USUAL))
    assert "On their honour" in text
    assert "The last two in both win" in text
    assert "costs 30p a player" in text


@pytest.mark.parametrize("slug", GAMES)
def test_a_score_sheet_has_every_step_and_player_at_the_smallest_and_largest_table(club, slug):
    Group.objects.update(coins=10)
    game = GAMES[slug]
    rules = game.rules_type.read(cast.group().rules(slug))
    for size in (game.table_sizes[0], game.table_sizes[-1]):
        night = cast.seated_night(size, game=slug, day=date(2020, 1, size))
        text = text_of(table_score_sheets(cast.group(), night, night.tables.all()))
        sheet = game.sheet(rules, cast.group().words(), size)
        wanted = [sheet.how, *sheet.steps, *sheet.parts, *cast.FIRST_NAMES.split()[:size]]
        assert [each for each in wanted if each not in text] == []


def test_a_blank_score_sheet_tracks_dimes_welfare_and_the_deal_for_each_chair():
    (page,) = pages_of(score_sheet(a_club(), USUAL))
    assert "1st dime 2nd dime 3rd dime: on Welfare Out Deals 1 2 3 4 5 6 7 8" in page


def test_a_tables_whole_night_fits_on_one_winners_sheet(club):
    night = cast.seated_night(12, 3)
    first, second = pages_of(winners_sheets(cast.group(), night, night.tables.all()))
    assert "Player 1 2 3 4 5 6 7 8 Ada Example Ben Example" in first
    assert "Winners sheet: Table 2" in second
    assert "Max Example Nan Example Oz Example" in second
    (blank,) = pages_of(blank_winners_sheet(a_club(chairs=12)))
    assert "Table Host" in blank


def test_there_is_one_tile_for_every_chair():
    text = text_of(tiles(a_club(), {1: 3, 4: 2}))
    assert re.findall(r"Table (\d) Seat (\d)", text) == [
        *map(tuple, ("11", "12", "13", "41", "42"))
    ]
