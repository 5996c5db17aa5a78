"""Rooms to try the seating on."""

from itertools import count

from tournaments.calc.seating.room import Guest, Room, TableLayout, Tile


def room_with(*heads, chairs=8, guests=(), tiles=None, playing=False, **game):
    """Tables holding these many people: `guests` at their `tiles`, then anyone, from seat 1 up."""
    tables = [TableLayout(number, chairs, **game) for number in range(1, len(heads) + 1)]
    room = Room(tables, guests, {k: Tile(*t) for k, t in (tiles or {}).items()}, playing=playing)
    ids = count(1000)
    for table, wanted in enumerate(heads, 1):
        for seat in range(1, chairs + 1):
            if room.heads(table) < wanted and not room.holder(Tile(table, seat)):
                guest = Guest(key := next(ids), f"Guest {key}")
                room.guests[key] = guest
                room.sit(guest, Tile(table, seat))
    return room


def couple(first, second, **needs):
    """Two companions. Only the first has the other needs."""
    one = Guest(first, f"Guest {first}", companion=second, **needs)
    return one, Guest(second, f"Guest {second}", companion=first)


def crowd(people):
    """In every forty: five hosts, a fixed seat and three couples."""
    guests = []
    for block in range(people // 40):
        start = block * 40
        guests += [Guest(start + n, "Host", host=True) for n in range(5)]
        guests.append(Guest(start + 5, "Fixed", fixed=Tile(block * 5 + 1, 3)))
        guests += [guest for n in (6, 8, 10) for guest in couple(start + n, start + n + 1)]
        guests += [Guest(start + n, "Guest") for n in range(12, 40)]
    return guests


def heads(room):
    return [room.heads(table) for table in room.tables]
