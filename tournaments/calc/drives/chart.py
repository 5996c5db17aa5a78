"""A chart: everyone's seat for every game, so that they meet as many others as they can.

Byes come first, game by game. Then simulated annealing swaps two people within one game at a
time, against a cost for each pair who are partners or opponents more than once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import exp
from random import Random

from tournaments.calc.drives.company import Company
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.places import BYE, Person, Place, Seating, by_table

SWAPS = 30_000
TRIES = 30  # while a limit is broken: the tightest chart, 12 players in 11 games, needs a few
HOT, COLD = 2.5, 0.2
PAST_A_LIMIT = 8  # beside which a second meeting as opponents costs 1

Pair = tuple[Person, Person]


def draw_chart(company: Company) -> list[Seating]:
    """The company's game, and all that follow it."""
    random = Random(f"{company.seed} chart {company.number}")
    drive, past = company.drive, company.history
    games: list[_Game] = []
    for _ in range(company.number, drive.games + 1):
        games.append(_Game(company, random))
        company = replace(company, history=[*company.history, games[-1].seating()], dealt={})
    meetings = _Meetings(drive, len(company.people))
    for seating in company.history:
        meetings.note(seating)
    movable = [game for game in games if len(game.movable) > 1]
    # A redraw or a fixed seat may put the limits out of reach, so they get one try.
    for _ in range(1 if past or company.wishes or not meetings.limits_apply else TRIES):
        _anneal(movable, meetings, random)
        if not meetings.past_limits:
            break
    return [game.seating() for game in games]


class _Game:
    """One game's chairs in a row, table after table, shuffled around those who can't be moved."""

    def __init__(self, company: Company, random: Random) -> None:
        self.size = company.drive.size
        self._others = dict.fromkeys(company.byes(), BYE) | company.dealt
        self._chairs = [Place(t, seat) for t in company.tables for seat in range(1, self.size + 1)]
        kept = {chair: person for person, chair in company.kept_seats.chairs.items()}
        free = [p for p in company.people if p not in self._others and p not in kept.values()]
        random.shuffle(free)
        self.people = [kept[chair] if chair in kept else free.pop() for chair in self._chairs]
        self.movable = [index for index, chair in enumerate(self._chairs) if chair not in kept]

    def seating(self) -> Seating:
        return dict(zip(self.people, self._chairs, strict=True)) | self._others


class _Meetings:
    """How often each two people have been partners, and how often opponents."""

    def __init__(self, drive: Drive, people: int) -> None:
        self._partners = drive.partners
        self.times: dict[bool, Counter[Pair]] = {True: Counter(), False: Counter()}
        self.cost = 0
        if drive.partners:
            self.limits_apply = people >= 8 and drive.games <= min(12, people - 1)
            opponents = 2 if people >= 16 and drive.games <= 8 else 3
        else:
            opponents = -(-drive.games * (drive.size - 1) // max(people - 1, 1))
            self.limits_apply = drive.size == 2
        self._limit = {True: 1, False: opponents}
        # What one more meeting costs, after so many: it rises, so that meetings spread evenly.
        self._price = {
            as_partners: [n + PAST_A_LIMIT * max(n + 1 - limit, 0) for n in range(drive.games + 2)]
            for as_partners, limit in self._limit.items()
        }

    @property
    def past_limits(self) -> bool:
        return any(max(self.times[kind].values(), default=0) > n for kind, n in self._limit.items())

    def note(self, seating: Seating) -> None:
        for seats in by_table(seating).values():
            for (seat, one), (other_seat, other) in combinations(seats.items(), 2):
                self._change(self._partners and other_seat - seat == 2, one, other, 1)

    def swap(self, game: _Game, one: int, other: int) -> None:
        people = game.people
        for change in (-1, 1):
            for chair, beside in self._neighbors(game.size, one, other):
                as_partners = self._partners and abs(chair - beside) == 2
                self._change(as_partners, people[chair], people[beside], change)
            if change < 0:
                people[one], people[other] = people[other], people[one]

    def _neighbors(self, size: int, one: int, other: int) -> Iterator[tuple[int, int]]:
        for chair in (one, other):
            first = chair - chair % size
            yield from ((chair, n) for n in range(first, first + size) if n != one and n != other)

    def _change(self, as_partners: bool, one: Person, other: Person, change: int) -> None:
        times, pair = self.times[as_partners], (one, other) if one < other else (other, one)
        before = times[pair]
        times[pair] = before + change
        self.cost += change * self._price[as_partners][before if change > 0 else before - 1]


def _anneal(games: Sequence[_Game], meetings: _Meetings, random: Random) -> None:
    for step in range(SWAPS if games else 0):
        if not meetings.cost:
            return
        game, before = random.choice(games), meetings.cost
        one, other = random.sample(game.movable, 2)
        meetings.swap(game, one, other)
        worse, heat = meetings.cost - before, HOT * (COLD / HOT) ** (step / SWAPS)
        if worse > 0 and random.random() > exp(-worse / heat):
            meetings.swap(game, one, other)
