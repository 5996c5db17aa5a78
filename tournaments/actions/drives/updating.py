"""After any change, a drive's cards and proposed games follow. Callers hold the night's lock."""

from hashlib import sha256

from django.db.models import F

from games.catalogue import POINTS
from games.points import PointsRules
from games.refusal import Refusal
from tournaments.actions import status
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.drives.places import Person, Seating, by_table
from tournaments.calc.drives.plan import outdated_cards, plan
from tournaments.models import Game, Night, Presence, Stage, Table, Visit
from tournaments.queries.drive_room import DriveRoom


def update_drive(night: Night) -> None:
    if night.stage != Stage.PLAY:
        return
    room = DriveRoom(night)
    _note_who_moves(room)
    _write_cards(room, plan(room.known()))
    tables = set_out_tables(night, max(max(room.tables(n), default=1) for n in room.seatings))
    if not room.drive.totals_only:
        _propose_games(room, tables)
    Night.objects.filter(pk=night.pk).update(version=F("version") + 1)  # every table must hear


def set_out_tables(night: Night, needed: int) -> dict[int, Table]:
    if needed > MOST_TABLES:
        raise Refusal(f"A night can have at most {MOST_TABLES} tables.")
    chairs, tables = DriveRoom(night).drive.size, {t.number: t for t in night.tables.all()}
    for number in range(len(tables) + 1, needed + 1):
        tables[number] = night.tables.create(number=number, chairs=chairs, game=POINTS)
    for table in tables.values():
        if (table.in_use, table.chairs) != (table.number <= needed, chairs):
            table.in_use, table.chairs = table.number <= needed, chairs
            table.save(update_fields=["in_use", "chairs"])
    return tables


def side_by_the_scores(game: Game) -> int:
    """Side 1 after a canceled game."""
    seats = game.sittings.filter(tallies__as_winner=1).values_list("seat", flat=True)
    return 2 - min(seats, default=1) % 2


def _note_who_moves(room: DriveRoom) -> None:
    """Scores that are taken back take the move back too, unless it led to a game now dealt."""
    for (number, table), game in room.games.items():
        if game.ending and not game.moving_side:
            game.moving_side = side_by_the_scores(game)
        elif game.moving_side and not game.ending and not room.moved_on(number, table):
            game.moving_side = None
        else:
            continue
        game.save(update_fields=["moving_side"])


def _write_cards(room: DriveRoom, seatings: list[Seating]) -> None:
    before = list(room.seatings.values())
    # A chart's first drawing puts nobody's card out of date.
    redrawn = room.drive.by_chart and any(map(by_table, before))
    outdated = outdated_cards(before, seatings, room.drive.partners) if redrawn else set()
    changed = []
    for person, visit in room.visits.items():
        card = [seating.get(person) for seating in seatings]
        if card != visit.card or person in outdated:
            visit.places = [place and list(place) for place in card]
            visit.new_card |= person in outdated
            changed.append(visit)
    Visit.objects.bulk_update(changed, ["places", "new_card"])
    room.seatings.update(enumerate(seatings, 1))


def _propose_games(room: DriveRoom, tables: dict[int, Table]) -> None:
    """A table's next game is set up once all its players are known, and are free."""
    ready: dict[tuple[int, int], dict[int, Person]] = {}
    for table in tables:
        number = next((n for n in room.seatings if table in room.waiting_for(n)), 0)
        seats = by_table(room.seatings.get(number, {})).get(table, {})
        if len(seats) == room.drive.size and all(
            room.next_places[p][0] == number for p in seats.values()
        ):
            ready[number, table] = seats
    proposed = {at: game for at, game in room.games.items() if game.proposed}
    stale = [at for at in proposed if room.lineups[at] != ready.get(at)]
    status.discard([room.games.pop(at) for at in stale])
    busy = {table for (_, table), game in room.games.items() if not game.over}
    for (number, table), seats in ready.items():
        if table not in busy:
            room.games[number, table] = _new_game(room, tables[table], number, seats)
            room.lineups[number, table] = seats
    _take_seats(room)


def _new_game(room: DriveRoom, table: Table, number: int, seats: dict[int, Person]) -> Game:
    """The same players make the same key, so an undo elsewhere can't orphan a tablet's scores."""
    night = room.night
    key = sha256(f"{night.seed} {night.pk} {number} {table.number} {seats}".encode()).hexdigest()
    rules = vars(PointsRules.read(room.drive.rules))
    game = Game(table=table, key=key[:24], number=number, slug=POINTS, rules=rules, first_dealer=1)
    status.set_up(game, {seat: room.visits[person] for seat, person in seats.items()}, buy_in=0)
    return game


def _take_seats(room: DriveRoom) -> None:
    """A visit has a seat while its game is set up or being played."""
    seats = {
        person: (game.table_id, seat)
        for at, game in room.games.items()
        for seat, person in room.lineups[at].items()
        if not game.over and room.visits[person].presence != Presence.HOME
    }
    moving = [
        v for v in room.visits.values() if (v.table_id, v.seat) != seats.get(v.pk, (None, None))
    ]
    room.night.visits.filter(pk__in=[visit.pk for visit in moving]).update(table=None, seat=None)
    for visit in moving:
        visit.table_id, visit.seat = seats.get(visit.pk, (None, None))
    Visit.objects.bulk_update([visit for visit in moving if visit.seat], ["table", "seat"])
