"""Short ways to put the standing cast through a drive."""

from dataclasses import replace

from games.points import Scores
from tests import cast
from tournaments.actions import nights
from tournaments.actions.check_in import check_in
from tournaments.actions.drives.scores import Typed, enter_scores
from tournaments.calc.drives.definition import PRESETS, Drive
from tournaments.models import Group, Night
from tournaments.models.club import for_a_drive
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.games import load_replay


def take_up(preset="euchre", stakes=None, **settings):
    """Make the newest group one that plays this."""
    drive = Drive.read(replace(PRESETS[preset]).to_json() | settings)
    Group.objects.filter(pk=Group.objects.last().pk).update(**for_a_drive(drive), **stakes or {})


def checked_in(players, preset="euchre", stakes=None, day=None, **settings):
    take_up(preset, stakes, **settings)
    night = nights.open_night(Group.objects.last(), day=day)
    Night.objects.filter(pk=night.pk).update(seed="the same lots")
    for number in range(players):
        check_in(night, cast.player(number))
    return Night.objects.get(pk=night.pk)


def playing(players, preset="euchre", **settings):
    return nights.start_play(checked_in(players, preset, **settings))


def room(night):
    return DriveRoom(Night.objects.get(pk=night.pk))


def names_at(night, number, table):
    """In seat order."""
    now = room(night)
    return [now.names[person] for person in now.lineups[number, table].values()]


def score(night, number, table, *points):
    """One figure for each side."""
    replay = load_replay(night, room(night).games[number, table])
    by_side = zip(replay.start.sides, points, strict=True)
    entry = Scores({player: figure for side, figure in by_side for player in side})
    assert not enter_scores(night, [Typed(replay.game.key, replay.last_key, entry)])


def play(night, *numbers):
    """Side 1 wins at every table."""
    for number in numbers:
        for table in room(night).tables(number):
            score(night, number, table, 8, 5)
