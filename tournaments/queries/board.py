"""What the TV shows, in few enough words to be read across the hall."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.words import Words, agree, count, join
from tournaments.calc.names import fold, short_names
from tournaments.calc.standings import Totals
from tournaments.models import Device, Night, Stage, Table, Visit
from tournaments.models.devices import WINNERS_STAY
from tournaments.queries.games import Replay, latest_by_table, name_of
from tournaments.queries.prepared import fetch
from tournaments.queries.standings import champions, night_standings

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

    @property
    def rule(self) -> str:
        then = ", then most opponents beaten" if self.night.tie_break else ""
        return f"Most wins first{then}."

    @cached_property
    def standings(self) -> list[Ranked]:
        ranked = night_standings(self.night)
        return [Ranked(rank, self._names[totals.player], totals) for rank, totals in ranked]

    @property
    def latest_tiles(self) -> list[Seated]:
        return self._seated[:LATEST_TILES]

    @cached_property
    def seats(self) -> list[Seated]:
        """By name, until there are standings to show, and again while a new draw is taken up."""
        drawn_again = any(each.table.new_draw for each in self._seated)
        if self.night.closed or (self.standings and not drawn_again):
            return []
        return sorted(self._seated, key=lambda each: fold(each.name))

    @cached_property
    def tables(self) -> list[Progress]:
        if self.night.stage != Stage.PLAY:
            return []
        games = latest_by_table(self.night)
        busy = {each.game.table for each in games.values() if each.still_in}
        tables = sorted(busy | {each.table for each in self._seated}, key=lambda t: t.number)
        return [self._progress(table, games.get(table.pk)) for table in tables]

    @cached_property
    def honors(self) -> list[Honor]:
        won = champions(self.night)
        honors = [Honor(f"{agree(won, 'Champion', 'Champions')} of the final", join(won))]
        prizes = {each.player_id: each.prize for each in self._visits}
        for rank, _, totals in self.standings:
            if rank == 1 and totals.wins:
                money = f", {self.words.amount(totals.winnings)}" * self.night.for_money
                if prize := prizes[totals.player]:
                    money += f" and a prize of {self.words.amount(prize)}"
                honors.append(Honor("First place", totals.label, count(totals.wins, "win") + money))
        for award in self.night.awards.select_related("visit__player"):
            honors.append(Honor(award.text, award.visit.player.label if award.visit else ""))
        return [each for each in honors if each.name]

    @cached_property
    def _visits(self) -> list[Visit]:
        visits = self.night.visits.select_related("player", "table")
        return fetch(visits.order_by("-arrived_at", "-id"))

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

    def _progress(self, table: Table, now: Replay | None) -> Progress:
        if now is None or (now.game.over and not any(each.won for each in now.sittings)):
            if self.night.last_game and not table.final:
                return Progress(table.number, "Finished", "")
            return Progress(table.number, "Getting ready", "The final" if table.final else "")
        game = "The final" if now.game.final else str(now.game)
        if now.game.over:
            winners = (self._names[each.visit.player_id] for each in now.sittings if each.won)
            return Progress(table.number, join(winners), f"won {game.lower()}", won=True)
        state = now.state
        if now.empty:  # it may be on paper, so its round isn't known
            return Progress(table.number, f"{len(state.players)} playing", game)
        knockout = state.dish is not None or len(state.still_in) < len(state.players)
        headline = f"{len(state.still_in)} still in" if knockout else state.title
        return Progress(table.number, headline, f"{game}, {state.caption.lower()}")
