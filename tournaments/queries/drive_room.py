"""A drive as it stands: who is where, and which tables have finished."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from games.words import count, join
from tournaments.calc.drives.company import Company, pair_up
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.places import UNKNOWN, Person, Place, Seating, tables_of
from tournaments.calc.drives.plan import Known
from tournaments.calc.names import short_names
from tournaments.models import Game, GameStatus, Night, Presence, Sitting, Stage, Visit
from tournaments.queries.games import name_of
from tournaments.queries.room import fixed_tiles


@dataclass(frozen=True)
class DriveRoom:
    """People go by their visit's id, games by their number, and tables by theirs."""

    night: Night

    @cached_property
    def drive(self) -> Drive:
        drive = self.night.drive
        assert drive
        return drive

    @cached_property
    def visits(self) -> dict[Person, Visit]:
        return {v.pk: v for v in self.night.visits.select_related("player").order_by("pk")}

    @property
    def by_name(self) -> list[Visit]:
        return sorted(self.visits.values(), key=lambda visit: visit.player.key)

    @cached_property
    def here(self) -> list[Person]:
        return [pk for pk, visit in self.visits.items() if visit.presence == Presence.PLAYING]

    @cached_property
    def names(self) -> dict[Person, str]:
        return short_names({pk: name_of(visit.player) for pk, visit in self.visits.items()})

    @cached_property
    def games(self) -> dict[tuple[int, int], Game]:
        """By number and table."""
        games = Game.objects.filter(table__night=self.night).select_related("table")
        return {(g.number, g.table.number): g for g in games.order_by("number", "table__number")}

    @cached_property
    def lineups(self) -> dict[tuple[int, int], dict[int, Person]]:
        """Each game's players, by seat."""
        sittings = Sitting.objects.filter(visit__night=self.night)
        by_game: dict[int, dict[int, Person]] = defaultdict(dict)
        for game, seat, visit in sittings.values_list("game", "seat", "visit"):
            by_game[game][seat] = visit
        return {at: by_game[game.pk] for at, game in self.games.items()}

    @cached_property
    def seatings(self) -> dict[int, Seating]:
        seatings: dict[int, Seating] = {number: {} for number in self.drive.numbers}
        for person, visit in self.visits.items():
            for number, place in enumerate(visit.card, 1):
                if place:
                    seatings[number][person] = place
        return seatings

    @cached_property
    def dealt(self) -> dict[int, Seating]:
        """Those in games that have been dealt, for each number that has any."""
        dealt: dict[int, Seating] = defaultdict(dict)
        for (number, table), seats in self.lineups.items():
            if self.games[number, table].status != GameStatus.PROPOSED:
                dealt[number] |= {person: Place(table, seat) for seat, person in seats.items()}
        return dict(dealt)

    def known(self) -> Known:
        winners: dict[int, dict[int, int]] = defaultdict(dict)
        for (number, table), game in self.games.items():
            if game.moving_side:
                winners[number][table] = game.moving_side
        told = [each | self.dealt.get(number, {}) for number, each in self.seatings.items()]
        wishes = {pk: Place(*v.kept_seat) for pk, v in self.visits.items() if v.kept_seat}
        partners = {pk: v.partner_id for pk, v in self.visits.items() if v.partner_id}
        return Known(self.drive, self.night.seed, told, self.dealt, winners, wishes, partners)

    def fixed_seats(self) -> Seating:
        """As the member list has them now."""
        fixed = fixed_tiles(self.night)
        tiles = {pk: fixed.get(visit.player_id) for pk, visit in self.visits.items()}
        return {person: Place(*tile) for person, tile in tiles.items() if tile}

    def partners(self) -> dict[Person, Person]:
        """In `pairs`: as chosen, then companions, then by lot."""
        if not self.drive.in_pairs:
            return {}
        of_player = {visit.player_id: pk for pk, visit in self.visits.items()}
        chosen = {pk: v.partner_id for pk, v in self.visits.items() if v.partner_id}
        companions = {
            pk: of_player.get(v.player.companion_id or 0, 0) for pk, v in self.visits.items()
        }
        return pair_up(self.here, [chosen, companions], self.night.seed)

    def tables(self, number: int) -> list[int]:
        return tables_of(self.seatings.get(number, {}), self.drive.size)

    def finished(self, number: int, table: int) -> bool:
        game = self.games.get((number, table))
        return bool(game and game.ending)

    def moved_on(self, number: int, table: int) -> bool:
        """Someone from this game has been dealt into a later one."""
        players = set(self.lineups[number, table].values())
        return any(players & set(each) for later, each in self.dealt.items() if later > number)

    def waiting_for(self, number: int) -> list[int]:
        return [table for table in self.tables(number) if not self.finished(number, table)]

    @cached_property
    def current(self) -> int | None:
        """The earliest game that some table has yet to finish. None once all are played."""
        return next((number for number in self.drive.numbers if self.waiting_for(number)), None)

    @property
    def handing_in(self) -> bool:
        """With totals only, play shows as over once someone who is still here has a total."""
        totals = (self.visits[person].card_total for person in self.here)
        return self.drive.totals_only and any(total is not None for total in totals)

    @cached_property
    def next_places(self) -> dict[Person, tuple[int, Place]]:
        """The first game that each has yet to finish, and their place in it."""
        places = {}
        for number, seating in reversed(self.seatings.items()):
            for person, place in seating.items():
                if not place.bye and not self.finished(number, place.table):
                    places[person] = number, place
        return places

    def who(self, people: list[Person]) -> str:
        return join(self.names[person] for person in people)

    @property
    def size_of_the_room(self) -> str:
        if not self.here:
            return ""
        tables, spare = divmod(len(self.partners() or self.here), self.drive.size)
        if not tables:
            return f"A table needs {self.drive.size} players."
        full = count(tables, "table")
        if spare:
            return f"That makes {full}, with {spare} sitting out each game in turn."
        return f"That makes {full}."

    def notices(self) -> list[str]:
        """What can't be as it was asked for."""
        partners = self.partners()
        alone = [p for p in self.here if self.drive.in_pairs and p not in partners]
        notices = [f"{self.visits[p].player} has no partner. Check in a stand-in." for p in alone]
        snags: dict[Person, str] = {}
        for company in self._companies_to_seat():
            snags = company.snags({pk: str(v.player) for pk, v in self.visits.items()}) | snags
        return [*notices, *snags.values()]

    def _companies_to_seat(self) -> Iterator[Company]:
        """For each game to come, for as long as it is known where the fixed seats last were."""
        if not self.night.live:
            return
        if self.night.stage == Stage.CHECK_IN:
            wishes, partners = self.fixed_seats(), self.partners()
            yield Company(self.drive, self.night.seed, self.here, (), wishes, partners)
        elif self.current:
            known = self.known()
            for number in self.drive.numbers[self.current - 1 :]:
                company = known.company(known.told[: number - 1])
                if UNKNOWN in map(company.last.get, known.wishes):
                    return
                yield company

    @property
    def still_to_come(self) -> str:
        """What the standings don't have yet."""
        if self.drive.totals_only:
            cards = sum(visit.card_total is None for visit in self.visits.values())
            return f"{count(cards, 'tally card')} still to come." if cards else ""
        return f"Game {self.current} of {self.drive.games} is not finished." if self.current else ""

    def to_print_again(self) -> list[Visit]:
        return [v for v in self.by_name if v.new_card and v.presence != Presence.HOME]
