"""Games as they stand, worked out from their logs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.db.models import OuterRef, Subquery

from games.entries import Dealer, Entry, Winner
from games.refusal import Refusal
from games.state import AnyState
from tournaments.calc.log import Misfit, Step, fold, play
from tournaments.calc.names import Name, short_names
from tournaments.models import Game, LogLine, Night, Player, Sitting, Table, Verb, Visit
from tournaments.queries.prepared import fetch, prepared


def name_of(player: Player) -> Name:
    return Name(player.name, player.goes_by, player.label)


@lru_cache(maxsize=128)
def _last_played(table_id: int) -> list[tuple[Step, ...]]:
    """Room for the steps last worked out at a table, which `play` checks before it uses them."""
    return [()]


@dataclass(frozen=True)
class Replay:
    """A game with its sittings, in seat order, and its log."""

    night: Night
    game: Game
    sittings: list[Sitting]
    lines: list[LogLine]

    @cached_property
    def by_slot(self) -> dict[str, Sitting]:
        return {str(sitting.slot): sitting for sitting in self.sittings}

    @cached_property
    def start(self) -> AnyState:
        names = {slot: name_of(each.visit.player) for slot, each in self.by_slot.items()}
        words = self.night.words(short_names(names))
        game = self.game
        return game.kind.start(list(self.by_slot), game.rules, str(game.first_dealer), words)

    @cached_property
    def _played(self) -> tuple[list[Step], list[Misfit]]:
        known = _last_played(self.game.table_id)
        steps, misfits = play(self.start, self.lines, known[0])
        known[0] = tuple(steps)
        return steps, misfits

    @property
    def steps(self) -> list[Step]:
        return self._played[0]

    @property
    def misfits(self) -> list[Misfit]:
        """None in a stored game: a correction voids them."""
        return self._played[1]

    @property
    def state(self) -> AnyState:
        return self.steps[-1].after if self.steps else self.start

    @property
    def empty(self) -> bool:
        """Nothing has been played. Such a game holds nobody and costs nothing."""
        return all(isinstance(step.entry, Dealer) for step in self.steps)

    @property
    def on_paper(self) -> bool:
        """All that is known of it, if anything, is who won."""
        return all(isinstance(step.entry, Dealer | Winner) for step in self.steps)

    @cached_property
    def undone(self) -> Entry | None:
        """The latest entry, if it has just been taken back and could be made again."""
        if not self.lines or self.lines[-1].verb != Verb.VOID:
            return None
        last = fold(self.lines[:-1])[-1]
        try:
            entry = self.start.read(last.entry)
            self.state.take(entry)
        except Refusal:  # a correction removed it
            return None
        return entry if last.number == self.lines[-1].target else None

    @property
    def last_key(self) -> str:
        return self.lines[-1].key if self.lines else ""

    @property
    def still_in(self) -> list[Sitting]:
        """Those whom this game keeps from joining another."""
        if self.empty or self.state.outcome:
            return []
        return [self.by_slot[slot] for slot in self.state.still_in]

    def slot_of(self, visit_id: int) -> str | None:
        return next((s for s, each in self.by_slot.items() if each.visit_id == visit_id), None)

    def plus(self, *lines: LogLine) -> "Replay":
        longer = Replay(self.night, self.game, self.sittings, [*self.lines, *lines])
        if all(line.verb == Verb.ADD for line in lines):  # so the game needn't be played over
            steps, misfits = play(self.state, lines)
            played = [*self.steps, *steps], [*self.misfits, *misfits]
            vars(longer).update(start=self.start, _played=played)
        return longer


def replays(night: Night, games: Iterable[Game]) -> list[Replay]:
    """Any number of one night's games, in two queries."""
    games = list(games)
    sittings: dict[int, list[Sitting]] = defaultdict(list)
    lines: dict[int, list[LogLine]] = defaultdict(list)
    for sitting in fetch(Sitting.objects.filter(game__in=games).select_related("visit__player")):
        sittings[sitting.game_id].append(sitting)
    for line in fetch(LogLine.objects.filter(game__in=games)):
        lines[line.game_id].append(line)
    return [Replay(night, game, sittings[game.pk], lines[game.pk]) for game in games]


_sittings = prepared(lambda game: Sitting.objects.filter(game=game).select_related("visit__player"))
_lines = prepared(lambda game: LogLine.objects.filter(game=game))


def replay(night: Night, game: Game) -> Replay:
    return Replay(night, game, _sittings(game.pk), _lines(game.pk))


def latest(table: Table) -> Replay | None:
    """The table's running game, or else the last it played."""
    game = table.games.last()
    return replay(table.night, game) if game else None


def latest_by_table(night: Night) -> dict[int, Replay]:
    """`latest` for every table that has had a game, by the table's id."""
    last = Game.objects.filter(table=OuterRef("pk")).order_by("-number").values("pk")[:1]
    games = Game.objects.filter(pk__in=night.tables.values(last=Subquery(last)))
    return {each.game.table_id: each for each in replays(night, games.select_related("table"))}


def running(night: Night) -> list[Replay]:
    games = Game.objects.filter(table__night=night, ending="").select_related("table")
    return replays(night, games.order_by("table__number"))


def running_games_of(visit: Visit) -> list[Replay]:
    games = Game.objects.filter(ending="", sittings__visit=visit).select_related("table")
    return replays(visit.night, games)


def playing_elsewhere(table: Table, visit_ids: Iterable[int]) -> dict[int, Table]:
    """Which of these people are still in a game at another table, and where."""
    visit_ids = set(visit_ids)
    games = Game.objects.filter(ending="", sittings__visit__in=visit_ids).exclude(table=table)
    return {
        sitting.visit_id: each.game.table
        for each in replays(table.night, games.distinct().select_related("table"))
        for sitting in each.still_in
        if sitting.visit_id in visit_ids
    }
