from datetime import timedelta

import pytest

from tests import cast, drives
from tests.pdfs import text_of
from tests.tournaments.views.drives.desk import words
from tournaments.actions import nights
from tournaments.actions.drives.scores import enter_totals
from tournaments.calc.seasons import Span
from tournaments.queries.seasons import season_standings

WEEKS = [{"Ada": 50, "Ben": 40, "Cy": 70}, {"Ada": 30, "Ben": 65}, {"Ada": 41, "Dot": 10}]


def play_three_weeks(club, **settings):
    for ago, totals in zip((3, 2, 1), WEEKS, strict=True):
        night = drives.playing(4, day=club.today() - timedelta(weeks=ago), **settings)
        enter_totals(night, {cast.visit(night, n).pk: {"card_total": t} for n, t in totals.items()})
        nights.close_night(night)


def order(span):
    lines = season_standings(span, True).lines
    return ", ".join(f"{row.totals.label.split()[0]} {figures[0]}" for row, figures in lines)


@pytest.mark.parametrize(
    ("span", "high", "low"),
    [
        (Span(), "Ada 121, Ben 105, Cy 70, Dot 10", "Ada 121, Dot 10, Cy 70, Ben 105"),
        (Span(best_nights=2), "Ben 105, Ada 91, Cy 70, Dot 10", "Ada 71, Ben 105, Dot 10, Cy 70"),
        (
            Span(least_nights=2),
            "Ben 52.5, Ada 40.3, Cy 70, Dot 10",
            "Ada 40.3, Ben 52.5, Dot 10, Cy 70",
        ),
    ],
)
@pytest.mark.parametrize("low_wins", [False, True])
def test_by_total_by_best_nights_and_by_average(club, span, high, low, low_wins):
    play_three_weeks(club, low_wins=low_wins)
    assert order(span) == (low if low_wins else high)


def test_a_season_by_average_on_screen_on_paper_and_in_a_spreadsheet(desk, club):
    play_three_weeks(club)
    dates = {"first_day": club.today() - timedelta(weeks=9), "last_day": club.today()}
    desk.post("/seasons/dates/new/", {"name": "Fall", "least_nights": 2, **dates})
    assert "1 Ben Example 52.5" in words(desk.get("/seasons/"))
    rule = (
        "Players rank by most points, as an average for a night, "
        "with anyone who played fewer than 2 nights last; ties share a place. Place Player"
    )
    assert rule in words(desk.get("/seasons/"))
    assert rule in text_of(desk.get("/print/season/standings.pdf").content)
    assert "with 52.5 points" in text_of(desk.get("/print/season/certificate.pdf").content)
    assert "1,Ben Example,52.50," in desk.get("/reports/spreadsheets/standings.csv").text
