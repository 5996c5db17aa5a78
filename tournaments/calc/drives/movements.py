"""Who stays, who goes where, and which chairs they take. Charts are in chart.py."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from tournaments.calc.drives.definition import Movement
from tournaments.calc.drives.places import UNKNOWN, Person, Place, Seating, by_table, tables_of

SEATS = (1, 2, 3, 4)
Seats = Mapping[int, Person]  # one table's, by seat


def move(
    movement: Movement,
    last: Mapping[Person, Place],
    winners: Mapping[int, int],
    fixed: Collection[Person] = (),
) -> Seating:
    """Where the movement takes those who sat at a table, as far as is known.

    `winners` holds the side that moves as winners, 1 or 2, for each table that has finished.
    """
    ring = tables_of(last, len(SEATS))
    places: Seating = {person: UNKNOWN for person, place in last.items() if not place.bye}
    arrivals: dict[int, list[Person]] = defaultdict(list)
    free: dict[int, list[int]] = {}
    for table, seats in by_table(last).items():
        if movement.follows_results and table not in winners:
            continue
        due = _due_to_move(movement, ring, table, winners.get(table, 1))
        leaving = _sparing_fixed_seats(due, seats, fixed, movement is Movement.PAIRS)
        for seat in sorted(leaving):
            arrivals[leaving[seat]].append(seats[seat])
            places[seats[seat]] = Place(leaving[seat])
        staying = {seat: person for seat, person in seats.items() if seat not in leaving}
        chairs = staying if movement is Movement.PAIRS else _split(staying, fixed)
        places |= {person: Place(table, seat) for seat, person in chairs.items()}
        free[table] = [seat for seat in SEATS if seat not in chairs]
    for table, chairs_left in free.items():
        come = arrivals[table]
        if len(come) == len(chairs_left):
            if movement is not Movement.PAIRS and _as_before(come, table, chairs_left, last):
                come.reverse()
            places |= {p: Place(table, seat) for p, seat in zip(come, chairs_left, strict=True)}
    return places


def feeders(movement: Movement, ring: Sequence[int], table: int) -> set[int]:
    """The tables from which this one's next players come."""
    return {table} | {t for t in ring if table in _due_to_move(movement, ring, t, 1).values()}


def how_to_move(movement: Movement, table: int, tables: int) -> list[str]:
    """The movement as one table's sign states it."""
    if movement is Movement.CHART:
        return ["Your tally card says where you sit next."]
    if tables == 1:
        return ["Stay at this table.", _PARTNERS[movement]]
    going = list(_due_to_move(movement, range(1, tables + 1), table, 1).values())
    if movement is Movement.PAIRS:
        who = ["Seats 1 and 3 stay.", f"Seats 2 and 4 go to table {going[0]}."]
    elif movement is Movement.LOSERS_SPLIT:
        who = [
            "Winners stay.",
            f"The loser in the lower seat goes to table {going[0]}.",
            f"The other loser goes to table {going[1]}.",
        ]
    elif movement is Movement.LADDER and table == 1:
        who = ["Winners stay.", f"Losers go to table {going[0]}."]
    else:
        who = [f"Winners go to table {going[0]}.", "Losers stay."]
    return [*who, _PARTNERS[movement]]


_PARTNERS = dict.fromkeys(Movement, "Everyone takes a new partner.") | {
    Movement.PAIRS: "Keep your partner."
}


def _due_to_move(movement: Movement, ring: Sequence[int], table: int, side: int) -> dict[int, int]:
    """The table that each of two seats goes to."""
    at = ring.index(table)
    up, down = ring[(at + 1) % len(ring)], ring[at - 1]
    winners, losers = (side, side + 2), (3 - side, 5 - side)
    match movement:
        case Movement.WINNERS_UP:
            return dict.fromkeys(winners, up)
        case Movement.LADDER:
            return dict.fromkeys(winners if at else losers, down)
        case Movement.LOSERS_SPLIT:
            return {losers[0]: up, losers[1]: down}
    return dict.fromkeys((2, 4), up)


def _sparing_fixed_seats(
    due: dict[int, int], seats: Seats, fixed: Collection[Person], whole_pair: bool
) -> dict[int, int]:
    """An opponent goes instead of someone with a fixed seat, the lower seat first."""
    spared = [seat for seat in due if seats[seat] in fixed]
    willing = [seat for seat in SEATS if seat not in due and seats[seat] not in fixed]
    if whole_pair:
        spared = list(due) if spared and len(willing) == 2 else []
    instead = dict(zip(spared, willing, strict=False))
    return {instead.get(seat, seat): table for seat, table in due.items()}


def _split(staying: Seats, fixed: Collection[Person]) -> Seats:
    """Of two partners who stay, one moves on a chair, so that each partners someone who comes."""
    keeps, shifts = sorted(staying, key=lambda seat: (staying[seat] not in fixed, seat))
    if abs(keeps - shifts) != 2 or staying[shifts] in fixed:
        return staying
    return {keeps: staying[keeps], shifts % 4 + 1: staying[shifts]}


def _as_before(
    come: list[Person], table: int, chairs: list[int], last: Mapping[Person, Place]
) -> bool:
    """At a lone table with a fixed seat, both would sit down again opposite their old partners."""
    return [last[person] for person in come] == [Place(table, seat) for seat in chairs]
