"""Twelve Thursdays, planned first as plain lists and only then played through Cardnight."""

from datetime import date, timedelta
from random import Random

from games.entries import Winner
from games.pass_the_trash import Low
from tests import cast
from tournaments.actions import games, nights, rounds
from tournaments.models import Visit

DAYS = [date(2025, 1, 16) + timedelta(weeks=week) for week in range(12)]
NAMES = [f"{first} Example" for first in cast.FIRST_NAMES.split()[:14]]


def plan():
    """For each day, each table's games. A game is how it went, and its players, winner first."""
    random, season = Random(12), {}
    for day in DAYS:
        came = random.sample(NAMES, random.randint(8, 12))
        season[day] = [
            [
                (random.choice(["easy", "comeback", "paper"]), random.sample(table, len(table)))
                for _ in range(random.randint(2, 3))
            ]
            for table in (came[::2], came[1::2])
        ]
    return season


def play(season):
    for day, tables in season.items():
        night = nights.open_night(tables=2, day=day)
        for table, planned in zip(night.tables.all(), tables, strict=True):
            for seat, name in enumerate(sorted(planned[0][1]), 1):
                player = cast.player(NAMES.index(name))
                Visit.objects.create(night=night, player=player, table=table, seat=seat)
        nights.start_play(night)
        for table, planned in zip(night.tables.all(), tables, strict=True):
            for how, order in planned:
                _play_game(table, how, order)
        nights.close_night(night)


def _play_game(table, how, order):
    replay = games.start_game(table)
    winner, *losers = cast.slots(replay, *(name.split()[0] for name in order))
    # Three low cards put a player on Welfare, and a fourth puts them out.
    lows = [winner] * 3 * (how == "comeback") + [each for each in losers[::-1] for _ in range(4)]
    entries = [Winner((winner,))] if how == "paper" else [Low((each,)) for each in lows]
    rounds.add_entries(replay.game, *entries)
