"""A season is only a name for some dates, so changing or removing one changes no result."""

from datetime import date

from django.db import transaction

from games.refusal import Refusal
from tournaments.models import Season


@transaction.atomic
def save_season(
    season: Season,
    *,
    name: str,
    first_day: date,
    last_day: date,
    best_nights: int | None = None,
    least_nights: int | None = None,
) -> Season:
    if season.group.seasons.exclude(pk=season.pk).filter(name__iexact=name).exists():
        raise Refusal(f"There is already a season called {name}.")
    season.name, season.best_nights, season.least_nights = name, best_nights, least_nights
    season.first_day, season.last_day = first_day, last_day
    if last_day >= season.group.club.today():
        season.tie_break = None
    season.save()
    return season


def remove_season(season: Season) -> None:
    season.delete()
