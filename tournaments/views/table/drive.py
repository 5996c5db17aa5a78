"""What a table's screen says between the games of a drive: who goes where, and who comes."""

from typing import Any

from tournaments.models import Stage, Table
from tournaments.queries.drive_moves import (
    NextGame,
    moves_after,
    next_game_at,
)
from tournaments.queries.drive_room import DriveRoom


def between_drive_games(table: Table) -> dict[str, Any]:
    room, number = DriveRoom(table.night), table.number
    seated = next_game_at(room, number)
    played = [game for (_, at), game in room.games.items() if at == number and game.ending]
    coming = room.seatings[seated.number].items() if seated else ()
    chairs = sorted((at.seat, room.names[person]) for person, at in coming if at.table == number)
    return {
        "last": played and played[-1],
        "moves": played and moves_after(room, played[-1].number, number),
        "seated": seated,
        "chairs": sorted(chairs, key=lambda chair: not chair[0]),
        "waits_for": _waits_for(room, seated),
    }


def _waits_for(room: DriveRoom, seated: NextGame | None) -> str:
    if room.night.stage != Stage.PLAY:
        return "The first game starts when the desk starts play."
    if room.drive.totals_only:
        return "Keep score on your tally cards, and hand them in at the end."
    return seated.waits_for if seated else "This table has no more games. Thank you for hosting."
