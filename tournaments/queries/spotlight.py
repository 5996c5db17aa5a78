"""What takes the whole TV for a while, in place of the standings."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from tournaments.models import (
    Award,
    Game,
    GameStatus,
    LogLine,
    Night,
    OnTv,
    Presence,
    Sitting,
    Verb,
)
from tournaments.queries.door_prizes import door_prizes

DOOR_PRIZE_STAYS = timedelta(minutes=2)
SEATS_STAY = timedelta(minutes=10)  # at most, since a table on paper never says that it has dealt


class Spotlight(NamedTuple):
    since: datetime
    until: datetime
    seats: str = ""  # an OnTv
    door_prize: Award | None = None


def spotlight(night: Night) -> Spotlight | None:
    """The latest, if there are two."""
    lit = filter(None, (_door_prize(night), new_seats(night)))
    return max(lit, key=lambda each: each.since, default=None)


def new_seats(night: Night) -> Spotlight | None:
    since = night.on_tv_since
    if night.closed or since is None:
        return None
    waiting = yet_to_sit(night, night.on_tv)
    # The time runs from the last round of the games that kept people at their old tables.
    rounds = LogLine.objects.filter(
        verb=Verb.ADD, game__started_at__lt=since, game__sittings__visit__in=waiting
    ).exclude(game__status=GameStatus.ENDED, game__rounds=0)
    until = max(since, rounds.aggregate(last=Max("at"))["last"] or since) + SEATS_STAY
    return Spotlight(since, until, night.on_tv) if waiting and until > timezone.now() else None


def yet_to_sit(night: Night, seats: str) -> set[int]:
    """The visits that aren't known to have been dealt in where they now sit."""
    final = night.tables.filter(final=True).first()
    if seats == OnTv.FINAL and final is None:
        return set()
    dealt = Game.objects.filter(table__night=night).exclude(status=GameStatus.PROPOSED)
    latest = {game.table_id: game for game in dealt.only("table", "final")}
    if final and final.pk in latest and not latest[final.pk].final:
        del latest[final.pk]  # a finalist who keeps their chair has yet to sit down to the final
    sittings = Sitting.objects.filter(game__in=latest.values())
    sat = set(sittings.values_list("visit", "game__table", "seat"))
    playing = night.visits.filter(presence=Presence.PLAYING)
    places = playing.values_list("pk", "table", "seat", "redrawing")
    return {
        pk
        for pk, table, seat, redrawing in places
        if (table or redrawing) and (pk, table, seat) not in sat
    }


def _door_prize(night: Night) -> Spotlight | None:
    lately = door_prizes(night).filter(drawn_at__gt=timezone.now() - DOOR_PRIZE_STAYS)
    award = lately.exclude(visit=None).order_by("drawn_at").last()
    if award is None or award.drawn_at is None:
        return None
    return Spotlight(award.drawn_at, award.drawn_at + DOOR_PRIZE_STAYS, door_prize=award)
