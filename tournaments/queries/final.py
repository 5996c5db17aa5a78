from django.db.models import Q

from tournaments.calc.standings import Standing
from tournaments.models import Club, Night, Presence, Table
from tournaments.queries.room import sizes_of
from tournaments.queries.standings import night_standings


def final_table(night: Night) -> Table | None:
    """Where the final will be, is being or was played."""
    played = Q(games__final=True, games__sittings__place__isnull=False)
    return night.tables.filter(Q(final=True) | played).first()


def contenders(night: Night) -> list[Standing]:
    """Tonight's standings, without those who have gone home."""
    gone = set(night.visits.filter(presence=Presence.HOME).values_list("player", flat=True))
    return [each for each in night_standings(night) if each.totals.player not in gone]


def final_sizes(night: Night, people: int) -> range:
    sizes = sizes_of(night.game, Club.objects.get(), night)
    return range(sizes.start, min(sizes.stop, people + 1))
