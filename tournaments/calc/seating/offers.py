"""The ways of evening out a room that are worth putting to the organizer."""

from typing import NamedTuple

from tournaments.calc.seating.evening_out import Aim, Plan, even_out
from tournaments.calc.seating.room import Room
from tournaments.calc.seating.wishes import all_unmet

REASONS = {
    Aim.FEWEST_MOVES: "The tables are uneven.",
    Aim.FEWEST_TABLES: "The tables could be fewer.",
    Aim.EVERY_TABLE: "Every table could be used.",
}


class Offer(NamedTuple):
    aim: Aim
    plan: Plan
    before: Room

    @property
    def reason(self) -> str:
        return REASONS[self.aim]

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
        return self.aim is not Aim.FEWEST_MOVES and 2 * len(self.before.tiles) > self.places

    @property
    def places(self) -> int:
        """At the tables that have people now."""
        return sum(self.before.tables[number].places for number, heads, _ in self.heads if heads)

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


def last_step_of_the_draw(room: Room) -> Offer | None:
    """What fits the tables to those who came: fewer if under half full, and otherwise even."""
    for offer in reversed(offers(room)):
        if offer.aim is Aim.FEWEST_MOVES or 2 * len(room.tiles) < offer.places:
            return offer
    return None
