"""A game's log only grows. Folding it gives the entries that stand."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol

from games.entries import Entry
from games.refusal import Refusal
from games.state import AnyState


class Logged(Protocol):
    """A line of the log, as the database holds it."""

    @property
    def number(self) -> int: ...
    @property
    def verb(self) -> str: ...
    @property
    def target(self) -> int | None: ...
    @property
    def entry(self) -> Any: ...


@dataclass(frozen=True)
class Step:
    """An entry that stands, the line that holds it, and the game on either side of it."""

    line: int
    entry: Entry
    before: AnyState
    after: AnyState

    @property
    def name(self) -> str:
        return self.after.news.step if self.after.news else ""

    @property
    def in_play(self) -> bool:
        """One of the game's own entries, not a leaver or an ending."""
        return isinstance(self.entry, self.before.own_kinds)

    @property
    def has_numbers(self) -> bool:
        """Bids, tricks or counts, which its sentence only sums up."""
        return self.in_play and bool(self.after.scored or self.after.mid_round)

    @property
    def sentence(self) -> str:
        return self.after.news.sentence if self.after.news else ""


def whole_round(steps: Iterable[Step], step: Step) -> list[Step]:
    """The steps that stand or fall with this one, such as a hand's bids and its tricks."""
    return _rounds_by_line(steps).get(step.line, [step])


def _rounds_by_line(steps: Iterable[Step]) -> dict[int, list[Step]]:
    """Only the rounds that take several entries."""
    rounds = defaultdict(list)
    for step in steps:
        if step.in_play and (step.before.mid_round or step.after.mid_round):
            rounds[step.before.rounds].append(step)
    return {step.line: parts for parts in rounds.values() for step in parts}


@dataclass(frozen=True)
class Misfit:
    """An entry that the game no longer takes, since something before it was corrected."""

    line: int
    entry: Entry
    why: str


# A position is a path, which sorts a line that was inserted just before its target.
LinePosition = tuple[int, ...]


def standing_lines(lines: Iterable[Logged]) -> list[Logged]:
    """The lines whose entries stand, in the order of play."""
    _, standing = _fold(lines)
    return [standing[path] for path in sorted(standing, key=lambda path: (*path, inf))]


def standing_in_place_of(lines: Iterable[Logged], number: int) -> Logged | None:
    """That line, or the one that replaced it. None if it has been voided."""
    positions, standing = _fold(lines)
    return standing.get(positions[number])


def _fold(lines: Iterable[Logged]) -> tuple[dict[int, LinePosition], dict[LinePosition, Logged]]:
    positions: dict[int, LinePosition] = {}
    standing: dict[LinePosition, Logged] = {}
    for line in lines:
        if line.verb == "void" and line.target:
            del standing[positions[line.target]]
        elif line.verb == "add" or line.target:
            path = positions[line.target] if line.target else ()
            positions[line.number] = path if line.verb == "replace" else (*path, line.number)
            standing[positions[line.number]] = line
    return positions, standing


def play(start: AnyState, lines: Iterable[Logged]) -> tuple[list[Step], list[Misfit]]:
    state, steps, misfits = start, [], []
    for line in standing_lines(lines):
        entry = start.read(line.entry)
        try:
            steps.append(Step(line.number, entry, state, state := state.take(entry)))
        except Refusal as refusal:
            misfits.append(Misfit(line.number, entry, str(refusal)))
    return steps, misfits


def misfit_rounds(start: AnyState, lines: Iterable[Logged], was: Iterable[Step]) -> list[Misfit]:
    """What a correction removes from the game that `was` played.

    Rounds go whole, or one hand's bids could be scored against another's tricks.
    """
    standing, rounds = standing_lines(lines), _rounds_by_line(was)
    index = {line.number: at for at, line in enumerate(standing)}
    same_round = f"That is part of the same {start.round_word}."
    misfits: dict[int, Misfit] = {}
    states = [start]  # before each standing line, as far as the game has been played
    while len(states) <= len(standing):
        line, state = standing[len(states) - 1], states[-1]
        entry = start.read(line.entry)
        try:
            states.append(state if line.number in misfits else state.take(entry))
        except Refusal as refusal:
            parts = [each for each in rounds.get(line.number, ()) if each.line in index]
            going = {each.line: Misfit(each.line, each.entry, same_round) for each in parts}
            going[line.number] = Misfit(line.number, entry, str(refusal))
            misfits |= going
            del states[min(index[number] for number in going) + 1 :]
    return list(misfits.values())
