"""Nights at a glance, for a list of them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Count

from games.outcome import Ending
from tournaments.models import Game, Night, Sitting, Visit

COUNTED = (Ending.PLAYED_OUT, Ending.STOPPED)


@dataclass(frozen=True)
class Summary:
    night: Night
    players: int
    games: int  # that ended and count
    most_wins: list[str]


def summaries(nights: list[Night]) -> list[Summary]:
    """Any number of nights, in three queries."""
    came = Counter(Visit.objects.filter(night__in=nights).values_list("night", flat=True))
    counted = Game.objects.filter(table__night__in=nights, ending__in=COUNTED)
    games = Counter(counted.values_list("table__night", flat=True))
    wins: dict[int, dict[str, int]] = defaultdict(dict)
    won = Sitting.objects.filter(visit__night__in=nights, won=True).order_by()
    for night, name, times in won.values_list("visit__night", "visit__player__label").annotate(
        Count("id")
    ):
        wins[night][name] = times
    return [Summary(each, came[each.pk], games[each.pk], _most(wins[each.pk])) for each in nights]


def _most(wins: dict[str, int]) -> list[str]:
    return sorted(name for name, times in wins.items() if times == max(wins.values()))
