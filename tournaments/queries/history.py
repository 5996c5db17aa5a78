"""A game's log in plain sentences, and what a correction would make of the game."""

from dataclasses import dataclass, replace

from games.words import ordinal
from tournaments.calc.log import Misfit, Step
from tournaments.models import LogLine, Verb
from tournaments.queries.games import Replay

GONE = "someone since taken out"


@dataclass(frozen=True)
class Difference:
    what: str
    now: str
    then: str

    @property
    def changes(self) -> bool:
        return self.now != self.then


def recorded(now: Replay) -> list[tuple[Step, LogLine]]:
    """What stands, in the order of play, each with the line that says when and from where."""
    return [(step, now.lines[step.line - 1]) for step in now.steps]


def amendments(now: Replay) -> list[tuple[str, LogLine, LogLine | None]]:
    """What was undone or corrected: a sentence, its line, and the line that it did away with."""
    told: list[tuple[str, LogLine, LogLine | None]] = []
    for line in now.lines:
        old = now.lines[line.target - 1] if line.target else None
        if line.verb == Verb.RESEAT:
            order = (now.start.words.names.get(str(slot), GONE) for slot in line.entry or ())
            told.append((f"The players, in seat order, became {', '.join(order)}.", line, None))
        elif line.verb == Verb.INSERT:
            told.append((f"Put in afterward: “{_tell(now, line)}”", line, None))
        elif old and line.verb == Verb.REPLACE:
            told.append((f"Changed “{_tell(now, old)}” to “{_tell(now, line)}”", line, old))
        elif old:
            told.append((f"Took back “{_tell(now, old)}”", line, old))
    return told


def result(now: Replay) -> str:
    outcome, words = now.state.outcome, now.state.words
    if outcome is None:
        return "Nothing recorded yet" if now.empty else f"Not finished: {now.state.caption.lower()}"
    if not outcome.places:
        return "Canceled"
    return f"{words.who(outcome.winners)} won" if outcome.winners else "Stopped, with no winner"


def differences(now: Replay, then: Replay) -> list[Difference]:
    """The game and each of its players, before a correction and after it."""
    rows = [Difference("The game", result(now), result(then))]
    if now.state.pot != then.state.pot:
        rows.append(
            Difference("The pot", *(g.state.words.amount(g.state.pot) for g in (now, then)))
        )
    if not (now.state.outcome and then.state.outcome):
        rows.append(Difference("Next to deal", _dealer(now), _dealer(then)))
    for visit in dict.fromkeys(each.visit for each in now.sittings + then.sittings):
        old, new = now.slot_of(visit.pk), then.slot_of(visit.pk)
        before, after = _part(now, old, paying=not new), _part(then, new, paying=not old)
        if old and new and (was := now.by_slot[old].seat) != (seat := then.by_slot[new].seat):
            before, after = f"Seat {was}. {before}", f"Seat {seat}. {after}"
        rows.append(Difference(visit.player.label, before, after))
    return rows


def standing(now: Replay, slot: str) -> str:
    state, outcome = now.state, now.state.outcome
    if outcome is None:
        return state.line(slot).text
    place, cents = outcome.places.get(slot), outcome.payouts.get(slot)
    if place is None:
        return f"Gets {state.words.price(cents)} back" if cents else "No place"
    return f"{ordinal(place)} place" + (f", takes {state.words.amount(cents)}" if cents else "")


def dropped(now: Replay, misfits: list[Misfit]) -> list[str]:
    names = {step.line: step.name for step in now.steps}
    return [
        f"{names.get(each.line, 'The change')}: “{each.entry.tell(now.start.words)}” {each.why}"
        for each in misfits
    ]


def _part(now: Replay, slot: str | None, paying: bool) -> str:
    if slot is None:
        return "Didn't play"
    cents = now.by_slot[slot].buy_in
    pays = f", pays {now.state.words.price(cents)}" if paying and cents else ""
    return standing(now, slot) + pays


def _dealer(now: Replay) -> str:
    return "Nobody" if now.state.outcome else now.state.words.name(now.state.dealer)


def _tell(now: Replay, line: LogLine) -> str:
    entry, words = now.start.read(line.entry), now.start.words
    return entry.tell(replace(words, names={**dict.fromkeys(entry.named, GONE), **words.names}))
