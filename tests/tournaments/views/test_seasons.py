from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import cast
from tests.pages import rows, words
from tests.pdfs import text_of
from tournaments.actions.money import give_award
from tournaments.actions.nights import close_night
from tournaments.models import Group, Season

SPRING = {"name": "Spring", "first_day": "2025-03-01", "last_day": "2025-05-31"}
PAGES = ["/seasons/", "/reports/", "/reports/nights/", "/reports/newsletter/"]
PAGES += ["/reports/spreadsheets/", "/seasons/dates/", "/players/"]


def past_night(day, *winners, size=4):
    night = cast.playing_night(size, day=day)
    for winner in winners:
        cast.win(night, winner)
    return close_night(night)


def test_a_season_is_added_followed_changed_and_removed(desk):
    assert "Spring is saved." in desk.post("/seasons/dates/new/", SPRING, follow=True).text
    assert 'value="2025-06-01"' in desk.get("/seasons/dates/new/").text
    assert "already a season called Spring" in desk.post("/seasons/dates/new/", SPRING).text
    path = f"/seasons/dates/{Season.objects.get().pk}/"
    assert "come before the first" in desk.post(path, SPRING | {"last_day": "2025-01-01"}).text
    page = desk.post(path, SPRING | {"best_nights": 8}, follow=True)
    assert rows(page)[1][:4] == ["Spring", "March 1, 2025", "May 31, 2025", "Each player's best 8"]
    desk.post(path, {"remove": ""})
    assert not Season.objects.exists()


@pytest.mark.parametrize("path", PAGES)
def test_a_new_club_sees_every_page(desk, path):
    assert "<h1>" in desk.get(path).text


@pytest.mark.parametrize(
    ("query", "sentence"),
    [
        ("season=99", "That season has been removed."),
        ("first_day=soon", "Give a month, day and year"),
        ("first_day=2025-02-01&last_day=2025-01-01", "come before the first"),
        ("best_nights=0", "greater than or equal to 1"),
        ("game=snap", "not one of the available choices"),
    ],
)
def test_a_bad_choice_of_nights_gets_a_sentence(desk, query, sentence):
    for path in ("/seasons/", "/reports/", "/reports/spreadsheets/standings.csv"):
        assert sentence in words(desk.get(f"{path}?{query}").text)


def test_blank_dates_mean_all_time_and_not_the_current_season(desk):
    Season.objects.create(group=cast.group(), **SPRING)
    past_night(date(2024, 1, 4), "Ada")
    assert rows(desk.get("/seasons/")) == []
    assert len(rows(desk.get("/seasons/?first_day=&last_day="))) == 5


def test_the_treasurer_sees_fees_prizes_the_centers_share_and_what_is_unsettled(desk):
    Group.objects.update(money="desk", door_fee=100, prize_shares=[50], centre_share=10)
    past_night(date(2025, 3, 6), "Ada")
    page = desk.get("/reports/nights/")
    assert rows(page)[:2] == [
        [
            "Night",
            "Players",
            "Games",
            "Buy-ins",
            "Door fees",
            "Winnings",
            "Prizes",
            "To the center",
        ],
        ["March 6, 2025", "4", "1", "$1.20", "$4.00", "$1.10", "$2.00", "$2.10"],
    ]
    assert "Ada Example collects $1.80 Ben Example pays $1.30" in words(page.text)


def test_a_club_that_gave_up_money_still_sees_what_was_paid_and_is_owed(desk):
    Group.objects.update(money="desk")
    past_night(date(2025, 3, 6), "Ada")
    Group.objects.update(money="none")
    assert "$1.20 $1.20" in words(desk.get("/reports/nights/").text)
    assert "Ben Example pays $0.30" in words(desk.get("/reports/nights/").text)
    ada = words(desk.get(f"/players/{cast.player(0).pk}/").text)
    assert "Net money +$0.90 Not yet settled at the desk: Ada Example collects $0.90." in ada
    for name in ("standings", "payouts"):
        assert "0.30,1.20," in desk.get(f"/reports/spreadsheets/{name}.csv").text


def test_the_newsletter_tells_of_a_night_and_the_season_as_it_then_stood(desk):
    Season.objects.create(group=cast.group(), **SPRING)
    past_night(date(2025, 3, 6), "Dot", "Dot", "Dot")
    night = cast.playing_night(4, day=date(2025, 3, 13))
    for winner in ("Ada", "Ada", "Ben", "Cy"):
        cast.win(night, winner)
    give_award(night, "Door prize: fruit basket", cast.visit(night, "Dot"))
    close_night(night)
    past_night(date(2025, 3, 20), "Ada", "Ada")
    assert (
        "On Thursday, March 13, 2025, 4 players came to Example Senior Center and played 4 games "
        "of Pass the Trash. Ada Example took 1st place with 2 wins. Ben Example and Cy Example "
        "shared 2nd place with 1 win each. Door prize: fruit basket (Dot Example). "
        "After 2 nights, Dot Example leads the season with 3 wins."
    ) in desk.get("/reports/newsletter/", {"night": night.pk}).text
    assert "Ada Example leads the season with 4 wins" in desk.get("/reports/newsletter/").text


def test_no_page_asks_the_database_more_as_the_club_grows(desk):
    def queries():
        counts = {}
        for path in [*PAGES, f"/players/{cast.player(0).pk}/"]:
            with CaptureQueriesContext(connection) as made:
                desk.get(path)
            counts[path] = len(made)
        return counts

    past_night(date(2025, 1, 2), "Ada")
    small = queries()
    for week in range(1, 6):
        past_night(date(2025, 1, 2) + timedelta(weeks=week), "Ada", "Ben", size=8)
    assert queries() == small


def test_attendance_and_night_totals_print_for_the_chosen_dates(desk):
    Group.objects.update(money="desk")
    past_night(date(2025, 3, 6), "Ada")
    past_night(date(2025, 4, 3), "Ada")
    march = {"first_day": "2025-03-01", "last_day": "2025-03-31"}
    attendance = text_of(desk.get("/print/season/attendance.pdf", march).content)
    assert "March 2025 1 4 4 In all 1 4 4" in attendance
    totals = text_of(desk.get("/print/season/night-totals.pdf", march).content)
    assert "Mar 6, 2025 4 1 $1.20 $1.20 1 night 4 1 $1.20 $1.20" in totals
    assert "Ada Example Collects $1.80" in totals
    Group.objects.update(money="none")
    assert text_of(desk.get("/print/season/night-totals.pdf", march).content) == totals


@pytest.mark.parametrize("path", ["/past-nights/", "/reports/nights/", "/reports/newsletter/"])
def test_only_nights_that_share_a_date_are_listed_with_a_time(desk, path):
    for day in (6, 6, 13):
        past_night(date(2025, 3, day), "Ada")
    page = desk.get(path).text
    assert page.count("March 6, 2025, opened ") == page.count(", opened ") == 2
