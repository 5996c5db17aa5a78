"""Who goes where in a drive, in the words that the desk, the tablets and the TV show."""

from collections import defaultdict
from typing import NamedTuple

from games.words import agree, join
from tournaments.calc.drives.movements import feeders
from tournaments.calc.drives.places import BYE, Person, Place, by_table
from tournaments.queries.drive_room import DriveRoom


class NextGame(NamedTuple):
    """One table's next game, or the one it is in."""

    table: int
    number: int
    players: str  # as far as they are known
    waits_for: str  # a sentence, until all can sit down
    next_up: str  # those who have finished elsewhere, and come here after this game


def players_at(room: DriveRoom, number: int, table: int) -> str:
    seated = list(by_table(room.seatings[number]).get(table, {}).values())
    if len(seated) < room.drive.size:
        return room.who([p for p, at in room.seatings[number].items() if at.table == table])
    if room.drive.partners:
        return f"{room.who(seated[0::2])} against {room.who(seated[1::2])}"
    return room.who(seated)


def next_game_at(room: DriveRoom, table: int) -> NextGame | None:
    """None for a table with no game to come."""
    to_come = (n for n in room.drive.numbers if table in room.waiting_for(n))
    if (number := next(to_come, None)) is None:
        return None
    ready = (number, table) in room.games or room.drive.totals_only
    free = [p for p, (n, at) in room.next_places.items() if at.table == table and n > number]
    waits_for = "" if ready else _waits_for(room, number, table)
    return NextGame(table, number, players_at(room, number, table), waits_for, room.who(free))


def _waits_for(room: DriveRoom, number: int, table: int) -> str:
    """Those it takes its players from or, when a table opens or closes, all of them."""
    coming = [p for p, at in room.seatings[number].items() if at.table == table]
    sources = {at.table for p in coming for n, at in [room.next_places[p]] if n < number}
    ring, unfinished = room.tables(number - 1), room.waiting_for(number - 1)
    if room.drive.movement.follows_results and ring == room.tables(number):
        sources = feeders(room.drive.movement, ring, table) & set(unfinished)
    tables = sorted(sources - {0}) or unfinished
    return waiting_for_tables(tables)


def moves_after(room: DriveRoom, number: int, table: int) -> list[str]:
    """Where those at a finished table go, by name."""
    if number == room.drive.games or not room.finished(number, table):
        return []
    going: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in room.lineups[number, table].values():
        going[_move(room.seatings[number + 1].get(person), table)].append(person)
    return [
        agree(people, *sentences).format(who=room.who(people), number=number + 1)
        for sentences, people in going.items()
    ]


def sitting_out(room: DriveRoom, number: int) -> str:
    people = [person for person, place in room.seatings.get(number, {}).items() if place.bye]
    sit = agree(people, "sits", "sit")
    return f"{room.who(people)} {sit} out game {number}." if people else ""


def coming_in(room: DriveRoom, number: int) -> list[str]:
    """Where those who had no seat in this game go for the next, as soon as that is known."""
    now = room.seatings[number]
    return [
        f"{room.names[person]} goes to table {place.table} for game {number + 1}."
        for person, place in room.seatings.get(number + 1, {}).items()
        if place.table and now.get(person, BYE).bye
    ]


def waiting_for_tables(tables: list[int]) -> str:
    return f"Waiting for {agree(tables, 'table', 'tables')} {join(map(str, tables))}."


def _move(place: Place | None, table: int) -> tuple[str, str]:
    """The sentence for one person who leaves this table for that place, and for several."""
    if place is None:
        return "{who} isn't in game {number}.", "{who} aren't in game {number}."
    if place.bye:
        return "{who} sits out game {number}.", "{who} sit out game {number}."
    if not place.table:
        return (
            "{who} waits until every table has finished.",
            "{who} wait until every table has finished.",
        )
    if place.table == table:
        return "{who} stays.", "{who} stay."
    return f"{{who}} goes to table {place.table}.", f"{{who}} go to table {place.table}."
