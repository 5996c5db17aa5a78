"""Check-in for a night played without the laptop: a table at a time, with no seat numbers."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.actions.tables import open_table
from tournaments.calc.seating.room import Tile
from tournaments.models import Night
from tournaments.queries.room import refuse_in_a_drive
from tournaments.views.access import Request, go_to
from tournaments.views.seating.nights import on_open_night


def sheet(night: Night, number: int, tile: Tile | None) -> dict[str, Any]:
    """The table whose names are being tapped: the one asked for, the last name's, or the first."""
    table = night.tables.get(number=number or (tile.table if tile else 1))
    return {
        "sheet": table,
        "on_the_sheet": table.visits.select_related("player").order_by("seat"),
        "here_url": reverse("who-played", args=[night.pk, table.number]),
    }


@require_POST
@on_open_night
def next_table(request: Request, night: Night, number: int) -> HttpResponse:
    refuse_in_a_drive(night)
    table = night.tables.filter(number__gt=number).first() or open_table(night)
    return go_to(request, "who-played", night.pk, table.number)
