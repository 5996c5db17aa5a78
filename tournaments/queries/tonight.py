"""Every table of a night, as the desk watches it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from django.db.models import Count, Q
from django.utils import timezone

from tournaments.models import Device, Night, Presence, Sitting, Table, Visit
from tournaments.queries.devices import tablets_by_table
from tournaments.queries.games import Replay, latest_by_table
from tournaments.queries.nights import COUNTED
from tournaments.queries.prepared import fetch
from tournaments.queries.seats import Seat, seats_of


@dataclass(frozen=True)
class Link:
    """How the desk stands with a table's tablets, of which there is at least one."""

    silent_minutes: int  # 0 while one is in touch
    in_touch: int
    stuck: bool  # rounds wait on one until somebody says what to do with them


@dataclass(frozen=True)
class Watched:
    table: Table
    now: Replay | None  # its running game, or else its last
    seated: list[Visit]
    link: Link | None
    games: int  # that ended and count

    @cached_property
    def seats(self) -> list[Seat]:
        return seats_of(self.now) if self.now else []

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.playing]

    @property
    def out(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.playing]

    @property
    def winners(self) -> list[Sitting]:
        return [each for each in self.now.sittings if each.won] if self.now else []

    @property
    def waiting(self) -> list[str]:
        """Those with a seat here who are not in the latest game."""
        now, ready = self.now, (each for each in self.seated if each.presence == Presence.PLAYING)
        return [each.player.label for each in ready if now and not now.slot_of(each.pk)]

    @property
    def resting(self) -> list[str]:
        return [each.player.label for each in self.seated if each.presence == Presence.SITTING_OUT]

    @property
    def unfinished(self) -> bool:
        return bool(self.now and not self.now.game.over and not self.now.empty)

    @property
    def put_away(self) -> bool:
        running = self.now and not self.now.game.over
        return not (self.table.in_use or self.seated or running or self.table.calling_since)

    @property
    def on_paper(self) -> bool:
        """No tablet is telling the desk what happens here."""
        return not self.link or not self.link.in_touch


def links(night: Night) -> dict[int, Link]:
    return {number: _link(devices) for number, devices in tablets_by_table(night).items()}


def watch(night: Night) -> list[Watched]:
    """The tables that have people at them, or have had a game."""
    latest, heard = latest_by_table(night), links(night)
    seated: dict[int | None, list[Visit]] = defaultdict(list)
    for visit in fetch(night.visits.select_related("player").order_by("seat")):
        seated[visit.table_id].append(visit)
    counted = Count("games", filter=Q(games__ending__in=COUNTED))
    return [
        Watched(table, latest.get(table.pk), seated[table.pk], heard.get(table.number), table.done)
        for table in night.tables.annotate(done=counted).order_by("number")
        if seated[table.pk] or table.pk in latest or table.calling_since
    ]


def namesakes(tables: list[Watched]) -> set[str]:
    """First names that may be enough at a table, but not across the room."""
    people = {seat.label: seat.first for each in tables for seat in each.seats}
    times = Counter(people.values())  # someone who has moved is in two tables' games
    return {first for first in times if times[first] > 1}


def too_few_games(tables: list[Watched]) -> list[Watched]:
    """Tables whose sheet may be missing: no games, or at most half of what the like have."""
    few = []
    for each in tables:
        like = [t.games for t in tables if t is not each and t.table.game == each.table.game]
        behind = bool(like) and each.games * 2 <= median(like) and median(like) - each.games > 1
        if each.seated and not each.unfinished and (behind or not each.games):
            few.append(each)
    return few


def _link(devices: list[Device]) -> Link:
    in_touch = sum(not device.silent for device in devices)
    quiet = timezone.now() - max(device.heard_at for device in devices)
    minutes = 0 if in_touch else int(quiet.total_seconds() // 60)
    return Link(minutes, in_touch, any(device.stuck for device in devices))
