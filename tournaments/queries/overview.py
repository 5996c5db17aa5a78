"""Every table of a night, as the desk watches it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from django.db.models import Count, Q
from django.utils import timezone

from games.outcome import Ending
from tournaments.models import Device, GameStatus, Money, Night, Presence, Sitting, Table, Visit
from tournaments.queries.devices import tablets_by_table
from tournaments.queries.games import Replay, latest_replays
from tournaments.queries.nights import COUNTED
from tournaments.queries.seats import Seat, seats_of


@dataclass(frozen=True)
class TabletContact:
    """How the desk stands with a table's tablets, of which there is at least one."""

    silent_minutes: int  # 0 while one is in touch
    in_touch: int


@dataclass(frozen=True)
class TableOverview:
    table: Table
    replay: Replay | None  # its running game, or else its last
    seated: list[Visit]
    contact: TabletContact | None
    games: int  # that ended and count
    awaited: int  # that are over, with no winner entered

    @cached_property
    def seats(self) -> list[Seat]:
        return seats_of(self.replay) if self.replay else []

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.playing]

    @property
    def out(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.playing]

    @property
    def winners(self) -> list[Sitting]:
        return self.replay.winners if self.replay else []

    @property
    def result(self) -> list[tuple[str, str]]:
        """Each winner of its latest game and what they get, or else how that game ended."""
        if self.replay is None or not self.replay.game.ending:
            return []
        if self.replay.game.ending == Ending.CANCELLED:
            return [("Canceled", "")]
        prizes = [(each.visit.player.label, self._prize(each.payout)) for each in self.winners]
        return prizes or [("Stopped, with no winner", "")]

    def _prize(self, cents: int) -> str:
        night = self.table.night
        if not cents:
            return ""
        amount = night.words().amount(cents)
        return f"takes {amount}" if night.money == Money.TABLE else f"wins {amount}"

    @property
    def finalists(self) -> list[str]:
        """Those who are seated for a final that isn't its latest game."""
        to_come = self.table.final and not (self.replay and self.replay.game.final)
        return [
            each.player.label for each in self.seated if to_come and not self.table.night.closed
        ]

    @property
    def waiting(self) -> list[str]:
        """Those with a seat here who are not in the latest game."""
        replay, ready = self.replay, self._for_later_games(Presence.PLAYING)
        return [each.player.label for each in ready if replay and not replay.slot_of(each.pk)]

    @property
    def resting(self) -> list[str]:
        return [each.player.label for each in self._for_later_games(Presence.SITTING_OUT)]

    def _for_later_games(self, presence: Presence) -> list[Visit]:
        night = self.table.night
        plays_on = not (night.closed or night.last_game or self.finalists)
        return [each for each in self.seated if plays_on and each.presence == presence]

    @property
    def unfinished(self) -> bool:
        return bool(self.awaited or (self.replay and self.replay.game.status == GameStatus.DEALT))

    @property
    def followed(self) -> bool:
        """Its game's rounds reach the laptop, so who holds what is known."""
        return bool(
            self.replay and not self.replay.game.over and (self.contact or self.replay.played)
        )

    @property
    def put_away(self) -> bool:
        running = self.awaited or (self.replay and not self.replay.game.over)
        return not (self.table.in_use or self.seated or running or self.table.calling_since)

    @property
    def needs_the_desk(self) -> bool:
        """It has winners to be entered at the desk, as it does when no tablet is in touch."""
        return bool(self.awaited) or not self.contact or not self.contact.in_touch


def tablet_contacts(night: Night) -> dict[int, TabletContact]:
    return {number: _contact(devices) for number, devices in tablets_by_table(night).items()}


def table_overviews(night: Night) -> list[TableOverview]:
    """The tables that have people at them, or have had a game."""
    latest, heard = latest_replays(night), tablet_contacts(night)
    seated: dict[int | None, list[Visit]] = defaultdict(list)
    for visit in night.visits.select_related("player").order_by("seat"):
        seated[visit.table_id].append(visit)
    counted = Count("games", filter=Q(games__ending__in=COUNTED))
    awaited = Count("games", filter=Q(games__ending="", games__status=GameStatus.ENDED))
    return [
        TableOverview(t, latest.get(t.pk), seated[t.pk], heard.get(t.number), t.done, t.awaited)
        for t in night.tables.annotate(done=counted, awaited=awaited).order_by("number")
        if seated[t.pk] or t.pk in latest or t.calling_since
    ]


def namesakes(tables: list[TableOverview]) -> set[str]:
    """First names that may be enough at a table, but not across the room."""
    people = {seat.label: seat.first for each in tables for seat in each.seats}
    times = Counter(people.values())  # someone who has moved is in two tables' games
    return {first for first in times if times[first] > 1}


def too_few_games(tables: list[TableOverview]) -> list[TableOverview]:
    """Tables whose sheet may be missing: no games, or at most half of what the like have."""
    few = []
    for each in tables:
        like = [t.games for t in tables if t is not each and t.table.game == each.table.game]
        behind = bool(like) and each.games * 2 <= median(like) and median(like) - each.games > 1
        if each.seated and not each.unfinished and (behind or not each.games):
            few.append(each)
    return few


def _contact(devices: list[Device]) -> TabletContact:
    in_touch = sum(not device.silent for device in devices)
    quiet = timezone.now() - max(device.heard_at for device in devices)
    minutes = 0 if in_touch else int(quiet.total_seconds() // 60)
    return TabletContact(minutes, in_touch)
