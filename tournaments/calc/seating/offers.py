"""The ways of evening out a room that are worth putting to the organizer."""

from typing import NamedTuple

from tournaments.calc.seating.evening import Aim, Plan, even_out
from tournaments.calc.seating.room import Room
from tournaments.calc.seating.wishes import all_unmet


class Offer(NamedTuple):
    aim: Aim
    plan: Plan
    before: Room

    @property
    def heads(self) -> list[tuple[int, int, int]]:
        """Each table's number, and its head count now and after."""
        return [(n, self.before.heads(n), self.plan.room.heads(n)) for n in self.before.ordinary]

    @property
    def tables(self) -> int:
        return sum(after > 0 for _, _, after in self.heads)

    @property
    def needless(self) -> bool:
        """The tables are even and over half full, so nobody need mind staying put."""
        places = sum(self.before.tables[number].places for number, now, _ in self.heads if now)
        return self.aim is not Aim.FEWEST_MOVES and 2 * len(self.before.tiles) > places

    @property
    def compromises(self) -> list[str]:
        already = set(all_unmet(self.before))
        return [sentence for sentence in all_unmet(self.plan.room) if sentence not in already]


def offers(room: Room, *, every_table: bool = False) -> list[Offer]:
    """Fewest moves first. None, if the tables are even and no fewer would do."""
    found: dict[str, Offer] = {}
    for aim in Aim:
        if every_table or aim is not Aim.EVERY_TABLE:
            plan = even_out(room, aim)
            if plan.moves:
                found.setdefault(plan.key, Offer(aim, plan, room))
    return list(found.values())
