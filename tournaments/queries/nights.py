"""Nights at a glance, for a list of them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Exists, OuterRef, QuerySet

from games.catalogue import GAMES
from games.outcome import Ending
from tournaments.calc.names import by_name
from tournaments.models import Game, Group, Night, Sitting, Visit
from tournaments.queries.money import books_of

COUNTED = (Ending.PLAYED_OUT, Ending.STOPPED)


@dataclass(frozen=True)
class NightSummary:
    night: Night
    players: int
    games: int  # that ended and count
    most_wins: list[str]  # in a drive, those in first place
    played: str  # the game's title, if there was just one

    @property
    def has_results(self) -> bool:
        """A drive that is scored from totals has no games."""
        return bool(self.games or self.most_wins)


def summaries(nights: list[Night]) -> list[NightSummary]:
    """Any number of nights, in a few queries."""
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
    leaders = {n.pk: _most(wins[n.pk]) for n in nights}
    if drives := [night for night in nights if night.drive]:
        for books in books_of(drives):
            leaders[books.night.pk] = [t.label for rank, t in books.standings if rank == 1]
    return [
        NightSummary(n, came[n.pk], len(slugs[n.pk]), leaders[n.pk], _title(n, slugs[n.pk]))
        for n in nights
    ]


def with_results(group: Group) -> QuerySet[Night]:
    games = Sitting.objects.counted().filter(visit__night=OuterRef("pk"))
    cards = Visit.objects.filter(night=OuterRef("pk")).exclude(card_total=None)
    return group.nights.filter(Exists(games) | Exists(cards))


def _title(night: Night, slugs: list[str]) -> str:
    if night.drive or not slugs:
        return night.game_title
    return GAMES[slugs[0]].title if len(set(slugs)) == 1 else "Mixed games"


def repeated_dates(group: Group) -> set[date]:
    """Those with more than one night, which a list must tell apart by their times."""
    dates = group.nights.order_by().values_list("date").annotate(nights=Count("id"))
    return {day for day, _ in dates.filter(nights__gt=1)}


def _most(wins: dict[str, int]) -> list[str]:
    return by_name(name for name, times in wins.items() if times == max(wins.values()))
