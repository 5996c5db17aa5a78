"""A drive played through the pure functions, with tables finishing in any order."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from tournaments.calc.drives.definition import Drive, Movement
from tournaments.calc.drives.places import UNKNOWN, Place, by_table
from tournaments.calc.drives.plan import Known, plan


def seating(*tables):
    """Each table as a string of one-letter names in seat order."""
    return {
        person: Place(table, seat)
        for table, people in enumerate(tables, 1)
        for seat, person in enumerate(people, 1)
    }


def laid_out(seating):
    return ["".join(seats.values()) for seats in by_table(seating).values()]


def meetings(seatings, partners=True):
    together, against = Counter(), Counter()
    for each in seatings:
        for seats in by_table(each).values():
            for (seat, one), (other_seat, other) in combinations(seats.items(), 2):
                kind = together if partners and other_seat - seat == 2 else against
                kind[frozenset((one, other))] += 1
    return together, against


class PureNight:
    def __init__(self, movement, players, seed=0, wishes=None, **settings):
        self.drive = Drive(name="Test", movement=Movement(movement), **settings)
        self.random = Random(seed)
        people = dict.fromkeys(range(1, players + 1), UNKNOWN)
        told = [dict(people) for _ in self.drive.numbers]
        self.known = Known(self.drive, str(seed), told, {}, {}, wishes or {}, {})
        self._pair(people)
        self._plan()

    @property
    def seatings(self):
        return self.known.told

    def ready(self):
        """Each table whose players are all known, and free."""
        return [
            (number, table)
            for number, each in enumerate(self.seatings, 1)
            for table, seats in by_table(each).items()
            if len(seats) == self.drive.size
            and table not in self.known.winners.get(number, {})
            and all(self._free(person, number) for person in seats.values())
        ]

    def finish(self, number, table):
        seats = {p: place for p, place in self.seatings[number - 1].items() if place.table == table}
        self.known.dealt.setdefault(number, {}).update(seats)
        self.known.winners.setdefault(number, {})[table] = self.random.choice((1, 2))
        self._plan()

    def play(self, through=99):
        while ready := [each for each in self.ready() if each[0] <= through]:
            self.finish(*self.random.choice(ready))
        return self

    def play_by_games(self, through=99):
        """As `play`, with every table finishing together, which is quicker."""
        for number in self.drive.numbers[:through]:
            tables = by_table(self.seatings[number - 1])
            self.known.dealt[number] = {
                p: place for p, place in self.seatings[number - 1].items() if not place.bye
            }
            self.known.winners.setdefault(number, {t: self.random.choice((1, 2)) for t in tables})
            self._plan()
        return self

    def change(self, number, come=(), go=()):
        for later, each in enumerate(self.seatings[number - 1 :], number):
            each.update(dict.fromkeys(come, UNKNOWN))
            for person in set(go) - set(self.known.dealt.get(later, ())):
                each.pop(person, None)
        self._pair(come)
        self._plan()

    def _pair(self, people):
        people = list(people) if self.drive.in_pairs else []
        for one, other in zip(people[::2], people[1::2], strict=False):
            self.known.partners.update({one: other, other: one})

    def _free(self, person, number):
        earlier = ((n, each.get(person)) for n, each in enumerate(self.seatings[: number - 1], 1))
        return all(
            place is None or place.bye or place.table in self.known.winners.get(n, {})
            for n, place in earlier
        )

    def _plan(self):
        self.known = replace(self.known, told=plan(self.known))
