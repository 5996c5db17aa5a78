from django.http import HttpResponse
from django.shortcuts import render

from games.catalogue import GAMES
from tournaments.models import Night, Sitting
from tournaments.queries.seasons import current_span, sittings_in
from tournaments.views.access import Request, desk
from tournaments.views.nights import find_night


@desk
def print_page(request: Request) -> HttpResponse:
    """Offers only what would print with something on it."""
    club, asked = request.club, request.GET.get("night", "")[:18]
    tonight = Night.objects.filter(live=True).first()
    winners = Sitting.objects.filter(won=True)
    night = find_night(int(asked)) if asked.isdecimal() else _latest_played()
    span = current_span(club.today())
    context = {
        "tonight": tonight,
        "night": night,
        "won": night and winners.filter(visit__night=night).exists(),
        "span": span,
        "season_won": sittings_in(span).filter(won=True).exists(),
        "games": [
            (slug, GAMES[slug].title) for slug in (GAMES if club.other_games else [club.game])
        ],
    }
    return render(request, "desk/print.html", context)


def _latest_played() -> Night | None:
    return Night.objects.exclude(started_at=None).first()
