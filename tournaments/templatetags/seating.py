from typing import Any

from django import template

from games.catalogue import GAMES
from tournaments.calc.seating.evening import even_out
from tournaments.calc.seating.wishes import without_a_host
from tournaments.models import Night, Player, Presence, Stage
from tournaments.queries.final import final_table
from tournaments.queries.room import room_of
from tournaments.queries.standings import champions

register = template.Library()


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
        "uneven": night.live and settled and len(even_out(room).moves),
        "hostless": without_a_host(room) if night.live else [],
    }
