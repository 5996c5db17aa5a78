"""The standing cast, and short ways to put them through a night."""

from django.test import Client

from games.entries import Winner
from games.pass_the_trash import Low
from tournaments.actions import games, nights, pairing, rounds
from tournaments.actions.players import add_player
from tournaments.models import Group, Night, Player, Role, Visit
from tournaments.queries.games import latest_replay

FIRST_NAMES = (
    "Ada Ben Cy Dot Eli Fay Gus Hal Ida Joe Kay Lou Max Nan Oz Peg Quin Roy Sue Tom Una Val Win Zed"
)


def group():
    """The club's first, as it is now."""
    return Group.objects.first()


def player(number):
    """Ada Example is 0, Ben Example is 1, and so on without end."""
    names = FIRST_NAMES.split()
    again, index = divmod(number, len(names))
    name = f"{names[index]}{again or ''} Example"
    return Player.objects.filter(name=name).first() or add_player(name)


def seated_night(*sizes, **opening):
    """A night still at check-in, with the cast seated in order at tables of these sizes."""
    night = nights.open_night(tables=len(sizes), chairs=max(8, *sizes), **opening)
    cast = iter(range(sum(sizes)))
    for table, size in zip(night.tables.all(), sizes, strict=True):
        for seat in range(1, size + 1):
            Visit.objects.create(night=night, player=player(next(cast)), table=table, seat=seat)
    return night


def playing_night(*sizes, **opening):
    """As `seated_night`, with play started: tonight, game 1 is then running at every table."""
    return nights.start_play(seated_night(*sizes, **opening))


def table(night, number=1):
    return Night.objects.get(pk=night.pk).tables.get(number=number)


def visit(night, first_name):
    return night.visits.get(player__name=f"{first_name} Example")


def game(night, number=1):
    """The replay of a table's latest game."""
    return latest_replay(table(night, number))


def slots(replay, *first_names):
    named = {name: slot for slot, name in replay.state.words.names.items()}
    return tuple(named[name] for name in first_names)


def lose(night, *first_names, at=1):
    """Record one round for each name, in which that player alone has the low card."""
    replay = game(night, at)
    return rounds.add_entries(replay.game, *(Low((slot,)) for slot in slots(replay, *first_names)))


def win(night, *first_names, at=1):
    """End the table's game, starting one if need be, with these as its winners."""
    replay = games.start_game(table(night, at))
    return rounds.add_entries(replay.game, Winner(slots(replay, *first_names)))


def link(role=Role.DESK, table=None):
    if role == Role.DESK:
        return pairing.invite_desk().path
    return pairing.invite(Night.objects.get(live=True), role, table).path


def paired(role=Role.DESK, table=None, **defaults):
    """A test client that has followed this role's link."""
    client = Client(**defaults)
    client.get(link(role, table))
    return client
