"""The desk's part in a drive: a grid of scores, totals from cards, and mending the seats."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction

from games.entries import Cancel, Entry
from games.refusal import Refusal
from tournaments.actions import log, rounds, status
from tournaments.actions.drives.updating import side_by_the_scores, update_drive
from tournaments.actions.lock import lock_night
from tournaments.actions.log import DESK, Stale
from tournaments.calc.drives.places import UNKNOWN
from tournaments.models import Game, GameStatus, Night, Verb, Visit
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.games import Replay, load_replay, load_replays


class Typed(NamedTuple):
    game: str  # its key
    after: str  # the key of the last line that the grid knew
    entry: Entry | None  # None for boxes left empty


@transaction.atomic
def enter_scores(night: Night, rows: Sequence[Typed]) -> dict[str, str]:
    """Add, correct or take back each table's scores. Returns why any game's were not taken."""
    night = lock_night(night)
    games = Game.objects.filter(table__night=night, key__in=[row.game for row in rows])
    replays = {each.game.key: each for each in load_replays(night, games.select_related("table"))}
    refusals = {}
    for row in rows:
        try:
            with transaction.atomic():
                if row.game not in replays:
                    raise Stale("The seats changed meanwhile, so check whose scores these are.")
                if changed := _with_row(replays[row.game], row):
                    status.save_alone(changed)
        except Refusal as refusal:
            refusals[row.game] = str(refusal)
    update_drive(night)
    return refusals


def _with_row(replay: Replay, row: Typed) -> Replay | None:
    """None if the row says what the grid showed, or what the game now has."""
    keys = ["", *(line.key for line in replay.lines)]
    shown = replace(
        replay, lines=replay.lines[: keys.index(row.after)] if row.after in keys else []
    )
    if row.entry in (_entry_of(shown), _entry_of(replay)):
        return None
    if row.after != replay.last_key:
        raise Stale(f"{replay.lines[-1].device} changed these meanwhile. Save again to use yours.")
    if row.entry is None:
        return log.take_back(replay, replay.steps[-1], DESK)
    if not replay.steps:
        return log.add(replay, row.entry, DESK)
    replay.start.take(row.entry)
    return log.line(replay, Verb.REPLACE, DESK, row.entry.to_json(), replay.steps[-1].line)


def _entry_of(replay: Replay) -> Entry | None:
    """A canceled game has empty boxes."""
    return next((step.entry for step in replay.steps if step.in_play), None)


@transaction.atomic
def enter_totals(night: Night, cards: Mapping[int, Mapping[str, int | None]]) -> None:
    """For each visit, its new `card_total` or `card_count`. None takes one away."""
    night = lock_night(night)
    for visit, figures in cards.items():
        night.visits.filter(pk=visit).update(**figures)


@transaction.atomic
def move_as_corrected(night: Night, number: int, table: int) -> None:
    """A correction changed who won, and the next game hasn't been dealt."""
    room = DriveRoom(lock_night(night))
    if not room.finished(number, table):
        raise Refusal(f"Table {table} has no scores for game {number}.")
    if room.moved_on(number, table):
        raise Refusal(f"Game {number + 1} has been dealt, so the seats stay as they are.")
    game = room.games[number, table]
    game.moving_side = side_by_the_scores(game)
    game.save(update_fields=["moving_side"])
    update_drive(room.night)


@transaction.atomic
def say_room_dealt(night: Night, last: int) -> None:
    """Every game up to this number that is set up has been dealt, so it keeps its players."""
    for game in DriveRoom(lock_night(night)).games.values():
        if game.proposed and game.number <= last:
            status.mark(game, GameStatus.DEALT)


@transaction.atomic
def swap_places(night: Night, number: int, one: int, other: int) -> None:
    """Two visits sat in each other's places in this game. Any scores stay with the chairs."""
    say_room_dealt(night, number)
    room = DriveRoom(lock_night(night))
    seating = room.seatings.get(number, {})
    if one == other or not {one, other} <= set(seating):
        raise Refusal(f"Choose two different people who are in game {number}.")
    for person in (one, other):
        if not seating[person].bye and (number, seating[person].table) not in room.games:
            raise Refusal(f"{room.visits[person].player} has no seat for game {number} yet.")
    instead = {one: room.visits[other], other: room.visits[one]}
    for table in {seating[one].table, seating[other].table} - {0}:
        replay = load_replay(room.night, room.games[number, table])
        for sitting in replay.sittings:
            sitting.visit = instead.get(sitting.visit_id, sitting.visit)
        status.store_lineup(replay)
    for person, visit in instead.items():
        visit.places[number - 1] = list(seating[person])
    if room.drive.in_pairs and number == max(room.dealt, default=number):
        _exchange_partners(room, number, one, other)
    Visit.objects.bulk_update(room.visits.values(), ["places", "partner"])
    update_drive(room.night)


def _exchange_partners(room: DriveRoom, number: int, one: int, other: int) -> None:
    """In `pairs` they carry on with whoever they sat down with."""
    instead = {one: other, other: one}
    partners = {
        instead.get(person, person): instead.get(partner, partner)
        for person, partner in room.known().partners.items()
    }
    for person, visit in room.visits.items():
        visit.partner_id = partners.get(person)
        visit.places[number:] = [place and list(UNKNOWN) for place in visit.places[number:]]


def finish_drive(night: Night) -> None:
    """Before closing. A game that other tables have finished is canceled, and later ones lapse."""
    while True:
        games = DriveRoom(night).games.values()
        reached = max((game.number for game in games if game.rounds), default=0)
        behind = [game for game in games if not game.ending and game.number <= reached]
        if not behind:
            break
        for replay in load_replays(night, behind):
            rounds.save(log.add(replay, Cancel(), DESK))
    for game in games:
        if not game.ending:
            status.mark(game, GameStatus.PROPOSED)
