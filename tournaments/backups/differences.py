"""What each of two versions of a club has that the other lacks, in the organizer's words."""

from collections.abc import Hashable, Iterator

from django.db.models import Count, Max, Model

from games.words import count
from tournaments.models import (
    FixedSeat,
    Game,
    Group,
    LogLine,
    Night,
    Payment,
    Player,
    Season,
    Visit,
)

Facts = Iterator[tuple[Hashable, str]]  # each with whatever tells it from another, and its sentence


def differences(other: str) -> tuple[list[str], list[str]]:
    """What only the club has, and what only the database with that alias has."""
    here, there = (
        dict([*_nights(alias), *_players(alias), *_payments(alias), *_settings(alias)])
        for alias in ("default", other)
    )
    return [here[k] for k in here if k not in there], [there[k] for k in there if k not in here]


def _nights(alias: str) -> Facts:
    visits = Visit.objects.using(alias).values_list("night")
    games = Game.objects.using(alias).exclude(ending="").order_by().values_list("table__night")
    lines = LogLine.objects.using(alias).order_by().values_list("game__table__night")
    came, played = (dict(each.annotate(Count("pk"))) for each in (visits, games))
    last_entry = dict(lines.annotate(Max("at")))
    for night in Night.objects.using(alias):
        players, ended = (
            count(came.get(night.pk, 0), "player"),
            count(played.get(night.pk, 0), "game"),
        )
        sentence = (
            f"The night of {night}: {players}, {ended}{'' if night.closed else ', still open'}"
        )
        yield (sentence, night.opened_at, night.corrected_at, last_entry.get(night.pk)), sentence


def _players(alias: str) -> Facts:
    for player in Player.objects.using(alias).filter(erased=False):
        details = player.label, player.phone, player.email, player.member_number
        retired = "retired" if player.retired else ""
        sentence = f"The player {', '.join(filter(None, [*details, retired]))}"
        yield sentence, sentence


def _payments(alias: str) -> Facts:
    for payment in Payment.objects.using(alias).select_related("player"):
        yield (payment.at, payment.cents), str(payment)


def _settings(alias: str) -> Facts:
    for season in Season.objects.using(alias):
        yield _values(season), f"The season {season}"
    for seat in FixedSeat.objects.using(alias).select_related("player"):
        yield _values(seat), f"A fixed seat for {seat.player}: {seat}"
    for group in Group.objects.using(alias):
        yield _values(group), f"Its own settings for {group}"


def _values(row: Model) -> str:
    return repr([field.value_from_object(row) for field in row._meta.fields])
