"""A whole night's seating, worked out again from what is known whenever any of it changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tournaments.calc.drives.chart import draw_chart
from tournaments.calc.drives.company import Company
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.next_game import next_seating
from tournaments.calc.drives.places import Person, Place, Seating, by_table, partners_in


@dataclass(frozen=True)
class Known:
    """Games go by their numbers. A seating in `told` lists everyone who is in for that game."""

    drive: Drive
    seed: str
    told: Sequence[Seating]  # what the tally cards say so far, one for each game
    dealt: Mapping[int, Seating] = field(default_factory=dict)
    winners: Mapping[int, Mapping[int, int]] = field(default_factory=dict)  # each table's side
    wishes: Mapping[Person, Place] = field(default_factory=dict)  # fixed seats
    partners: Mapping[Person, Person] = field(default_factory=dict)

    def company(self, history: Sequence[Seating]) -> Company:
        """For the game that follows these."""
        people, dealt = list(self.told[len(history)]), self.dealt.get(len(history) + 1, {})
        return Company(self.drive, self.seed, people, history, self.wishes, self.partners, dealt)


def plan(known: Known) -> list[Seating]:
    """Every game's seating.

    A chart and `pairs` are known in advance, and are kept for as long as they fit who is here.
    """
    drive = known.drive
    seatings: list[Seating] = []
    redrawn: list[Seating] = []
    changed = drive.movement.follows_results
    for told in known.told:
        company = known.company(list(seatings))
        changed = changed or not _still_fits(told, drive.size)
        if not changed:
            seatings.append(told)
        elif drive.by_chart:
            if company.dealt or not redrawn or set(redrawn[0]) != set(told):
                redrawn = draw_chart(company)
            seatings.append(redrawn.pop(0))
        else:
            seatings.append(next_seating(company, known.winners.get(company.number - 1, {}), told))
    return seatings


def outdated_cards(old: Sequence[Seating], new: Sequence[Seating], partners: bool) -> set[Person]:
    """Those for whom some game now has another place, or another partner."""
    outdated: set[Person] = set()
    for was, now in zip(old, new, strict=True):
        outdated |= {person for person, _ in now.items() - was.items()}
        if partners:
            outdated |= {
                person for person, _ in partners_in(now).items() - partners_in(was).items()
            }
    return outdated


def _still_fits(told: Seating, size: int) -> bool:
    """Every table is full, and too few are left over for another."""
    tables = by_table(told).values()
    byes = sum(place.bye for place in told.values())
    full = all(len(seats) == size for seats in tables) and size * len(tables) + byes == len(told)
    return full and byes < size
