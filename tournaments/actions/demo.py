"""An invented club, whose games are dealt and played by the rules and recorded as real ones are."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from math import ceil
from random import Random

from django.db import transaction
from django.utils import timezone

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.entries import Entry
from tournaments.actions.check_in import check_in
from tournaments.actions.club import found_club
from tournaments.actions.games import start_game
from tournaments.actions.nights import close_night, open_night, start_play
from tournaments.actions.pairing import invite
from tournaments.actions.players import add_player
from tournaments.actions.rounds import add_entries
from tournaments.actions.seasons import save_season
from tournaments.calc.invented import invented_names
from tournaments.models import Club, Invitation, LogLine, Night, Player, Role, Season, Table

CHAIRS = 8
GAMES_A_NIGHT = 4
WEEK = timedelta(weeks=1)


def invent_club(
    *, players: int, past_nights: int, seed: int, game: str, progress: Callable[[int, int], None]
) -> list[tuple[str, Invitation]]:
    """Leaves tonight in play, with table 1 at the start of a game. Returns each device's way in."""
    random, kind = Random(seed), GAMES[game]
    chairs = min(CHAIRS, kind.sizes(kind.rules_type())[-1])
    kind.start([str(seat) for seat in range(min(players, chairs))])  # refuses too few
    with transaction.atomic():
        club = found_club(
            name="Make-Believe Senior Center",
            tables=ceil(players / chairs),
            chairs=chairs,
            game=game,
        )
        members = [add_player(name) for name in invented_names(players + players // 4 + 2, random)]
        first_day = club.today() - WEEK * min(past_nights, 25)
        save_season(
            Season(), name="This season", first_day=first_day, last_day=first_day + WEEK * 26
        )
    for done in range(past_nights):
        day = club.today() - WEEK * (past_nights - done)
        _past_night(club, day, random.sample(members, players), random)
        progress(done + 1, past_nights)
    night = _tonight(club, random.sample(members, players), random)
    tables = [(str(each), invite(night, Role.TABLE, each.number)) for each in night.tables.all()]
    return [*tables, ("Board", invite(night, Role.BOARD))]


@transaction.atomic
def _past_night(club: Club, day: date, came: list[Player], random: Random) -> None:
    night = _seated_night(club, day, came, random)
    start = datetime.combine(day, club.starts_at, club.zone)
    ends = []
    for table in night.tables.all():
        clock = start
        for _ in range(GAMES_A_NIGHT):
            clock = _play(table, random, clock)
        ends.append(clock)
    close_night(night)
    Night.objects.filter(pk=night.pk).update(opened_at=start, started_at=start, closed_at=max(ends))
    night.visits.update(arrived_at=start)


@transaction.atomic
def _tonight(club: Club, came: list[Player], random: Random) -> Night:
    night = _seated_night(club, club.today(), came, random)
    for table in night.tables.all():
        _play(table, random)
        if table.number == 1:
            start_game(table)
        else:
            _play(table, random, part=random.uniform(0.3, 0.8))
    return night


def _seated_night(club: Club, day: date, came: list[Player], random: Random) -> Night:
    night = open_night(tables=club.tables, day=day)
    Night.objects.filter(pk=night.pk).update(real_tiles=False)
    for player in came:
        check_in(night, player, random)
    return start_play(night)


def _play(table: Table, random: Random, clock: datetime | None = None, part: float = 1) -> datetime:
    """Play a game, or the first part of one. With a `clock`, it is dated then. Returns its end."""
    now = start_game(table)
    state = now.state
    entries: list[Entry] = []
    while not state.outcome:
        entries.append(next_entry(state, random))
        state = state.take(entries[-1])
    now = add_entries(now.game, *entries[: int(len(entries) * part)], device=f"{table} tablet")
    if clock is None:
        return timezone.now()
    length = timedelta(seconds=state.round_seconds * (1 if state.one_deal else state.rounds))
    table.games.filter(pk=now.game.pk).update(started_at=clock, ended_at=clock + length)
    for line in now.lines:
        line.pk, line.at = None, clock + length * line.number / len(now.lines)
    LogLine.objects.bulk_create(
        now.lines, update_conflicts=True, update_fields=["at"], unique_fields=["game", "number"]
    )
    return clock + length
