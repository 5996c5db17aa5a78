"""The seating of the next game: the movement, and then byes, latecomers and leavers."""

from collections.abc import Mapping

from tournaments.calc.drives.company import Company
from tournaments.calc.drives.movements import move
from tournaments.calc.drives.places import (
    BYE,
    UNKNOWN,
    Person,
    Place,
    Seating,
    by_table,
    partners_in,
    tables_of,
)


def next_seating(company: Company, winners: Mapping[int, int], told: Seating) -> Seating:
    """Everyone's place, as far as is known. The first game is drawn by lot, and whoever
    has been `told` a seat in it keeps that if they can.

    `winners` holds the side that moves as winners, for each table that has finished the last game.
    """
    byes = dict.fromkeys(company.byes(), BYE)
    playing = [person for person in company.waiting if person not in byes]
    if not company.history:
        places = _drawn(company, playing, told)
    else:
        places = _places(company, playing, winners) if playing else {}
    return {person: places.get(person, UNKNOWN) for person in playing} | byes | company.dealt


def _drawn(company: Company, playing: list[Person], told: Seating) -> Seating:
    kept, opposite = _kept_chairs(company), partners_in(told) if company.drive.in_pairs else {}
    chairs = [place for place in _chairs(company.tables) if place not in kept.values()]
    sitting = [p for p in playing if company.partners.get(p) == opposite.get(p) and p not in kept]
    places = {person: told[person] for person in sitting if told[person] in chairs} | kept
    vacant = [place for place in chairs if place not in places.values()]
    return places | dict(zip(_by_lot(company, playing, places), vacant, strict=True))


def _chairs(tables: list[int]) -> list[Place]:
    """Partners' in turn."""
    return [Place(table, seat) for table in tables for seat in (1, 3, 2, 4)]


def _by_lot(company: Company, playing: list[Person], placed: Seating) -> list[Person]:
    """Those who still need a place. In `pairs`, partners come together."""
    units = company.units([person for person in playing if person not in placed])
    units.sort(key=lambda unit: company.lot("seat", unit[0]))
    return [person for unit in units for person in unit]


def _places(company: Company, playing: list[Person], winners: Mapping[int, int]) -> Seating:
    """The places of those going out pass to those coming in.

    Both wait in an order that doesn't depend on who has finished, so nobody is told twice.
    """
    drive, last, kept = company.drive, company.last, _kept_chairs(company)
    tables, before = company.tables, tables_of(last, drive.size)
    finished = drive.in_pairs or set(before) <= set(winners)
    opening = [table for table in tables if table not in before]
    closing = set(before) - {*tables, *by_table(company.dealt)}
    if not finished and (opening or closing or not kept.items() <= last.items()):
        return {}
    moved = move(drive.movement, last, winners, company.wishes) | ({} if finished else kept)
    usable = {
        p: at for p, at in moved.items() if at.table in (0, *tables) and at not in kept.values()
    }
    had = partners_in(last) if drive.in_pairs else {}
    carry_on = [p for p in playing if p in usable and company.partners.get(p) == had.get(p)]
    places = {person: usable.pop(person) for person in carry_on if person not in kept} | kept
    going = sorted(usable, key=lambda person: (min(person, had.get(person, person)), person))
    new = [place for place in _chairs(opening) if place not in kept.values()]
    vacant = [*(usable[person] for person in going), *new]
    return places | dict(zip(_by_lot(company, playing, places), vacant, strict=finished))


def _kept_chairs(company: Company) -> Seating:
    """In `pairs`, the partner of someone with a fixed seat stays too."""
    chairs = company.kept_seats.chairs
    if not company.drive.in_pairs:
        return chairs
    return chairs | {company.partners[person]: at.opposite for person, at in chairs.items()}
