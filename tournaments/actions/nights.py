"""A night's life: opened, played, closed, and sometimes reopened or removed."""

from contextlib import suppress
from datetime import date

from django.db import transaction
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

from games.refusal import Refusal
from games.words import join
from tournaments.actions.games import start_game
from tournaments.actions.lock import lock_night, lock_table, unused_version
from tournaments.actions.money import store_prizes
from tournaments.actions.set_aside import bring_back, set_aside
from tournaments.models import Club, Night, Player, Stage, Table, Visit
from tournaments.queries.games import running


@transaction.atomic
def open_night(
    *,
    tables: int,
    chairs: int | None = None,
    game: str | None = None,
    real_tiles: bool | None = None,
    day: date | None = None,
) -> Night:
    """Open tonight, whose choices are kept for next time, or an earlier day to enter from paper."""
    club = Club.objects.select_for_update().get()
    day = day or club.today()
    if day > club.today():
        raise Refusal("That day hasn't come yet.")
    tonight = day == club.today()
    if already := Night.objects.filter(date=day).exclude(stage=Stage.CLOSED).first():
        if tonight and not already.live:  # it was reopened while another was live
            Night.objects.filter(live=True).update(live=False)
            already.live = True
            already.save(update_fields=["live"])
            bring_back(already)
        return already  # a second tap, or a second desk
    club.tables, club.chairs, club.game = tables, chairs or club.chairs, game or club.game
    club.real_tiles = club.real_tiles if real_tiles is None else real_tiles
    if tonight:
        club.save()
        Night.objects.filter(live=True).update(live=False)
    night = Night.objects.create(
        date=day,
        game=club.game,
        live=tonight,
        real_tiles=club.real_tiles or not tonight,
        **club.stakes(),
    )
    Table.objects.bulk_create(
        Table(night=night, number=number, chairs=club.chairs, game=club.game)
        for number in range(1, tables + 1)
    )
    return night


@transaction.atomic
def start_play(night: Night) -> Night:
    night = lock_night(night)
    if night.stage != Stage.CHECK_IN:
        return night
    if night.visits.filter(table__isnull=False).count() < 2:
        raise Refusal("At least two players must have a seat before play can start.")
    night.stage, night.started_at = Stage.PLAY, timezone.now()
    night.save()
    if night.live:
        for table in night.tables.filter(visits__isnull=False).distinct():
            with suppress(Refusal):  # a table of the wrong size says so on its own screen
                start_game(table)
    return night


@transaction.atomic
def call_last_game(night: Night, last: bool = True) -> None:
    Night.objects.filter(pk=lock_night(night).pk).update(last_game=last)


@transaction.atomic
def call_organizer(table: Table, calling: bool = True) -> None:
    table = lock_table(table)
    table.calling_since = (table.calling_since or timezone.now()) if calling else None
    table.answered_at = None
    table.save(update_fields=["calling_since", "answered_at"])


@transaction.atomic
def answer_call(table: Table) -> None:
    calling = Table.objects.filter(pk=lock_table(table).pk).exclude(calling_since=None)
    calling.update(calling_since=None, answered_at=timezone.now())


@transaction.atomic
def close_night(night: Night) -> Night:
    night = lock_night(night, closed_too=True)
    if night.closed:
        return night
    games = running(night)
    if unfinished := [str(each.game.table.number) for each in games if not each.empty]:
        where = f"table{'s' if unfinished[1:] else ''} {join(unfinished)}"
        raise Refusal(f"First finish, stop or cancel the game at {where}.")
    for each in games:
        set_aside(each.game)
    night.tables.update(calling_since=None)
    store_prizes(night)
    if night.closed_at:
        night.corrected_at = timezone.now()
    night.stage, night.live, night.version = Stage.CLOSED, False, unused_version()
    night.closed_at = night.closed_at or timezone.now()
    night.save()
    return night


@transaction.atomic
def reopen_night(night: Night, *, for_tablets: bool = False) -> Night:
    """Tonight, closed too soon, goes live again and its tablets carry on.

    An earlier night does so only `for_tablets`, which still hold rounds of it.
    """
    club = Club.objects.select_for_update().get()
    night = lock_night(night, closed_too=True)
    if night.closed:
        night.stage = Stage.PLAY
        wanted = for_tablets or night.date == club.today()
        night.live = wanted and not Night.objects.filter(live=True).exists()
        night.save()
        if night.live:
            bring_back(night)
    return night


@transaction.atomic
def remove_night(night: Night) -> None:
    night = lock_night(night)
    came = list(night.visits.values_list("player", flat=True))
    night.delete()
    visits = Visit.objects.filter(player=OuterRef("pk")).order_by("-night__date")
    last_came = Subquery(visits.values(day=F("night__date"))[:1])
    Player.objects.filter(pk__in=came).update(last_came=last_came)
