import pytest
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tests.pdfs import text_of
from tests.tournaments.views.test_money_settings import save
from tournaments.actions import nights
from tournaments.actions.club import set_stakes
from tournaments.models import Group, Night
from tournaments.queries.archive import night_json
from tournaments.queries.audit import audit_night
from tournaments.queries.money import night_books


def played(**stakes):
    """Four play six games, and finish in the order Ada, Ben, Cy, Dot."""
    Group.objects.update(prize_amounts=[500, 300, 200], **stakes)
    night = cast.playing_night(4)
    for winner in ("Ada", "Ada", "Ada", "Ben", "Ben", "Cy"):
        cast.win(night, winner)
    return night


def prizes(night):
    return [account.prize for account in night_books(night).accounts]


@pytest.mark.parametrize(
    ("currency", "typed"),
    [
        ("dollar", "$5, $3 and $2.50."),
        ("dollar", "$5,$3,$2.50"),
        ("dollar", "5.00,3.00,2.50"),
        ("dollar", "5.00 $3 / 250 cents"),
        ("dollar", "$ 5; 3 dollars & 2,50"),
        ("euro", "5 € 3 € 2,50 €"),
        ("euro", "€5 €3 €2,50"),
        ("pound", "£5, £3, 250p"),
    ],
)
def test_amounts_are_read_as_people_list_them_and_outlast_another_save(desk, currency, typed):
    assert "The prize money is" in words_on(save(desk, currency=currency, prize_amounts=typed))
    save(desk)
    assert Group.objects.get().prize_amounts == [500, 300, 250]


def test_a_club_gives_amounts_or_shares_but_not_both(desk):
    assert "Clear one of the two" in save(desk, prize_amounts="$5", prize_shares="50").text
    assert Group.objects.get().prize_amounts == []


@pytest.mark.parametrize(("fee", "top_up", "kept"), [(0, 1000, 0), (100, 600, 0), (300, 0, 200)])
def test_the_center_adds_what_the_door_fees_lack_and_keeps_what_is_over(club, fee, top_up, kept):
    night = nights.close_night(played(door_fee=fee))
    exported = night_json(night)
    assert (prizes(night), exported["top_up"], exported["centre"]) == (
        [500, 300, 200, 0],
        top_up,
        kept,
    )
    assert list(audit_night(night).faults()) == []


def test_the_top_up_is_on_the_screen_the_sheet_and_the_treasurers_report(desk):
    night = nights.close_night(played(door_fee=100, centre_share=10))
    screen = words_on(desk.get(reverse("pay-out", args=[night.pk])))
    assert "The center adds $6.00 for the prizes." in screen
    assert "Money in equals money out: $17.20." in screen
    sheet = text_of(desk.get(f"/print/{night.pk}/payout-sheet.pdf").content)
    assert "$5.00 for 1st, $3.00 for 2nd and $2.00 for 3rd place." in sheet
    assert "From the center $6.00 To the center $0.60 Total in $17.20 Total out $17.20" in sheet
    headings, row = desk.get("/reports/spreadsheets/nights.csv").text.splitlines()
    assert headings.endswith("Prizes,To the center,From the center")
    assert row.endswith("10.00,0.60,6.00")


def test_with_chips_the_top_up_comes_out_of_the_cash_box(desk):
    page = words_on(desk.get(reverse("settle-up", args=[played(money="desk").pk])))
    assert "should hold $10.00 less than it started with" in page


def test_a_night_for_chips_only_pays_no_prize(club):
    assert prizes(played(money="none")) == [0, 0, 0, 0]


def test_a_night_keeps_its_prizes_when_the_clubs_change(club):
    night = played()
    set_stakes(cast.group(), {"prize_amounts": [100]})
    assert prizes(nights.close_night(night)) == [500, 300, 200, 0]


def test_night_totals_too_wide_for_the_paper_print_as_two_lists(desk):
    played(coin=1000_00, centre_share=1000_00, door_fee=3000_00)  # as ten years might add up
    Night.objects.update(prize_amounts=[30_000_00])
    text = text_of(desk.get("/print/season/night-totals.pdf").content)
    assert "1 night 4 6 $72,000.00 $12,000.00 Night" in text
    assert "1 night $66,000.00 $30,000.00 $6,000.00 $18,000.00" in text
