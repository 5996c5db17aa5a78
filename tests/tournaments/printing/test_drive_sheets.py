import pytest

from tests import cast, drives
from tests.pdfs import pages_of, paper_of, smallest_print, text_of
from tournaments.calc.drives.places import partners_in
from tournaments.models import Club, Player

SHEETS = ["tally-cards", "table-signs", "score-slips", "results", "standings", "payout-sheet"]
LONG = "Wilhelmina-Philomena Featherstonehaugh"


def printed(desk, night, sheet):
    return desk.get(f"/print/{night.pk}/{sheet}.pdf").content


@pytest.mark.parametrize(
    ("paper", "size", "settings"),
    [
        ("letter", (612, 792), {"preset": "cribbage", "count_name": "Double skunk points"}),
        ("a4", (595, 842), {"preset": "whist", "count_name": "Slams"}),
    ],
)
def test_every_sheet_is_in_large_print_on_the_clubs_paper(desk, paper, size, settings):
    Player.objects.filter(pk=cast.player(0).pk).update(label=LONG)
    Club.objects.update(paper=paper)
    night = drives.playing(9, stakes={"door_fee": 200, "prize_shares": [100]}, **settings)
    drives.play(night, 1)
    for sheet in SHEETS:
        pdf = printed(desk, night, sheet)
        assert smallest_print(pdf) >= 16, sheet
        assert sorted(paper_of(pdf)) == sorted(size), sheet


def test_a_charts_card_has_each_games_table_seat_and_partner(desk):
    night = drives.playing(9, "party-bridge")
    room, ada = drives.room(night), cast.visit(night, "Ada")
    card = text_of(printed(desk, night, "tally-cards")).split("Ben Example")[0]
    for number, place in enumerate(ada.card, 1):
        partner = room.names.get(partners_in(room.seatings[number]).get(ada.pk))
        assert (
            f"{number} {'Sit out' if place.bye else f'{place.table} {place.seat} {partner}'}"
            in card
        )


@pytest.mark.parametrize(("preset", "cards"), [("euchre", 4), ("whist", 2)])
def test_blank_cards_fill_one_page(desk, preset, cards):
    drives.take_up(preset)
    (page,) = pages_of(desk.get("/print/tally-cards.pdf").content)
    assert page.count("Name:") == cards


def test_signs_and_slips_come_one_page_to_a_table(desk):
    drives.take_up()
    signs = pages_of(desk.get("/print/table-signs.pdf?tables=3").content)
    assert [
        sign.count(f"Winners go to table {to}.") for sign, to in zip(signs, "231", strict=True)
    ] == [2] * 3
    slips = pages_of(desk.get("/print/score-slips.pdf?tables=3").content)
    assert [slip.count("Seats 2 and 4") for slip in slips] == [8] * 3


@pytest.mark.parametrize(
    ("settings", "slips", "blank_cards", "own_cards", "codes"),
    [
        ({"scoring": "desk"}, 2, 0, 0, False),
        ({"scoring": "totals"}, 0, 12, 0, False),
        ({"scoring": "tablets", "movement": "chart"}, 0, 0, 9, True),
    ],
)
def test_the_kit_has_what_the_way_of_scoring_needs(
    desk, settings, slips, blank_cards, own_cards, codes
):
    night = drives.playing(9, **settings)
    assert f"/print/{night.pk}/kit.pdf" in desk.get("/tonight/", follow=True).text
    kit = text_of(printed(desk, night, "kit"))
    assert kit.count("Seats 1 and 3 play against") == 2 * 2  # both faces of each sign
    found = [kit.count(each) for each in ("Score slips: table", "Name:", "Seat Partner")]
    assert (found, "camera" in kit) == ([slips, blank_cards, own_cards], codes)


def test_the_kit_printed_ahead_has_a_card_for_every_chair(desk):
    drives.take_up()
    desk.post("/print/kit/", {"kit": ["tally-cards", "table-cards"]})
    assert text_of(desk.get("/print/kit.pdf?tables=3").content).count("Name:") == 12


def test_the_notice_board_names_the_prizes_but_no_money(desk):
    night = drives.playing(4, stakes={"prize_amounts": [500]})
    drives.play(night, 1)
    sheet = text_of(printed(desk, night, "results"))
    assert f"1st place, tied {drives.names_at(night, 1, 1)[0]} Example 8" in sheet
    assert "$" not in sheet
