"""Who sits in a game, and who deals first. Callers hold the night's lock."""

from collections.abc import Collection, Mapping

from tournaments.actions import log
from tournaments.models import Club, Game, Sitting, Table, Verb, Visit
from tournaments.queries.games import Replay, replay

Lineup = Mapping[int, Visit]  # by seat
# Slots up to here are a new game's. Later ones are never reused, so that a round waiting on a
# tablet can't fall on whoever took a leaver's place.
FIRST_SLOTS = 20


def new_game(table: Table, lineup: Lineup, key: str = "") -> Replay:
    club, night, previous = Club.objects.get(), table.night, table.games.last()
    seats = sorted(lineup)
    rules = club.rules(table.game, night)
    game = Game(table=table, slug=table.game, rules=rules, final=table.final)
    game.key = key or game.key
    game.number = previous.number + 1 if previous else 1
    house = game.kind.start([str(seat) for seat in seats], rules).rules
    game.rules = vars(house)  # defaults too, which a later version might change
    afresh = table.new_draw or club.seat_1_starts
    dealer = seats[0] if afresh or not previous else _next_dealer(previous, seats)
    game.first_dealer = seats.index(dealer) + 1
    game.save()
    sittings = Sitting.objects.bulk_create(
        Sitting(game=game, visit=lineup[seat], slot=slot, seat=seat, buy_in=house.buy_in)
        for slot, seat in enumerate(seats, 1)
    )
    _use_up_new_draw(table)
    return Replay(night, game, sittings, [])


def change_lineup(now: Replay, lineup: Lineup, device: str, *, afresh: bool = False) -> Replay:
    """Seat others in a game with no rounds. Those who stay keep their slots."""
    game, seats = now.game, sorted(lineup)
    if {s.seat: s.visit_id for s in now.sittings} == {seat: lineup[seat].pk for seat in seats}:
        return now
    game.kind.start([str(seat) for seat in seats], game.rules)
    kept = {sitting.visit_id: sitting.slot for sitting in now.sittings}
    used = [slot for each in now.lines if each.verb == Verb.RESEAT for slot in each.entry or ()]
    fresh = max([FIRST_SLOTS, *used]) + 1
    slots = {seat: kept.get(lineup[seat].pk, fresh + index) for index, seat in enumerate(seats)}
    if afresh:
        game.first_dealer = slots[seats[0]]
    elif game.first_dealer not in slots.values():
        seat = now.by_slot[str(game.first_dealer)].seat
        game.first_dealer = slots[_from_seat(seat, seats, now.start.rules.seat_2_is_on)]
    game.save(update_fields=["first_dealer"])
    game.sittings.all().delete()
    Sitting.objects.bulk_create(
        Sitting(game=game, visit=lineup[seat], slot=slot, seat=seat, buy_in=now.start.rules.buy_in)
        for seat, slot in slots.items()
    )
    changed = log.line(replay(now.night, game), Verb.RESEAT, device, list(slots.values()))
    return log.void_misfits(changed, device)


def _use_up_new_draw(table: Table) -> None:
    if table.new_draw:
        table.new_draw = False
        table.save(update_fields=["new_draw"])


def _next_dealer(previous: Game, seats: Collection[int]) -> int:
    """The deal moves on to the left of whoever last dealt, and stays put if nobody did."""
    seat = previous.sittings.get(slot=previous.last_dealer or previous.first_dealer).seat
    others = [each for each in seats if each != seat] if previous.last_dealer else seats
    return _from_seat(seat, others, previous.rules["seat_2_is_on"])


def _from_seat(seat: int, seats: Collection[int], seat_2_is_on: str) -> int:
    """This seat if it is among them, or else the first of them to its left."""
    if seat_2_is_on == "left":
        return min(seats, key=lambda each: (each < seat, each))
    return max(seats, key=lambda each: (each <= seat, each))
