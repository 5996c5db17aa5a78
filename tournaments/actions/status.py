"""Every change of a game's status, and of who is in a game. Callers hold the night's lock.

A proposed game is set up, but not known to be dealt, so it may yet follow its table. A dealt game
keeps its players, rules and stakes. An ended game is over in the room, though its winner may still
be on a sheet.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from games.refusal import Refusal
from tournaments.actions import log
from tournaments.calc.dealers import at_or_left_of
from tournaments.models import Game, GameStatus, Sitting, Table, Verb
from tournaments.queries.devices import tablets
from tournaments.queries.games import (
    Replay,
    later_replays,
    load_replay,
    load_replays,
    playing_elsewhere,
)
from tournaments.queries.positions import Position
from tournaments.queries.setups import Lineup, Setup, final_is_next, next_lineup, next_rules, setups

# Slots up to here are a new game's. Later ones are never reused, so that a round waiting on a
# tablet can't fall on whoever took a leaver's place.
FIRST_SLOTS = 20


def propose(table: Table, lineup: Lineup, key: str = "", skipped: Iterable[int] = ()) -> Replay:
    """Set up the table's next game."""
    previous, seats = table.games.last(), sorted(lineup)
    game = Game(table=table, slug=table.game, rules=next_rules(table), skipped=list(skipped))
    game.key, game.number = key or game.key, previous.number + 1 if previous else 1
    game.final = final_is_next(table)
    game.kind.check_size(len(seats), game.rules)
    buy_in = game.kind.rules_type.read(game.rules).buy_in
    afresh = table.new_draw or table.night.group.seat_1_starts
    dealer = seats[0] if afresh or not previous else _next_dealer(previous, seats)
    game.first_dealer = seats.index(dealer) + 1
    _use_up_new_draw(table)
    return Replay(table.night, game, set_up(game, lineup, buy_in), [])


def set_up(game: Game, lineup: Lineup, buy_in: int) -> list[Sitting]:
    """Store a new game as proposed, with its players in slots from 1."""
    game.save()
    return Sitting.objects.bulk_create(
        Sitting(game=game, visit=lineup[seat], slot=slot, seat=seat, buy_in=buy_in)
        for slot, seat in enumerate(sorted(lineup), 1)
    )


def set_up_as(table: Table, copy: Replay, instead_of: Game | None) -> Replay:
    """Store a tablet's players and rules, in place of a game or after the table's last."""
    game = Game(table=table, slug=copy.game.slug, rules=copy.game.rules, final=copy.game.final)
    game.first_dealer = copy.game.first_dealer
    if instead_of:
        game.number, game.skipped = instead_of.number, instead_of.skipped
        game.status = instead_of.status
        discard([instead_of])
        later = table.games.filter(number__gt=game.number)
        if copy.steps and not copy.state.outcome:  # the table is still playing it
            discard(later.filter(status=GameStatus.PROPOSED))
            game.status = GameStatus.ENDED if later.exists() else GameStatus.DEALT
    else:
        discard(table.games.filter(status=GameStatus.PROPOSED))
        if running := table.games.filter(status=GameStatus.DEALT).first():
            raise Refusal(f"{running} isn't finished at the desk, so no game can follow it yet.")
        game.number = table.games.count() + 1
    if not Game.objects.filter(key=copy.game.key).exists():
        game.key = copy.game.key
    game.save()
    sittings = Sitting.objects.bulk_create(
        Sitting(game=game, visit=each.visit, slot=each.slot, seat=each.seat, buy_in=each.buy_in)
        for each in copy.sittings
    )
    return Replay(table.night, game, sittings, [])


def bring_up_to_date(table: Table, replay: Replay, device: str) -> None:
    """A game that wasn't dealt takes its table's players, game and rules, or else is dropped."""
    game = replay.game
    try:
        lineup = next_lineup(table, game.skipped)
        if (game.slug, game.final) == (table.game, table.final):
            mark(game, GameStatus.PROPOSED)
            replay = take_new_rules(table, replay)
            save_alone(change_lineup(replay, lineup, device, afresh=table.new_draw))
            _use_up_new_draw(table)
        else:
            discard([game])
            propose(table, lineup, skipped=game.skipped)
    except Refusal:  # the table can't play it, and its screen says why
        discard([game])


def take_new_rules(table: Table, replay: Replay) -> Replay:
    game = replay.game
    game.rules = next_rules(table, game.slug)
    game.save(update_fields=["rules"])
    game.sittings.update(buy_in=game.kind.rules_type.read(game.rules).buy_in)
    return load_replay(table.night, game)


def catch_up(table: Table, position: Position) -> None:
    """Store where a table has got to. Games that are news here are given its present players."""
    for each in load_replays(table.night, table.games.filter(number__gt=position.last_dealt)):
        if each.played:
            raise Refusal(f"{table} has played {each.game.name}. Check which game it is on.")
    discard(table.games.filter(number__gt=position.number))
    for game in table.games.filter(ending=""):
        mark(game, position.status_of(game.number))
    for number in range(table.games.count() + 1, position.last_dealt + 1):
        mark(propose(table, next_lineup(table)).game, position.status_of(number))


