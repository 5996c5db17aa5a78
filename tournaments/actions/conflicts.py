"""The organizer's choice between a tablet's version of a game and the desk's."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from django.db import transaction

from games.entries import Left
from games.refusal import Refusal
from tournaments.actions import log, rounds, status
from tournaments.actions.games import start_game
from tournaments.actions.lock import lock_table
from tournaments.actions.outboxes import Outbox, Tap, in_dispute
from tournaments.models import Conflict, Presence, Table
from tournaments.queries.copies import differences, same_deal
from tournaments.queries.games import Replay


class Choice(StrEnum):
    TABLET = "tablet"
    DESK = "desk"
    BOTH = "both"  # they are two games


@dataclass(frozen=True)
class Dispute:
    tablet: Replay
    desk: Replay | None

    @property
    def choices(self) -> list[Choice]:
        if any(each.visit.player.pk is None for each in self.tablet.sittings):
            return [Choice.DESK]
        if self.tablet.night.drive and not (self.desk and same_deal(self.tablet, self.desk)):
            return [Choice.DESK]  # its cards say who plays where
        two = self.desk and self.desk.game.ending and self.desk.game.key != self.tablet.game.key
        return [Choice.TABLET, Choice.DESK, *([Choice.BOTH] if two else [])]

    @property
    def likeliest(self) -> Choice:
        """The tablet was at the table, but a finished game says more than half of one."""
        overtaken = self.desk and self.desk.state.outcome and not self.tablet.state.outcome
        return Choice.DESK if overtaken else self.choices[0]


def disputes(outbox: Outbox) -> list[Dispute]:
    return [Dispute(*pair) for pair in in_dispute(outbox.table, outbox.undelivered())]


@transaction.atomic
def settle(conflict: Conflict, outbox: Outbox, chosen: Mapping[str, str]) -> list[Replay]:
    """`chosen` goes by the key of the tablet's game. Returns the games that it has put in.

    A game that the tablet has sent since the organizer looked takes the likeliest choice.
    """
    table = lock_table(outbox.table, closed_too=True)
    unsettled = Conflict.objects.unsettled().filter(pk=conflict.pk)
    if not unsettled.exists():
        return []
    counted = []
    for each in disputes(outbox):
        choice = chosen.get(each.tablet.game.key, each.likeliest)
        if choice not in each.choices:
            raise Refusal(f"Choose which version of {each.tablet.game.name} counts.")
        if choice != Choice.DESK:
            desk = each.desk if choice == Choice.TABLET else None
            counted.append(_count(lock_table(table), each.tablet, desk, conflict.device))
    if table.night.live:
        _start_as_the_tablet_did(table, outbox.taps[-1])
    unsettled.update(outbox="", settled_taps=len(outbox.taps))
    return counted


def _count(table: Table, copy: Replay, desk: Replay | None, device: str) -> Replay:
    if desk and not table.games.filter(pk=desk.game.pk).exists():  # an earlier choice dropped it
        desk = None
    if desk is None or differences(desk, copy) - {"entries"}:
        desk = status.set_up_as(table, copy, instead_of=desk.game if desk else None)
    entries = [step.entry for step in copy.steps]
    shared = 0
    while desk.steps[shared:] and entries[shared:] and desk.steps[shared].entry == entries[shared]:
        shared += 1
    undone = log.void(desk, [step.line for step in reversed(desk.steps[shared:])], log.DESK)
    gone = [copy.by_slot[e.player].visit_id for e in entries[shared:] if isinstance(e, Left)]
    table.visits.filter(pk__in=gone).update(presence=Presence.SITTING_OUT)
    return rounds.save(log.add_all(undone, entries[shared:], device))


def _start_as_the_tablet_did(table: Table, tap: Tap) -> None:
    """A game that it has only just started is in no dispute, but the host is looking at it."""
    if tap.do == "start":
        with suppress(Refusal):
            start_game(table, tap.who)
