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
    before: str
    after: str

    @property
    def changes(self) -> bool:
        return self.before != self.after


def recorded(replay: Replay) -> list[tuple[Step, LogLine]]:
    """What stands, in the order of play, each with the line that says when and from where."""
    return [(step, replay.lines[step.line - 1]) for step in replay.steps]


def amendments(replay: Replay) -> list[tuple[str, LogLine, LogLine | None]]:
    """What was undone or corrected: a sentence, its line, and the line that it did away with."""
    told: list[tuple[str, LogLine, LogLine | None]] = []
    for line in replay.lines:
        old = replay.lines[line.target - 1] if line.target else None
        if line.verb == Verb.RESEAT:
            order = (replay.start.words.names.get(str(slot), GONE) for slot in line.entry or ())
            told.append((f"The players, in seat order, became {', '.join(order)}.", line, None))
        elif line.verb == Verb.INSERT:
            told.append((f"Put in afterward: “{_tell(replay, line)}”", line, None))
        elif old and line.verb == Verb.REPLACE:
            told.append((f"Changed “{_tell(replay, old)}” to “{_tell(replay, line)}”", line, old))
        elif old:
            told.append((f"Took back “{_tell(replay, old)}”", line, old))
    return told


def result(replay: Replay) -> str:
    outcome, words = replay.state.outcome, replay.state.words
    if replay.game.awaits_winner and outcome is None:
        return "Winner not entered yet"
    if outcome is None and replay.played:
        return f"Not finished: {replay.state.caption.lower()}"
    if outcome is None:
        return "Nothing recorded yet" if replay.game.proposed else "Dealt, with no winner yet"
    if not outcome.places:
        return "Canceled"
    return f"{words.who(outcome.winners)} won" if outcome.winners else "Stopped, with no winner"


def saved(replay: Replay) -> str:
    words, winners = replay.state.words, [s for s, each in replay.by_slot.items() if each.won]
    if taken := sum(replay.by_slot[slot].payout for slot in winners):
        return f"{replay.game} is saved. {words.who(winners)} won {words.amount(taken)}."
    return f"{replay.game} is saved. {result(replay)}."


def differences(replay: Replay, corrected: Replay) -> list[Difference]:
    """The game and each of its players, before a correction and after it."""
    rows = [Difference("The game", result(replay), result(corrected))]
    if replay.state.pot != corrected.state.pot:
        rows.append(
            Difference("The pot", *(g.state.words.amount(g.state.pot) for g in (replay, corrected)))
        )
    if not (replay.state.outcome and corrected.state.outcome):
        rows.append(Difference("Next to deal", _dealer(replay), _dealer(corrected)))
    for visit in dict.fromkeys(each.visit for each in replay.sittings + corrected.sittings):
        old, new = replay.slot_of(visit.pk), corrected.slot_of(visit.pk)
        before, after = _part(replay, old, paying=not new), _part(corrected, new, paying=not old)
        if (
            old
            and new
            and (was := replay.by_slot[old].seat) != (seat := corrected.by_slot[new].seat)
        ):
            before, after = f"Seat {was}. {before}", f"Seat {seat}. {after}"
        rows.append(Difference(visit.player.label, before, after))
    return rows


def standing(replay: Replay, slot: str) -> str:
    state, outcome = replay.state, replay.state.outcome
    if outcome is None:
        return state.line(slot).text
    place, cents = outcome.places.get(slot), outcome.payouts.get(slot)
    if place is None:
        return f"Gets {state.words.price(cents)} back" if cents else "No place"
    if cents:
        return f"{ordinal(place)} place, takes {state.words.amount(cents)}"
    return f"{ordinal(place)} place"


def dropped(replay: Replay, misfits: list[Misfit]) -> list[str]:
    names = {step.line: step.name for step in replay.steps}
    return [
        f"{names.get(each.line, 'The change')}: “{each.entry.tell(replay.start.words)}” {each.why}"
        for each in misfits
    ]


def _part(replay: Replay, slot: str | None, paying: bool) -> str:
    if slot is None:
        return "Didn't play"
    if paying and (cents := replay.by_slot[slot].buy_in):
        return f"{standing(replay, slot)}, pays {replay.state.words.price(cents)}"
    return standing(replay, slot)


def _dealer(replay: Replay) -> str:
    return "Nobody" if replay.state.outcome else replay.state.words.name(replay.state.dealer)


def _tell(replay: Replay, line: LogLine) -> str:
    entry, words = replay.start.read(line.entry), replay.start.words
    return entry.tell(replace(words, names={**dict.fromkeys(entry.named, GONE), **words.names}))
