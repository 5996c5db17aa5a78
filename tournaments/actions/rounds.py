"""Recording and undoing. A resend is harmless, and a stale screen changes nothing."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.entries import Entry, Left
from games.refusal import Refusal
from games.state import AnyState
from tournaments.actions import log, status
from tournaments.actions.drives.updating import update_drive
from tournaments.actions.lock import lock_table
from tournaments.actions.log import DESK, Post, Stale
from tournaments.models import Game, LogLine, Presence, Table, Verb, Visit
from tournaments.queries.games import Replay, previous_replay, replay_at

JUST_NOW = timedelta(seconds=30)  # two hosts tap within this of each other; a round takes longer


class Doubled(Stale):
    """Another device has just sent the same thing, so it counts again only if the host says so."""

    def __init__(self, line: LogLine, told: str, *, could_be_new: bool) -> None:
        done = "recorded" if line.verb == Verb.ADD else "undone"
        super().__init__(f"Another device ({line.device}) has just {done} this: {told}")
        self.could_be_new = could_be_new


@transaction.atomic
def record(table: Table, post: Post, read: Callable[[AnyState], Entry]) -> Replay:
    return record_in(find_replay(lock_table(table), post.game), post, read)


@transaction.atomic
def undo(table: Table, post: Post) -> Replay:
    return undo_in(find_replay(lock_table(table), post.game), post)


def record_in(replay: Replay, post: Post, read: Callable[[AnyState], Entry]) -> Replay:
    """Add the entry that `read` makes of a form, given the game as its sender saw it.

    The caller holds the night's lock, as for `undo_in`.
    """
    if earlier := replay.before(post.key):
        sent = log.as_recorded(earlier, read(earlier.state)).to_json()
        if sent == replay.lines[len(earlier.lines)].entry:
            return replay
    _check_not_doubled(replay, post, read)
    check_fresh(replay, post)
    entry = read(replay.state)
    after = save(log.add(replay, entry, post.device, post.key))
    _rest_a_leaver(replay, entry, Presence.SITTING_OUT)
    return after


def undo_in(replay: Replay, post: Post) -> Replay:
    if (earlier := replay.before(post.key)) and replay.lines[len(earlier.lines)].verb != Verb.ADD:
        return replay
    if (line := _just_from_elsewhere(replay, post)) and replay.undone:
        raise Doubled(line, replay.undone.tell(replay.state.words), could_be_new=bool(replay.steps))
    check_fresh(replay, post)
    if not replay.steps:
        raise Refusal("There is nothing to undo.")
    _rest_a_leaver(replay, replay.steps[-1].entry, Presence.PLAYING)
    return save(log.take_back(replay, replay.steps[-1], post.device, post.key))


@transaction.atomic
def add_entries(game: Game, *entries: Entry, device: str = DESK) -> Replay:
    """Record for a caller who has no screen to fall behind."""
    replay = find_replay(lock_table(game.table), game.key)
    return save(log.add_all(replay, entries, device))


def save(replay: Replay) -> Replay:
    """Store the log's new lines. In a drive, the games that depend on this one follow."""
    status.save_alone(replay)
    if replay.night.drive:
        update_drive(replay.night)
    return replay


def find_replay(table: Table, key: str) -> Replay:
    if replay := replay_at(table, key):
        return replay
    raise Stale("That game is no longer at this table.")


def check_fresh(replay: Replay, post: Post) -> None:
    if post.after == replay.last_key and not replay.has_line(post.key):
        return
    if replay.game.ending:
        raise Stale(f"{replay.game} had already ended.")
    device = replay.lines[-1].device if replay.lines else post.device
    raise Stale(
        "This screen was behind the game."
        if device == post.device
        else f"The game had been changed from another screen ({device})."
    )


def _just_from_elsewhere(replay: Replay, post: Post) -> LogLine | None:
    line = replay.lines[-1] if replay.lines and not post.meant_twice else None
    recent = line and line.device != post.device and timezone.now() - line.at < JUST_NOW
    return line if recent else None


def _check_not_doubled(replay: Replay, post: Post, read: Callable[[AnyState], Entry]) -> None:
    """The second host's screen may be from before the first one's tap, or from after it."""
    latest = replay
    if not replay.lines and (before := previous_replay(replay)):
        latest = before  # its winner may have started this one
    line = _just_from_elsewhere(latest, post)
    if line is None or line.verb != Verb.ADD or not latest.steps:
        return
    step = latest.steps[-1]
    told = step.entry.tell(step.before.words)
    if _told(replay.state, read) == told:
        raise Doubled(line, told, could_be_new=True)
    if post.after != replay.last_key and _told(step.before, read) == told:
        raise Doubled(line, told, could_be_new=False)


def _told(state: AnyState, read: Callable[[AnyState], Entry]) -> str:
    """What the form says, if the game could take it at this point."""
    try:
        state.take(entry := read(state))
    except Refusal:
        return ""
    return entry.tell(state.words)


def _rest_a_leaver(replay: Replay, entry: Entry, presence: Presence) -> None:
    """Someone who leaves a game has often gone home, so is not dealt in again unless asked."""
    if isinstance(entry, Left):
        visit = replay.by_slot[entry.player].visit_id
        Visit.objects.filter(pk=visit, table=replay.game.table_id).update(presence=presence)
