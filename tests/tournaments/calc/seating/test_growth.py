"""Ten times the players is about ten times the work, counted in calls and not in seconds."""

import cProfile
from random import Random

import pytest

from tests.tournaments.calc.seating.rooms import crowd, room_with
from tournaments.calc.seating.bag import draw
from tournaments.calc.seating.evening_out import Aim, even_out
from tournaments.calc.seating.final import seat_final, table_for
from tournaments.calc.seating.new_draw import draw_again
from tournaments.calc.seating.room import Guest


def uneven_room(people):
    guests, tables = crowd(people), people // 5
    seats = [(table, seat) for table in range(1, tables + 1) for seat in range(1, 9)]
    tiles = dict(enumerate(Random(0).sample(seats, people)))
    return room_with(*[0] * tables, guests=guests, tiles=tiles)


def a_final(room):
    finalists = [room.guests[key] for key in range(12, 20)]
    return seat_final(room, finalists, table_for(room, finalists, ""), Random(0))


JOBS = {
    "draw": lambda room: draw(room, Guest(-1, "Host", host=True), Random(0)),
    "fewest moves": even_out,
    "fewest tables": lambda room: even_out(room, Aim.FEWEST_TABLES),
    "draw again": lambda room: draw_again(room, [], Random(0)),
    "final": a_final,
}


def calls(job, people):
    room, profile = uneven_room(people), cProfile.Profile()
    profile.runcall(job, room)
    return sum(each.callcount for each in profile.getstats())


@pytest.mark.parametrize("job", JOBS)
def test_the_work_grows_in_step_with_the_room(job):
    assert calls(JOBS[job], 400) < 20 * calls(JOBS[job], 40)
