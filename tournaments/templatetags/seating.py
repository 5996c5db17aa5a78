from typing import Any

from django import template

from games.catalogue import GAMES
from games.words import join
from tournaments.calc.seating.evening_out import even_out
from tournaments.calc.seating.wishes import without_a_host
from tournaments.models import Night, Player, Presence, Stage
from tournaments.queries.final import final_table
from tournaments.queries.room import room_of
from tournaments.queries.seats import Seat
from tournaments.queries.spotlight import new_seats, yet_to_sit
from tournaments.queries.standings import champions

register = template.Library()
MOST_NAMED = 3


@register.filter
def across_the_room(seat: Seat, namesakes: set[str]) -> str:
    return seat.label if seat.first in namesakes else seat.short


@register.inclusion_tag("desk/seating/notices.html")
def seating_notices(night: Night) -> dict[str, Any]:
    """What the seats need from the organizer, each with the button that mends it."""
    final = final_table(night) if night.stage != Stage.CHECK_IN else None
    context = {"night": night, "champions": final and not final.final and champions(night)}
    if night.closed:
        return context
    room = room_of(night)
    too_big = [
        {"number": n, "heads": room.heads(n), "title": GAMES[t.game].title, "most": t.sizes[-1]}
        for n, t in room.tables.items()
        if n in room.too_big
    ]
    unseated = night.visits.filter(table=None).exclude(presence=Presence.HOME)
    standing = list(Player.objects.filter(visits__in=unseated))
    # While people are still being seated, or no more games will start, there is nothing to mend.
    settled = night.stage == Stage.PLAY and not (standing or too_big or night.last_game)
    return context | {
        "final": final,
        "too_big": too_big,
        "standing": standing,
        "no_seat": standing and _no_seat(standing),
        "uneven": night.live and settled and len(even_out(room).moves),
        "hostless": without_a_host(room) if night.live else [],
    }


def _no_seat(players: list[Player]) -> str:
    if len(players) > MOST_NAMED:
        return f"{len(players)} people have no seat yet."
    names = join(map(str, players))
    return f"{names} have no seat yet." if players[1:] else f"{names} has no seat yet."


@register.simple_tag
def seats_on_tv(night: Night, seats: str) -> dict[str, bool]:
    """Whether the TV shows the new seats, and whether anyone is left who might need them."""
    playing = night.live and night.stage == Stage.PLAY
    return {
        "showing": bool(night.live and new_seats(night)),
        "waiting": bool(playing and yet_to_sit(night, seats)),
    }
