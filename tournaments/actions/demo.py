"""An invented club, whose games are dealt and played by the rules and recorded as real ones are."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from math import ceil
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.entries import Entry
from games.refusal import Refusal
from games.words import join
from tournaments.actions.check_in import check_in
from tournaments.actions.club import found_club
from tournaments.actions.drives.demo import PRIZES, demo_drive, play_game
from tournaments.actions.drives.scores import say_room_dealt
from tournaments.actions.games import start_game
from tournaments.actions.nights import close_night, open_night, start_play
from tournaments.actions.pairing import invite
from tournaments.actions.players import add_player
from tournaments.actions.rounds import add_entries
from tournaments.actions.seasons import save_season
from tournaments.calc.drives.definition import PRESETS, Movement
from tournaments.calc.invented import invented_names
from tournaments.models import (
    Game,
    Group,
    Invitation,
    LogLine,
    Night,
    Player,
    Role,
    Season,
    Table,
)
from tournaments.models.club import for_a_drive

CHAIRS = 8
GAMES_A_NIGHT = 4
AN_EVENING = timedelta(hours=2)
WEEK = timedelta(weeks=1)


def invent_club(
    *,
    players: int,
    past_nights: int,
    seed: int,
    game: str,
    progress: Callable[[int, int], None],
    movement: str | None = None,
) -> list[tuple[str, Invitation]]:
    """Leaves tonight in play, with table 1 at the start of a game. Returns each device's way in."""
    random, settings = Random(seed), _settings(game, movement, players)
    if movement == Movement.PAIRS and players % 2:
        # One person alone can't play or take turns, and a stand-in for 23 would leave no byes.
        players = players // 4 * 4 + 2
    with transaction.atomic():
        club = found_club(name="Make-Believe Senior Center", **settings)
        group = club.groups.get()
        members = [add_player(name) for name in invented_names(players + players // 4 + 2, random)]
        first_day = club.today() - WEEK * min(past_nights, 25)
        save_season(
            Season(group=group),
            name="This season",
            first_day=first_day,
            last_day=first_day + WEEK * 26,
        )
    for done in range(past_nights):
        day = club.today() - WEEK * (past_nights - done)
        _past_night(group, game, day, random.sample(members, players), random)
        progress(done + 1, past_nights)
    night = _tonight(group, game, random.sample(members, players), random)
    tables = [(str(each), invite(night, Role.TABLE, each.number)) for each in night.tables.all()]
    return [*tables, ("Board", invite(night, Role.BOARD))]


def _settings(game: str, movement: str | None, players: int) -> dict[str, Any]:
    if game in PRESETS:
        drive = demo_drive(game, movement, players)
        return {"tables": players // drive.size, **for_a_drive(drive), **PRIZES}
    if movement:
        raise Refusal(f"Only a drive has a movement. Choose {join(PRESETS, 'or')} as the game.")
    kind = GAMES[game]
    chairs = min(CHAIRS, kind.sizes(kind.rules_type())[-1])
    kind.check_size(min(players, chairs), {})
    return {"tables": ceil(players / chairs), "chairs": chairs, "game": game}


@transaction.atomic
def _past_night(group: Group, game: str, day: date, came: list[Player], random: Random) -> None:
    night = _seated_night(group, day, came, random)
    start = datetime.combine(day, group.starts_at, group.club.zone)
    ends = [start]
    if night.drive:
        for number in night.drive.numbers:
            play_game(night, game, number, random)
            ends.append(ends[-1] + AN_EVENING / night.drive.games)
            games = Game.objects.filter(table__night=night, number=number)
            games.update(started_at=ends[-2], ended_at=ends[-1])
            LogLine.objects.filter(game__in=games).update(at=ends[-1])
    else:
        for table in night.tables.all():
            clock = start
            for _ in range(GAMES_A_NIGHT):
                clock = _play(table, random, clock)
            ends.append(clock)
    close_night(night)
    Night.objects.filter(pk=night.pk).update(opened_at=start, started_at=start, closed_at=max(ends))
    night.visits.update(arrived_at=start)


@transaction.atomic
def _tonight(group: Group, game: str, came: list[Player], random: Random) -> Night:
    night = _seated_night(group, group.club.today(), came, random)
    if night.drive:
        play_game(night, game, 1, random)
        play_game(night, game, 2, random)
        say_room_dealt(night, 3)
        play_game(night, game, 3, random, but=range(1, group.tables + 1, 2))
        return night
    for table in night.tables.all():
        _play(table, random)
        if table.number == 1:
            start_game(table)
        else:
            _play(table, random, part=random.uniform(0.3, 0.8))
    return night


def _seated_night(group: Group, day: date, came: list[Player], random: Random) -> Night:
    night = open_night(group, day=day)
    as_if_tonight = {"real_tiles": False, "drive_settings": group.drive_settings}
    lots = {"seed": random.randbytes(8).hex()} if group.drive else {}
    Night.objects.filter(pk=night.pk).update(**as_if_tonight, **lots)
    for player in came:
        check_in(night, player, random)
    return start_play(night)


def _play(table: Table, random: Random, clock: datetime | None = None, part: float = 1) -> datetime:
    """Play a game, or the first part of one. With a `clock`, it is dated then. Returns its end."""
    replay = start_game(table)
    state = replay.state
    entries: list[Entry] = []
    while not state.outcome:
        entries.append(next_entry(state, random))
        state = state.take(entries[-1])
    replay = add_entries(
        replay.game, *entries[: int(len(entries) * part)], device=f"{table} tablet"
    )
    if clock is None:
        return timezone.now()
    length = timedelta(seconds=state.round_seconds * (1 if state.one_deal else state.rounds))
    table.games.filter(pk=replay.game.pk).update(started_at=clock, ended_at=clock + length)
    for line in replay.lines:
        line.pk, line.at = None, clock + length * line.number / len(replay.lines)
    LogLine.objects.bulk_create(
        replay.lines, update_conflicts=True, update_fields=["at"], unique_fields=["game", "number"]
    )
    return clock + length
