"""A game's log only grows. Folding it gives the entries that stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from games.entries import Entry
from games.refusal import Refusal
from games.state import AnyState


class Line(Protocol):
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
    written: Any  # the entry as its line holds it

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
    parts = [
        each
        for each in steps
        if each.before.rounds == step.before.rounds
        and each.in_play
        and (each.before.mid_round or each.after.mid_round)
    ]
    return parts if any(each is step for each in parts) else [step]


@dataclass(frozen=True)
class Misfit:
    """An entry that the game no longer takes, since something before it was corrected."""

    line: int
    entry: Entry
    why: str


def fold(lines: Iterable[Line]) -> list[Line]:
    """The lines whose entries stand, in the order of play."""
    standing: list[Line] = []
    for line in lines:
        if line.verb == "add":
            standing.append(line)
        elif line.target is not None:
            at = [each.number for each in standing].index(line.target)
            standing[at : at + (line.verb != "insert")] = [] if line.verb == "void" else [line]
    return standing


def play(
    start: AnyState, lines: Iterable[Line], known: Sequence[Step] = ()
) -> tuple[list[Step], list[Misfit]]:
    """`known` may be any earlier result. It spares the work for as far as it is the same game."""
    standing, misfits = fold(lines), []
    steps = _still_true(known, standing) if known and known[0].before == start else []
    state = steps[-1].after if steps else start
    for line in standing[len(steps) :]:
        entry = start.read(line.entry)
        try:
            steps.append(Step(line.number, entry, state, state.take(entry), line.entry))
        except Refusal as refusal:
            misfits.append(Misfit(line.number, entry, str(refusal)))
        else:
            state = steps[-1].after
    return steps, misfits


def _still_true(known: Sequence[Step], standing: list[Line]) -> list[Step]:
    steps = []
    for step, line in zip(known, standing, strict=False):
        if (step.line, step.written) != (line.number, line.entry):
            break
        steps.append(step)
    return steps
