"""Recording and undoing. A resend is harmless, and a stale screen changes nothing."""

from collections.abc import Callable

from django.db import transaction

from games.entries import Entry, Left
from games.refusal import Refusal
from games.state import AnyState
from tournaments.actions import log
from tournaments.actions.games import claim_players
from tournaments.actions.lock import lock_table
from tournaments.actions.log import DESK, Post, Stale
from tournaments.models import Game, Presence, Table, Verb, Visit
from tournaments.queries.games import Replay, replay
from tournaments.queries.prepared import prepared

_game_with_key = prepared(lambda table, key: Game.objects.filter(table=table, key=key))


@transaction.atomic
def record(table: Table, post: Post, read: Callable[[AnyState], Entry]) -> Replay:
    """Add the entry that `read` makes of a form, given the game as its sender saw it."""
    now = find_game(lock_table(table), post.game)
    if then := _before_line(now, post.key):
        sent = log.as_recorded(then, read(then.state)).to_json()
        if sent == now.lines[len(then.lines)].entry:
            return now
    check_fresh(now, post)
    entry = read(now.state)
    after = log.save(log.add(now, entry, post.device, post.key))
    _rest_a_leaver(now, entry, Presence.SITTING_OUT)
    if now.empty:
        claim_players(after, post.device)
    return after


@transaction.atomic
def undo(table: Table, post: Post) -> Replay:
    now = find_game(lock_table(table), post.game)
    if (then := _before_line(now, post.key)) and now.lines[len(then.lines)].verb != Verb.ADD:
        return now
    check_fresh(now, post)
    if not now.steps:
        raise Refusal("There is nothing to undo.")
    _rest_a_leaver(now, now.steps[-1].entry, Presence.PLAYING)
    return log.save(log.take_back(now, now.steps[-1], post.device, post.key))


@transaction.atomic
def add_entries(game: Game, *entries: Entry, device: str = DESK) -> Replay:
    """Record for a caller who has no screen to fall behind."""
    now = find_game(lock_table(game.table), game.key)
    was_empty = now.empty
    for entry in entries:
        now = log.add(now, entry, device)
    log.save(now)
    if was_empty:
        claim_players(now, device)
    return now


def find_game(table: Table, key: str) -> Replay:
    for game in _game_with_key(table.pk, key):
        game.table = table
        return replay(table.night, game)
    raise Stale("That game is no longer at this table.")


def check_fresh(now: Replay, post: Post) -> None:
    if post.after == now.last_key and not _before_line(now, post.key):
        return
    if now.game.over:
        raise Stale(f"{now.game} had already ended.")
    device = now.lines[-1].device if now.lines else post.device
    raise Stale(
        "This screen was behind the game."
        if device == post.device
        else f"The game had been changed from another screen ({device})."
    )


def _rest_a_leaver(now: Replay, entry: Entry, presence: Presence) -> None:
    """Someone who leaves a game has often gone home, so is not dealt in again unless asked."""
    if isinstance(entry, Left):
        visit = now.by_slot[entry.player].visit_id
        Visit.objects.filter(pk=visit, table=now.game.table_id).update(presence=presence)


def _before_line(now: Replay, key: str) -> Replay | None:
    for index, line in enumerate(now.lines):
        if line.key == key:
            return Replay(now.night, now.game, now.sittings, now.lines[:index])
    return None
