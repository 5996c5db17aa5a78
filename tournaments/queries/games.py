"""Games as they stand, worked out from their logs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.entries import Dealer, Entry, Winner
from games.refusal import Refusal
from games.state import AnyState
from tournaments.calc.log import Misfit, Step, play, standing_lines
from tournaments.calc.names import Name, short_names
from tournaments.models import (
    Game,
    GameStatus,
    LogLine,
    Night,
    Player,
    Presence,
    Sitting,
    Table,
    Verb,
)
from tournaments.queries.devices import silent_tables, tables_in_touch

ANSWERS = "undoes-"  # with a line's number, the key of the line by which the desk's Undo cancels it


def name_of(player: Player) -> Name:
    return Name(player.name, player.goes_by, player.label)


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
        game = self.game
        words = self.night.words(short_names(names), game.rules.get("coin", 0))
        return game.kind.start(list(self.by_slot), game.rules, str(game.first_dealer), words)

    @cached_property
    def _replayed(self) -> tuple[list[Step], list[Misfit]]:
        return play(self.start, self.lines)

    @property
    def steps(self) -> list[Step]:
        return self._replayed[0]

    @property
    def misfits(self) -> list[Misfit]:
        """None in a stored game: a correction voids them."""
        return self._replayed[1]

    @property
    def state(self) -> AnyState:
        return self.steps[-1].after if self.steps else self.start

    @property
    def played(self) -> bool:
        """Some play is recorded. A game can be dealt, or even over, without any."""
        return not all(isinstance(step.entry, Dealer) for step in self.steps)

    @property
    def winner_only(self) -> bool:
        """All that is known of it, if anything, is who won."""
        return all(isinstance(step.entry, Dealer | Winner) for step in self.steps)

    @cached_property
    def undone(self) -> Entry | None:
        """The latest entry, if it has just been taken back and could be made again."""
        if not self.lines or self.lines[-1].verb != Verb.VOID:
            return None
        last = standing_lines(self.lines[:-1])[-1]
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
    def winners(self) -> list[Sitting]:
        """As stored, so it needs no replaying of the log."""
        return [each for each in self.sittings if each.won]

    @property
    def still_in(self) -> list[Sitting]:
        if self.state.outcome:
            return []
        return [self.by_slot[slot] for slot in self.state.still_in]

    @property
    def gone_home(self) -> list[Sitting]:
        """Those who are still in by the log, but no longer in the building."""
        return [each for each in self.still_in if each.visit.presence == Presence.HOME]

    def slot_of(self, visit_id: int) -> str | None:
        return next((s for s, each in self.by_slot.items() if each.visit_id == visit_id), None)

    def has_line(self, key: str) -> bool:
        return any(line.key == key for line in self.lines)

    def has_done(self, key: str) -> bool:
        """Whether a form with this key is in, and hasn't been undone at the desk."""
        numbers = (line.number for line in self.lines if line.key == key)
        return any(not self.has_line(f"{ANSWERS}{number}") for number in numbers)

    def plus(self, line: LogLine) -> "Replay":
        return replace(self, lines=[*self.lines, line])

    def before(self, key: str) -> "Replay | None":
        """The game as it was before the line with this key, if it has one."""
        keys = [line.key for line in self.lines]
        return replace(self, lines=self.lines[: keys.index(key)]) if key in keys else None


def load_replays(night: Night, games: Iterable[Game]) -> list[Replay]:
    """Any number of one night's games, in two queries."""
    games = list(games)
    sittings: dict[int, list[Sitting]] = defaultdict(list)
    lines: dict[int, list[LogLine]] = defaultdict(list)
    for sitting in Sitting.objects.filter(game__in=games).select_related("visit__player"):
        sittings[sitting.game_id].append(sitting)
    for line in LogLine.objects.filter(game__in=games):
        lines[line.game_id].append(line)
    return [Replay(night, game, sittings[game.pk], lines[game.pk]) for game in games]


def load_replay(night: Night, game: Game) -> Replay:
    return load_replays(night, [game])[0]


def replay_at(table: Table, key: str) -> Replay | None:
    game = table.games.filter(key=key).first()
    return load_replay(table.night, game) if game else None


def previous_replay(replay: Replay) -> Replay | None:
    game = replay.game.table.games.filter(number=replay.game.number - 1).first()
    return load_replay(replay.night, game) if game else None


def latest_replay(table: Table) -> Replay | None:
    """The table's running game, or else the last it played."""
    game = table.games.last()
    return load_replay(table.night, game) if game else None


def latest_games(night: Night) -> QuerySet[Game]:
    """One for every table that has had a game."""
    last = Game.objects.shown().filter(table=OuterRef("pk")).order_by("-number").values("pk")[:1]
    games = Game.objects.filter(pk__in=night.tables.values(last=Subquery(last)))
    return games.select_related("table")


def latest_replays(night: Night) -> dict[int, Replay]:
    """By the table's id."""
    return {each.game.table_id: each for each in load_replays(night, latest_games(night))}


def later_replays(replay: Replay) -> list[Replay]:
    game = replay.game
    later = Game.objects.filter(table=game.table_id, number__gt=game.number)
    return load_replays(replay.night, later)


def unfinished_games(night: Night) -> QuerySet[Game]:
    games = Game.objects.unfinished().filter(table__night=night).select_related("table")
    return games.order_by("table__number", "number")


def games_under_way(night: Night, *only: Q) -> list[Replay]:
    """Dealt games whose end the laptop will hear of. A paper game may have ended long since."""
    games = Game.objects.filter(*only, table__night=night, status=GameStatus.DEALT)
    replays = load_replays(night, games.distinct().select_related("table"))
    in_touch = set() if all(each.played for each in replays) else tables_in_touch(night)
    return [each for each in replays if each.played or each.game.table.number in in_touch]


def playing_at(night: Night, visit_ids: Iterable[int], *only: Q) -> dict[int, Table]:
    """Which of these people are still in a game that is under way, and where.

    A table whose tablet is silent may have finished long since, so it holds nobody.
    """
    visit_ids = set(visit_ids)
    replays = games_under_way(night, Q(sittings__visit__in=visit_ids), *only)
    silent = silent_tables(night) if replays else set()
    return {
        sitting.visit_id: each.game.table
        for each in replays
        if each.game.table.number not in silent
        for sitting in each.still_in
        if sitting.visit_id in visit_ids
    }


def playing_elsewhere(table: Table, visit_ids: Iterable[int]) -> dict[int, Table]:
    return playing_at(table.night, visit_ids, ~Q(table=table))