def mark(game: Game, status: GameStatus) -> None:
    game.status = status
    game.save(update_fields=["status"])


def discard(games: Iterable[Game]) -> None:
    """Games that were never played. They have cost nobody anything."""
    Game.objects.filter(pk__in=[game.pk for game in games]).delete()


def withdraw(replay: Replay, visit_id: int, device: str) -> None:
    """Take out someone who was never dealt in. A game left with too few is dropped."""
    others = {each.seat: each.visit for each in replay.sittings if each.visit_id != visit_id}
    if len(others) in replay.game.kind.sizes(replay.start.rules):
        save_alone(change_lineup(replay, others, device))
    else:
        discard([replay.game])


def change_lineup(replay: Replay, lineup: Lineup, device: str, *, afresh: bool = False) -> Replay:
    """Seat others in a game with no rounds, yet to be saved. Stayers keep their slots."""
    game, seats, rules = replay.game, sorted(lineup), replay.start.rules
    if {s.seat: s.visit_id for s in replay.sittings} == {seat: lineup[seat].pk for seat in seats}:
        return replay
    game.kind.check_size(len(seats), game.rules)
    kept, fresh = {s.visit_id: s.slot for s in replay.sittings}, unused_slot(replay)
    slots = {seat: kept.get(lineup[seat].pk, fresh + index) for index, seat in enumerate(seats)}
    if afresh:
        game.first_dealer = slots[seats[0]]
    elif game.first_dealer not in slots.values():
        seat = replay.by_slot[str(game.first_dealer)].seat
        game.first_dealer = slots[at_or_left_of(seat, seats, rules.seat_2_is_on)]
    sittings = [
        Sitting(game=game, visit=lineup[seat], slot=slot, seat=seat, buy_in=rules.buy_in)
        for seat, slot in slots.items()
    ]
    changed = Replay(replay.night, game, sittings, replay.lines)
    store_lineup(changed)
    changed = log.line(changed, Verb.RESEAT, device, list(slots.values()))
    return log.void(changed, [each.line for each in changed.misfits], device)


def unused_slot(replay: Replay) -> int:
    used: list[int] = [
        slot for each in replay.lines if each.verb == Verb.RESEAT for slot in each.entry or ()
    ]
    return max([FIRST_SLOTS, *used]) + 1


def store_lineup(replay: Replay) -> None:
    replay.game.save(update_fields=["first_dealer"])
    replay.game.sittings.all().delete()  # seats are unique row by row, so none is updated
    Sitting.objects.bulk_create(replay.sittings)


def save_alone(replay: Replay) -> None:
    """The first play deals a game, and an outcome ends it. Mostly called through `rounds.save`."""
    game = replay.game
    if replay.state.outcome:
        game.status = GameStatus.ENDED
    elif not game.awaits_winner:
        if any(each.pk is None and each.verb != Verb.ADD for each in replay.lines):
            _make_way(replay)
        if game.ending:  # it was taken back
            game.status = GameStatus.DEALT
        elif game.proposed and replay.played:
            mark(game, GameStatus.DEALT)
    log.store(replay)


def take_back_winner(replay: Replay) -> None:
    """Store a paper game whose winner has been voided. It is still over, and awaits another.

    If it is just what its table would deal next, it goes, since it may never have been played.
    """
    game, night = replay.game, replay.night
    log.store(replay)
    if later_replays(replay) or game.table.number in tablets(night):
        return
    players = frozenset(each.visit_id for each in replay.sittings)
    as_dealt = Setup(players, game.slug, game.final, game.rules)
    if not night.live or as_dealt == setups(night)[game.table.number]:
        discard([game])


def _make_way(replay: Replay) -> None:
    """A change may bring a game, or a player who was out of it, back to life."""
    later = later_replays(replay)
    if any(each.played or each.game.over for each in later):
        raise Refusal(f"A later game has been played here, so {replay.game} must stay finished.")
    back_in = _brought_in(replay)
    busy = playing_elsewhere(replay.game.table, [each.visit_id for each in back_in])
    for sitting in back_in:
        if table := busy.get(sitting.visit_id):
            raise Refusal(
                f"That would put {sitting.visit.player} back in this game, "
                f"but they are now playing at table {table.number}."
            )
    discard([each.game for each in later])


def _brought_in(replay: Replay) -> list[Sitting]:
    """Those whom the new lines put into a game under way. A change of seats may put in anyone."""
    stored = replace(replay, lines=[each for each in replay.lines if each.pk])
    reseated = any(each.verb == Verb.RESEAT for each in replay.lines[len(stored.lines) :])
    was_in = stored.still_in if stored.played and not reseated else []
    return [each for each in replay.still_in if replay.played and each not in was_in]


def _use_up_new_draw(table: Table) -> None:
    if table.new_draw:
        table.new_draw = False
        table.save(update_fields=["new_draw"])


def _next_dealer(previous: Game, seats: Collection[int]) -> int:
    """The deal moves on to the left of whoever last dealt, and stays put if nobody did."""
    seat = previous.sittings.get(slot=previous.last_dealer or previous.first_dealer).seat
    others = [each for each in seats if each != seat] if previous.last_dealer else seats
    return at_or_left_of(seat, others, previous.rules["seat_2_is_on"])
