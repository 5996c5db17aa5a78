from datetime import date, time, timedelta

import pytest
from django.utils import timezone

from games.catalogue import GAMES
from tournaments.models import Club, Game, Night, Table
from tournaments.queries.planner import plan

pytestmark = pytest.mark.django_db

TRASH = "pass-the-trash"


def played(*minutes, slug=TRASH, rounds=20):
    night = Night.objects.create(date=date(2026, 1, 1), game=slug)
    table = Table.objects.create(night=night, number=1, chairs=8, game=slug)
    now = timezone.now()
    for number, length in enumerate(minutes, 1):
        times = {"started_at": now, "ended_at": now + timedelta(minutes=length)}
        ended = {"ending": "played-out", "rounds": rounds, **times}
        Game.objects.create(
            table=table, number=number, slug=slug, rules={}, first_dealer=1, **ended
        )


def test_a_new_club_is_told_that_the_pace_is_a_guess():
    found = plan(Club(), TRASH, 8)
    assert str(found) == (
        f"Tables of 8: about {round(found.rounds)} rounds a game, about 4 games by 8:00. "
        "The pace is a guess until some games are recorded."
    )


def test_the_pace_comes_from_recorded_games_once_there_are_some(django_assert_num_queries):
    played(38, 40, 90)
    with django_assert_num_queries(1):
        assert str(plan(Club(), TRASH, 8)).endswith("about 2 games by 8:00.")


def test_games_from_paper_or_left_open_all_week_set_no_pace():
    played(1, 1, 1, 10_000, 10_000, 10_000)
    played(30, 30, 30, rounds=0)
    played(60, 60, 60, slug="oh-hell")
    assert plan(Club(), TRASH, 8).guessed


def test_the_clubs_house_rules_and_hours_count():
    rules = {"oh-hell": {"max_cards": 4}}
    club = Club(house_rules=rules, starts_at=time(23, 30), ends_at=time(0, 35))
    assert str(plan(club, "oh-hell", 5)).startswith(
        "Tables of 5: about 4 hands a game, about 3 games by 12:35."
    )


def test_damn_is_one_deal_for_at_most_four():
    played(20, 22, 24, slug="damn", rounds=3)
    assert str(plan(Club(), "damn", 8)) == "Tables of 4: one deal a game, about 5 games by 8:00."


def test_it_says_when_a_game_would_outlast_the_evening():
    club = Club(house_rules={"oh-hell": {"order": "up-down"}})
    assert "33 hands a game, probably not a whole game by 8:00" in str(plan(club, "oh-hell", 3))


@pytest.mark.parametrize("slug", GAMES)
def test_every_game_has_a_plan(slug):
    assert plan(Club(), slug, 4).games > 1
