"""Each table's night as its winners sheet has it: names down, games across."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from games.outcome import Ending
from tournaments.models import Game, Night, Presence, Stage, Table, Visit
from tournaments.queries.devices import tables_in_touch
from tournaments.queries.games import Replay, load_replays, playing_at

GAMES_A_SHEET = 8


@dataclass(frozen=True)
class Column:
    """A stored game or, with no replay, the one that the table would deal next."""

    number: int
    final: bool
    played: frozenset[int]  # visits
    pot: int
    takes_taps: bool
    replay: Replay | None = None

    @property
    def name(self) -> str:
        return "the final" if self.final else f"game {self.number}"

    @cached_property
    def winners(self) -> frozenset[int]:
        sittings = self.replay.winners if self.replay else []
        return frozenset(each.visit_id for each in sittings)

    @property
    def awaits_a_tap(self) -> bool:
        return self.takes_taps and not self.winners


@dataclass(frozen=True)
class Cell:
    column: Column
    visit: Visit

    @property
    def played(self) -> bool:
        return self.visit.pk in self.column.played

    @property
    def won(self) -> bool:
        return self.visit.pk in self.column.winners


@dataclass(frozen=True)
class SheetOfGames:
    people: list[Visit]
    columns: list[Column]
    before: int  # games on earlier sheets

    @property
    def rows(self) -> list[tuple[Visit, list[Cell]]]:
        return [(visit, [Cell(each, visit) for each in self.columns]) for visit in self.people]

    @property
    def spare(self) -> range:
        """The numbers of the games still to come on it."""
        return range(self.before + len(self.columns) + 1, self.before + GAMES_A_SHEET + 1)


@dataclass(frozen=True)
class Grid:
    table: Table
    columns: list[Column]
    people: list[Visit]
    others: list[Visit]  # the rest of the night's, by name
    has_a_tablet: bool  # in touch, and so keeping the score

    def column(self, number: int) -> Column | None:
        return next((each for each in self.columns if each.number == number), None)

    @property
    def sheets(self) -> list["SheetOfGames"]:
        """A long night goes on to a second sheet below, so that no box ever moves."""
        starts = range(0, len(self.columns) or 1, GAMES_A_SHEET)
        return [SheetOfGames(self.people, self.columns[n : n + GAMES_A_SHEET], n) for n in starts]

    @property
    def to_enter(self) -> Column | None:
        return next((each for each in self.columns if each.awaits_a_tap), None)

    @property
    def in_rounds(self) -> Game | None:
        """A running game with rounds recorded, which one tap mustn't end."""
        replays = (each.replay for each in self.columns if each.replay)
        return next((r.game for r in replays if not r.game.ending and not r.winner_only), None)


def winners_grids(night: Night, also: tuple[int, int] = (0, 0)) -> list[Grid]:
    """For the tables with people or games. `also` is a table's number and a visit to list."""
    visits = list(night.visits.select_related("player").order_by("player__key"))
    replays: dict[int, list[Replay]] = defaultdict(list)
    games = Game.objects.shown().filter(table__night=night).select_related("table")
    for replay in load_replays(night, games):
        replays[replay.game.table_id].append(replay)
    in_touch, busy = tables_in_touch(night), playing_at(night, [each.pk for each in visits])
    grids = []
    for table in night.tables.all():
        seated, own = [v for v in visits if v.table_id == table.pk], replays[table.pk]
        if not (seated or own):
            continue
        ready = {v.pk for v in seated if v.presence == Presence.PLAYING and v.pk not in busy}
        columns = _columns(night, table, own, ready, table.number in in_touch)
        places = _places(night, own, seated)
        if also[0] == table.number:
            places.setdefault(also[1], (True, table.chairs))
        people = sorted((v for v in visits if v.pk in places), key=lambda v: places[v.pk])
        others = [visit for visit in visits if visit.pk not in places]
        grids.append(Grid(table, columns, people, others, table.number in in_touch))
    return grids


def _columns(
    night: Night, table: Table, replays: list[Replay], ready: set[int], has_a_tablet: bool
) -> list[Column]:
    in_play = night.stage == Stage.PLAY
    columns = [_stored(each, in_play and (each.game.over or not has_a_tablet)) for each in replays]
    if not in_play or has_a_tablet or not all(each.game.ending for each in replays):
        return columns
    # Seats say who plays next only while the night is going on.
    earlier = [each.played for each in columns if each.played and not each.final]
    players = earlier[-1] if earlier and not (night.live or table.final) else frozenset(ready)
    if len(players) > 1:
        pot = night.buy_in * len(players)
        columns.append(Column(len(columns) + 1, table.final, players, pot, takes_taps=True))
    return columns


def _stored(replay: Replay, can_change: bool) -> Column:
    game = replay.game
    sittings = [] if game.ending == Ending.CANCELLED else replay.sittings
    played, pot = frozenset(s.visit_id for s in sittings), sum(s.buy_in for s in sittings)
    takes_taps = can_change and bool(sittings) and replay.winner_only
    return Column(game.number, game.final, played, pot, takes_taps, replay)


def _places(
    night: Night, replays: list[Replay], seated: list[Visit]
) -> dict[int, tuple[bool, int]]:
    """By visit, in the sheet's order: by seat, with those who came late at the bottom."""
    seats = {visit: visit.seat or 0 for visit in seated}
    seats |= {each.visit: each.seat for replay in replays[::-1] for each in replay.sittings}
    start = night.started_at
    return {v.pk: (bool(start and v.arrived_at > start), seat) for v, seat in seats.items()}
