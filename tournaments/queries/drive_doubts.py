"""Scores that the desk should look at again."""

from typing import NamedTuple

from games.words import figure
from tournaments.calc.drives.outliers import far_from_the_rest
from tournaments.models import Sitting
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.drive_scores import tally


class Doubt(NamedTuple):
    number: int
    table: int
    sentence: str


def far_scores(room: DriveRoom) -> list[Doubt]:
    """Each is judged against the whole night's. Where scores must add up, a slip can't get in."""
    if room.drive.adds_up_to is not None:
        return []
    sittings = Sitting.objects.counted().filter(visit__night=room.night)
    sides = sittings.filter(seat__lte=2) if room.drive.partners else sittings
    scores = list(sides.values_list("game__number", "game__table__number", tally("points")))
    far = far_from_the_rest([points for _, _, points in scores])
    return [
        Doubt(number, table, f"{figure(points)} is far from the night's other scores.")
        for number, table, points in sorted(scores)
        if points in far
    ]


def moves_against_the_scores(room: DriveRoom) -> list[Doubt]:
    """Where a correction has changed the winners, and the seats could still follow it."""
    if not room.drive.movement.follows_results:
        return []
    winners = Sitting.objects.filter(visit__night=room.night, seat__lte=2, tallies__as_winner=1)
    doubts = []
    for number, table, side in winners.values_list("game__number", "game__table__number", "seat"):
        as_scored = room.games[number, table].moving_side == side or number == room.drive.games
        if not (as_scored or room.moved_on(number, table)):
            names = room.who([room.lineups[number, table][seat] for seat in (side, side + 2)])
            sentence = f"{names} now win game {number} at table {table}, but moved as losers."
            doubts.append(Doubt(number, table, sentence))
    return doubts
