"""A night's life: opened, played, closed, and sometimes reopened or removed."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.refusal import Refusal
from games.words import join
from tournaments.actions import status
from tournaments.actions.drives.attendance import check_enough_players, take_attendance
from tournaments.actions.drives.scores import finish_drive
from tournaments.actions.drives.updating import update_drive
from tournaments.actions.games import start_game
from tournaments.actions.lock import (
    lock_club,
    lock_group,
    lock_night,
    lock_table,
    refresh_live_screens,
)
from tournaments.actions.money import store_prizes
from tournaments.actions.payments import reverse_payments, tick_off_prizes
from tournaments.actions.players import recall_last_visits
from tournaments.calc.drives.definition import Scoring
from tournaments.models import Group, Night, Stage, Table
from tournaments.models.games import random_key
from tournaments.queries.devices import tablets
from tournaments.queries.games import unfinished_games
from tournaments.queries.positions import proposed_games


@transaction.atomic
def open_night(
    group: Group | None = None,
    *,
    tables: int | None = None,
    chairs: int | None = None,
    game: str | None = None,
    real_tiles: bool | None = None,
    day: date | None = None,
) -> Night:
    """Open tonight, whose choices are kept for next time, or an earlier day to enter from paper."""
    group = lock_group(group)
    day = day or group.club.today()
    if day > group.club.today():
        raise Refusal("That day hasn't come yet.")
    tonight = day == group.club.today()
    if tonight:  # another group's that nobody has come to was opened by mistake
        Night.objects.filter(live=True, date=day, visits=None).exclude(group=group).delete()
    if already := group.nights.filter(date=day).exclude(stage=Stage.CLOSED).first():
        if tonight and not already.live:  # it was reopened while another was live
            Night.objects.filter(live=True).update(live=False)
            already.live = True
            already.save(update_fields=["live"])
        return already  # a second tap, or a second desk
    tables = tables or group.tables
    group.tables, group.chairs, group.game = tables, chairs or group.chairs, game or group.game
    group.real_tiles = group.real_tiles if real_tiles is None else real_tiles
    if tonight:
        group.save()
        Night.objects.filter(live=True).update(live=False)
    night = group.nights.create(
        date=day,
        game=group.game,
        live=tonight,
        real_tiles=not group.drive and (group.real_tiles or not tonight),
        **group.stakes(),
        **_drive_for(group, tonight),
    )
    Table.objects.bulk_create(
        Table(night=night, number=number, chairs=group.chairs, game=group.game)
        for number in range(1, tables + 1)
    )
    return night


def _drive_for(group: Group, tonight: bool) -> dict[str, Any]:
    """A drive entered from paper is entered from its tally cards."""
    if group.drive is None:
        return {}
    drive = group.drive if tonight else replace(group.drive, scoring=Scoring.TOTALS)
    return {"drive_settings": drive.to_json(), "seed": random_key()}


@transaction.atomic
def start_play(night: Night) -> Night:
    night = lock_night(night)
    if night.stage != Stage.CHECK_IN:
        return night
    if night.drive:
        check_enough_players(night)
    elif night.visits.filter(table__isnull=False).count() < 2:
        raise Refusal("At least two players must have a seat before play can start.")
    night.stage, night.started_at = Stage.PLAY, timezone.now()
    night.save()
    if night.drive:
        take_attendance(night)
        in_use = night.tables.filter(in_use=True).count()
        Group.objects.filter(pk=night.group_id).update(tables=in_use)  # for next time
    elif night.live:
        taken = night.tables.filter(visits__isnull=False).distinct()
        Group.objects.filter(pk=night.group_id).update(tables=len(taken))
        for table in taken:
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
    if night.drive:
        finish_drive(night)
    if unfinished := list(unfinished_games(night)):
        games = join(f"{game.name} at table {game.table.number}" for game in unfinished)
        raise Refusal(f"First finish, stop or cancel {games}.")
    if night.live:  # a tablet's proposed game stays, since rounds for it may yet arrive
        connected = tablets(night)
        status.discard([game for n, game in proposed_games(night).items() if n not in connected])
    night.tables.update(calling_since=None)
    store_prizes(night)
    if night.closed_at:
        night.corrected_at = timezone.now()
    night.stage, night.live = Stage.CLOSED, False
    night.closed_at = night.closed_at or timezone.now()
    night.save()
    return night


@transaction.atomic
def reopen_night(night: Night, *, for_tablets: bool = False, prizes_out: bool = False) -> Night:
    """Tonight, closed too soon, goes live again and its tablets carry on.

    An earlier night does so only `for_tablets`, which still hold rounds of it. `prizes_out` says
    that its prizes were handed out.
    """
    club = lock_club()
    if prizes_out:
        tick_off_prizes(night)
    night = lock_night(night, closed_too=True)
    if night.closed:
        night.stage = Stage.PLAY
        wanted = for_tablets or night.date == club.today()
        night.live = wanted and not Night.objects.filter(live=True).exists()
        night.save()
        if night.drive:
            update_drive(night)
    return night


@transaction.atomic
def remove_night(night: Night, *, reverse_cash: bool = False) -> None:
    """Its payments stay on the books, as they stand or reversed."""
    if reverse_cash:
        reverse_payments(night.payments.all())
    night = lock_night(night)
    came = list(night.visits.values_list("player", flat=True))
    night.delete()
    recall_last_visits(came)
    refresh_live_screens()  # which may carry an amount from this night
