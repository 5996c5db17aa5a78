"""What the TV shows, in few enough words to be read across the hall."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.words import Words, agree, count, join
from tournaments.calc.drives.prizes import DRAW
from tournaments.calc.names import fold, short_names
from tournaments.calc.rankings import Ranking
from tournaments.calc.standings import Totals
from tournaments.models import Device, Night, OnTv, Presence, Stage, Table, Visit
from tournaments.models.devices import WINNERS_STAY
from tournaments.queries.drive_moves import (
    NextGame,
    next_game_at,
    sitting_out,
)
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.games import Replay, latest_replays, name_of
from tournaments.queries.money import night_books
from tournaments.queries.payout import Payout
from tournaments.queries.spotlight import Spotlight, spotlight, yet_to_sit
from tournaments.queries.standings import champions, night_totals, rankings_of

LATEST_TILES = 4


class Seated(NamedTuple):
    name: str
    table: Table
    seat: int


class Ranked(NamedTuple):
    rank: int
    name: str
    totals: Totals


class Progress(NamedTuple):
    table: int
    headline: str
    detail: str
    won: bool = False


class Honor(NamedTuple):
    title: str
    name: str
    detail: str = ""


def night_on_show(device: Device) -> int | None:
    """The id of the night a TV was paired for, or else of the live one or one just closed."""
    if device.night_id:
        return device.night_id
    shown = Night.objects.filter(Q(live=True) | Q(closed_at__gt=timezone.now() - WINNERS_STAY))
    return shown.order_by("-live", "-date", "-id").values_list("pk", flat=True).first()


@dataclass(frozen=True)
class Board:
    night: Night

    @cached_property
    def words(self) -> Words:
        return self.night.words()

    @cached_property
    def spotlight(self) -> Spotlight | None:
        return spotlight(self.night)

    @cached_property
    def ranking(self) -> Ranking:
        return rankings_of([self.night])[self.night.pk]

    @cached_property
    def standings(self) -> list[Ranked]:
        night = self.night
        ranked = (
            night_books(night).standings if night.drive else self.ranking.rank(night_totals(night))
        )
        return [Ranked(rank, self._names[totals.player], totals) for rank, totals in ranked]

    @property
    def shows_a_drive(self) -> bool:
        return bool(self.night.drive and (self.drive_tables or self.standings))

    @cached_property
    def drive_standings(self) -> list[tuple[int, str, list[str]]]:
        figures = self.ranking.figures
        return [(rank, name, figures(totals)) for rank, name, totals in self.standings]

    @cached_property
    def room(self) -> DriveRoom:
        return DriveRoom(self.night)

    @cached_property
    def drive_tables(self) -> list[NextGame]:
        """Until the last game is finished or, from totals alone, until the first card is in."""
        if self.night.stage != Stage.PLAY or (self.room.drive.totals_only and self.standings):
            return []
        numbers = self.night.tables.values_list("number", flat=True)
        return [game for number in numbers if (game := next_game_at(self.room, number))]

    @property
    def drive_notes(self) -> list[str]:
        number = self.room.current or 0
        return [
            sitting_out(self.room, number),
            "" if self.room.drive.totals_only else sitting_out(self.room, number + 1),
        ]

    @property
    def latest_tiles(self) -> list[Seated]:
        return self._seated[:LATEST_TILES]

    @cached_property
    def seats(self) -> list[Seated]:
        return [] if self.night.closed else sorted(self._seated, key=lambda each: fold(each.name))

    @property
    def redrawing(self) -> bool:
        return any(each.redrawing and each.presence != Presence.HOME for each in self._visits)

    @cached_property
    def finalists(self) -> list[Seated]:
        return [each for each in self.seats if each.table.final]

    @cached_property
    def also_moving(self) -> list[Seated]:
        """Those who make way for the finalists."""
        waiting = yet_to_sit(self.night, OnTv.FINAL)
        names = {self._names[each.player_id] for each in self._visits if each.pk in waiting}
        return [each for each in self.seats if each.name in names and not each.table.final]

    @cached_property
    def tables(self) -> list[Progress]:
        if self.night.stage != Stage.PLAY:
            return []
        games = latest_replays(self.night)
        busy = {each.game.table for each in games.values() if each.played and each.still_in}
        tables = sorted(busy | {each.table for each in self._seated}, key=lambda t: t.number)
        return [self._progress(table, games.get(table.pk)) for table in tables]

    @cached_property
    def honors(self) -> list[Honor]:
        if self.night.drive:
            return self._drive_honors() + self._awards()
        won = champions(self.night)
        first = [totals.label for rank, _, totals in self.standings if rank == 1]
        apart = [name for name in won if name not in first]
        honors = [Honor(f"{agree(apart, 'Champion', 'Champions')} of the final", join(apart))]
        prizes = {each.player_id: each.prize for each in self._visits}
        for rank, _, totals in self.standings:
            if rank == 1 and totals.wins:
                money = f", {self.words.amount(totals.winnings)}" * self.night.for_money
                if prize := prizes[totals.player]:
                    money += f" and a prize of {self.words.amount(prize)}"
                title = "Champion of the final" if totals.label in won else "First place"
                honors.append(Honor(title, totals.label, count(totals.wins, "win") + money))
        return [each for each in honors if each.name] + self._awards()

    def _drive_honors(self) -> list[Honor]:
        feat, prizes = self.ranking.feat, Payout(self.night).prize_lines
        first = [
            Honor("First place", t.label, feat(t)) for rank, _, t in self.standings if rank == 1
        ]
        won = [Honor(each.title, each.name, each.amount) for each in prizes if each.title != DRAW]
        return won if any(each.title.startswith("1st") for each in won) else first + won

    def _awards(self) -> list[Honor]:
        awards = self.night.awards.select_related("visit__player")
        return [Honor(each.text, each.visit.player.label) for each in awards if each.visit]

    @cached_property
    def _visits(self) -> list[Visit]:
        visits = self.night.visits.select_related("player", "table")
        return list(visits.order_by("-arrived_at", "-id"))

    @cached_property
    def _names(self) -> dict[int, str]:
        return short_names({each.player_id: name_of(each.player) for each in self._visits})

    @cached_property
    def _seated(self) -> list[Seated]:
        """The latest to arrive first."""
        return [
            Seated(self._names[each.player_id], each.table, each.seat)
            for each in self._visits
            if each.table and each.seat
        ]

    def _progress(self, table: Table, replay: Replay | None) -> Progress:
        if replay is None or (replay.game.over and not replay.winners):
            if self.night.last_game and not table.final:
                return Progress(table.number, "Finished", "")
            return Progress(table.number, "Getting ready", "The final" if table.final else "")
        game = str(replay.game)
        if replay.game.over:
            winners = (self._names[each.visit.player_id] for each in replay.winners)
            return Progress(table.number, join(winners), f"won {replay.game.name}", won=True)
        state = replay.state
        if not replay.played:  # it may be on paper, so its round isn't known
            return Progress(table.number, f"{len(state.players)} playing", game)
        knockout = state.dish is not None or len(state.still_in) < len(state.players)
        headline = f"{len(state.still_in)} still in" if knockout else state.title
        return Progress(table.number, headline, f"{game}, {state.caption.lower()}")
