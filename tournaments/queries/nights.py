"""Nights at a glance, for a list of them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Count

from games.catalogue import GAMES
from games.outcome import Ending
from tournaments.models import Game, Night, Sitting, Visit

COUNTED = (Ending.PLAYED_OUT, Ending.STOPPED)


@dataclass(frozen=True)
class Summary:
    night: Night
    players: int
    games: int  # that ended and count
    most_wins: list[str]
    played: str  # the game's title, if there was just one


def summaries(nights: list[Night]) -> list[Summary]:
    """Any number of nights, in three queries."""
    came = Counter(Visit.objects.filter(night__in=nights).values_list("night", flat=True))
    counted = Game.objects.filter(table__night__in=nights, ending__in=COUNTED)
    slugs: dict[int, list[str]] = defaultdict(list)
    for night, slug in counted.values_list("table__night", "slug"):
        slugs[night].append(slug)
    wins: dict[int, dict[str, int]] = defaultdict(dict)
    won = Sitting.objects.filter(visit__night__in=nights, won=True).order_by()
    for night, name, times in won.values_list("visit__night", "visit__player__label").annotate(
        Count("id")
    ):
        wins[night][name] = times
    return [
        Summary(n, came[n.pk], len(slugs[n.pk]), _most(wins[n.pk]), _title(slugs[n.pk] or [n.game]))
        for n in nights
    ]


def _title(slugs: list[str]) -> str:
    return GAMES[slugs[0]].title if len(set(slugs)) == 1 else "Mixed games"


def repeated_dates() -> set[date]:
    """Those with more than one night, which a list must tell apart by their times."""
    dates = Night.objects.order_by().values_list("date").annotate(nights=Count("id"))
    return {day for day, _ in dates.filter(nights__gt=1)}


def _most(wins: dict[str, int]) -> list[str]:
    return sorted(name for name, times in wins.items() if times == max(wins.values()))
