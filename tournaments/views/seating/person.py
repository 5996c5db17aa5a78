"""One person's night: moving, swapping, sitting out, going home and coming back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.http import HttpResponse

from games.refusal import Refusal
from tournaments.actions import check_in, seats
from tournaments.calc.seating.bag import OutOfTiles
from tournaments.calc.seating.chart import chart
from tournaments.calc.seating.room import Tile
from tournaments.calc.seating.wishes import unmet
from tournaments.forms.seating import read_number, read_tile
from tournaments.models import Game, GameStatus, Night, Presence, Visit
from tournaments.queries.games import name_of, playing_at
from tournaments.queries.leaving import on_leaving, unscored_hand
from tournaments.queries.room import guest_of, room_of, tile_of
from tournaments.views.access import Request
from tournaments.views.drives import seats as drive_seats
from tournaments.views.seating.nights import find_visit, go_to_check_in, on_open_night, show
from tournaments.views.undo import offer_undo, undoably
from tournaments.views.which_game import chance, reseat


@on_open_night
def seat(request: Request, night: Night, visit_id: int) -> HttpResponse:
    visit = find_visit(night, visit_id)
    if request.POST.get("do") == "back":
        return _come_back(request, visit)
    if request.method == "POST":
        change, tell = _wish(request, visit)
        other, done = undoably(request, night, change)
        back = "check-in" if "at-the-door" in request.GET else "seats"
        return offer_undo(request, done, tell(other), back, night.pk)
    if night.drive:
        return drive_seats.person(request, visit)
    room = room_of(night)
    return show(
        request,
        night,
        "seat",
        visit=visit,
        first_name=name_of(visit.player).first,
        tile=tile_of(visit),
        whereabouts=_whereabouts(visit),
        gone=visit.presence == Presence.HOME,
        busy_at=playing_at(night, [visit.pk]).get(visit.pk),
        unscored=unscored_hand(visit),
        tables=chart(room),
        unmet=unmet(room, guest_of(visit.player, night)),
    )


def _come_back(request: Request, visit: Visit) -> HttpResponse:
    night = visit.night
    with suppress(OutOfTiles):  # the check-in screen asks what to do
        reseat(request, night, partial(check_in.check_in, night, visit.player, chance(request)))
    return go_to_check_in(request, night, player=visit.player_id)


def _wish(request: Request, visit: Visit) -> tuple[Callable[[], Any], Callable[[Any], str]]:
    """The change that was asked for, and what to say of its result."""
    wish = request.POST.get("do")
    if "to" in request.POST:
        place, _, holder = request.POST["to"].partition(":")
        tile = read_tile(place)
        return partial(seats.take_seat, visit, tile, read_number(holder)), partial(
            _moved, visit, tile
        )
    if wish in ("home", "leave"):
        return partial(check_in.go_home, visit), lambda _: " ".join(on_leaving(visit))
    if wish == "sit-out" and visit.night.drive:
        said = f"{visit.player} stops playing from the next deal."
    elif wish == "sit-out":
        said = f"{visit.player} keeps the seat, and sits out from the next deal."
    elif wish == "play":
        said = f"{visit.player} plays again from the next deal."
    else:
        raise Refusal("Choose one of the buttons.")
    return partial(check_in.sit_out, visit, wish == "sit-out"), lambda _: said


def _whereabouts(visit: Visit) -> str:
    if visit.presence == Presence.HOME:
        return "Went home."
    if (tile := tile_of(visit)) is None:
        return "No seat yet."
    place = str(tile).capitalize()
    return f"{place}, sitting out." if visit.presence == Presence.SITTING_OUT else f"{place}."


def _moved(visit: Visit, tile: Tile, other: Visit | None) -> str:
    sentences = [f"{visit.player} moves to {tile}."]
    if other and (old := tile_of(other)):
        sentences.append(f"{other.player} moves to {old}.")
    elif other:
        sentences.append(f"{other.player} needs a seat.")
    movers = [each for each in (visit, other) if each]
    if Game.objects.filter(status=GameStatus.DEALT, sittings__visit__in=movers).exists():
        sentences.append("The game in hand is finished first.")
    return " ".join(sentences)
