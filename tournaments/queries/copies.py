"""A game as a tablet keeps it: whole in itself, with visits for players and no names."""

from games.entries import Json
from tournaments.models import Night, Table
from tournaments.queries.games import Replay, load_replay

WHICH_GAME = ("key", "number")


def night_key(night: Night) -> str:
    """An id alone can come round again after a restore."""
    return f"{night.pk}-{night.opened_at.timestamp():.0f}"


def copy_of(replay: Replay) -> Json:
    game = replay.game
    copy = {name: getattr(game, name) for name in (*WHICH_GAME, "slug", "rules", "final")}
    return copy | {
        "first_dealer": str(game.first_dealer),
        "seats": [
            {"slot": slot, "seat": each.seat, "visit": each.visit_id}
            for slot, each in replay.by_slot.items()
        ],
        "entries": [step.entry.to_json() for step in replay.steps],
    }


def differences(one: Replay, other: Replay) -> set[str]:
    """The parts of a copy in which two versions of a game differ."""
    first, second = copy_of(one), copy_of(other)
    return {part for part in first if part not in WHICH_GAME and first[part] != second[part]}


def same_deal(one: Replay, other: Replay) -> bool:
    """The same people in the same seats, playing the same game by the same rules."""
    seats = [[(s.seat, s.visit_id) for s in each.sittings] for each in (one, other)]
    return seats[0] == seats[1] and not differences(one, other) & {"slug", "rules", "final"}


def counterpart(table: Table, copy: Replay) -> Replay | None:
    """The laptop's version of a tablet's game. If each set it up, only its number is the same."""
    games = table.games
    game = games.filter(key=copy.game.key).first() or games.filter(number=copy.game.number).first()
    return load_replay(table.night, game) if game else None
