from datetime import date, time, timedelta

import pytest
from django.utils import timezone

from games.catalogue import GAMES
from tests import cast
from tournaments.models import Group, Night, Table, Visit
from tournaments.queries.planner import forecast

pytestmark = pytest.mark.usefixtures("club")

TRASH = "pass-the-trash"


def played(*minutes, slug=TRASH, rounds=20, players=8):
    night = Night.objects.create(group=cast.group(), date=date(2026, 1, 1), game=slug)
    table = Table.objects.create(night=night, number=1, chairs=8, game=slug)
    visits = [Visit.objects.create(night=night, player=cast.player(n)) for n in range(players)]
    now = timezone.now()
    for number, length in enumerate(minutes, 1):
        times = {"started_at": now, "ended_at": now + timedelta(minutes=length)}
        ended = {"status": "ended", "ending": "played-out", "rounds": rounds, **times}
        game = table.games.create(number=number, slug=slug, rules={}, first_dealer=1, **ended)
        for seat, visit in enumerate(visits, 1):
            game.sittings.create(visit=visit, slot=seat, seat=seat, buy_in=30)


def minutes_a_round(chairs):
    """Worked back from a plan for two hours, with two minutes between games."""
    found = forecast(Group(), TRASH, chairs)
    return (122 / found.games - 2) / found.rounds


def test_a_new_club_is_told_that_the_pace_is_a_guess():
    found = forecast(Group(), TRASH, 8)
    assert str(found) == (
        f"Tables of 8: about {round(found.rounds)} rounds a game, about 4 games by 8:00. "
        "The pace is a guess until some games are recorded."
    )


def test_the_pace_comes_from_recorded_games_once_there_are_some():
    played(38, 40, 90)
    assert str(forecast(Group(), TRASH, 8)).endswith("about 2 games by 8:00.")


def test_a_round_takes_longer_at_a_bigger_table():
    assert minutes_a_round(4) < minutes_a_round(8) < minutes_a_round(12)
    played(40, 40, 40)
    assert minutes_a_round(8) == pytest.approx(2)
    assert 1 < minutes_a_round(4) < 1.9
    assert minutes_a_round(12) > 2.1


def test_a_size_of_table_that_the_club_has_played_keeps_its_own_pace():
    played(40, 40, 40, 40)
    played(60, 60, 60, players=5)
    assert (minutes_a_round(8), minutes_a_round(5)) == pytest.approx((2, 3))


def test_games_from_paper_or_left_open_all_week_set_no_pace():
    played(1, 1, 1, 10_000, 10_000, 10_000)
    played(30, 30, 30, rounds=0)
    played(60, 60, 60, slug="oh-hell")
    assert forecast(Group(), TRASH, 8).guessed


def test_the_clubs_house_rules_and_hours_count():
    rules = {"oh-hell": {"max_cards": 4}}
    group = Group(house_rules=rules, starts_at=time(23, 30), ends_at=time(0, 35))
    assert str(forecast(group, "oh-hell", 5)).startswith(
        "Tables of 5: about 4 hands a game, about 3 games by 12:35."
    )


def test_damn_is_one_deal_for_at_most_four():
    played(20, 22, 24, slug="damn", rounds=3, players=4)
    assert (
        str(forecast(Group(), "damn", 8))
        == "Tables of 4, the most for Damn: one deal a game, about 5 games by 8:00."
    )


def test_it_says_when_a_game_would_outlast_the_evening():
    group = Group(house_rules={"oh-hell": {"order": "up-down"}})
    assert "33 hands a game, probably not a whole game by 8:00" in str(
        forecast(group, "oh-hell", 3)
    )


@pytest.mark.parametrize("slug", GAMES)
def test_every_game_has_a_plan(slug):
    assert forecast(Group(), slug, 4).games > 1
