"""Which game a table is on, and whether it has been dealt. The laptop doesn't always know."""

from dataclasses import dataclass

from tournaments.models import Game, GameStatus, Night, Stage
from tournaments.queries.devices import tables_in_touch, tablets
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.games import latest_games
from tournaments.queries.setups import setups

THE_ROOM = 0  # in place of a table's number, in a drive


@dataclass(frozen=True)
class Position:
    number: int  # of the game. Between games, it is the next
    dealt: bool

    @property
    def last_dealt(self) -> int:
        return self.number if self.dealt else self.number - 1

    def status_of(self, number: int) -> GameStatus:
        if number < self.number:
            return GameStatus.ENDED
        return GameStatus.DEALT if self.dealt else GameStatus.PROPOSED


def proposed_games(night: Night) -> dict[int, Game]:
    """By the table's number."""
    games = Game.objects.filter(table__night=night, status=GameStatus.PROPOSED)
    return {game.table.number: game for game in games.select_related("table")}


def unknown_tables(night: Night) -> set[int]:
    """Those that may have dealt a game without the laptop hearing of it."""
    if night.drive or not night.live or night.stage != Stage.PLAY:
        return set()
    able = {number for number, setup in setups(night).items() if setup.playable}
    return (able | set(proposed_games(night))) - tables_in_touch(night)


def likely_positions(night: Night) -> dict[int, Position]:
    """By the table's number: in its latest game or, if that has ended, about to deal the next."""
    if night.drive:
        room = DriveRoom(night)
        number = room.drive.games if room.handing_in else room.current or room.drive.games
        return {THE_ROOM: Position(number, dealt=True)}
    positions = dict.fromkeys(night.tables.values_list("number", flat=True), Position(1, False))
    for game in latest_games(night):
        positions[game.table.number] = Position(game.number + game.over, not game.over)
    return positions


def positions_at_closing(night: Night) -> dict[int, Position]:
    """Every table that may be in a game. It is too late to leave the question with a host."""
    likely, connected = likely_positions(night), tablets(night)
    positions = {number: likely[number] for number in unknown_tables(night)}
    for number, game in proposed_games(night).items():
        if number in connected:  # its tablet would most likely have sent a round by now
            positions[number] = Position(game.number, game.kind.one_deal)
    return positions
