"""Who sits where in a drive, and putting it right."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods, require_POST

from tournaments.actions.drives import attendance, scores
from tournaments.actions.undo import rows_of, undoable
from tournaments.forms.seating import read_number
from tournaments.models import Game, Night, Player, Presence, Stage, Visit
from tournaments.queries.drive_moves import moves_after
from tournaments.queries.drive_room import DriveRoom
from tournaments.views.access import Request, desk, go_back
from tournaments.views.drives.pages import room_of_drive, show
from tournaments.views.nights import find_night
from tournaments.views.undo import offer_undo, undoably


def everyone(request: Request, night: Night) -> HttpResponse:
    room = DriveRoom(night)
    people = [(visit, _where(room, visit)) for visit in room.by_name]
    return show(request, room, "seats", people=people)


def person(request: Request, visit: Visit) -> HttpResponse:
    room = DriveRoom(visit.night)
    return show(request, room, "person", **_about(room, visit))


def at_the_door(night: Night, player: Player | None) -> dict[str, Any]:
    """For the check-in screen, which has no tiles to show."""
    room = DriveRoom(night)
    here = {v.player_id: v for v in room.visits.values() if v.presence != Presence.HOME}
    context = {"room": room, "drive": room.drive, "here": len(here), "player": player}
    return context | _about(room, here[player.pk]) if player and player.pk in here else context


def _about(room: DriveRoom, visit: Visit) -> dict[str, Any]:
    others = [each for each in room.by_name if each.pk in room.here and each != visit]
    return {"visit": visit, "where": _where(room, visit), "others": others}


def _where(room: DriveRoom, visit: Visit) -> str:
    if visit.presence != Presence.PLAYING:
        return "Went home" if visit.presence == Presence.HOME else "Not playing for now"
    if room.night.stage == Stage.CHECK_IN:
        return "Seats are drawn when play starts."
    first = 1 if room.drive.totals_only else room.current or len(visit.card) + 1
    for number, place in enumerate(visit.card[first - 1 :], first):
        if place and (place.bye or not room.finished(number, place.table)):
            return f"Game {number}: {'sits out' if place.bye else place}"
    return "No more games"


@desk
@require_http_methods(["GET", "HEAD", "POST"])
def swap(request: Request, night_id: int, number: int) -> HttpResponse:
    room = room_of_drive(find_night(night_id), number)
    if request.method == "POST":
        one, other = (read_number(request.POST.get(name)) for name in ("one", "other"))
        change = partial(scores.swap_places, room.night, number, one, other)
        games = Game.objects.filter(table__night=room.night, number=number)
        _, done = undoable(change, room.night, rows_of(games))
        said = f"{room.who([one, other])} have changed places in game {number}."
        return offer_undo(request, done, said, "drive-scores", night_id, number)
    seating = room.seatings[number]
    people = [
        (visit, place)
        for visit in room.by_name
        if (place := seating.get(visit.pk)) and (place.bye or (number, place.table) in room.games)
    ]
    return show(request, room, "swap", number=number, people=people)


@desk
@require_POST
def move_as_corrected(request: Request, night_id: int, number: int, table: int) -> HttpResponse:
    night = room_of_drive(find_night(night_id), number).night
    if "dealt" in request.POST:
        _, done = undoable(partial(scores.say_room_dealt, night, number + 1), night)
        return offer_undo(request, done, "The seats stay as they are.", "play", night_id)
    games = Game.objects.filter(table__night=night, number=number)
    _, done = undoable(partial(scores.move_as_corrected, night, number, table), night, [games])
    said = " ".join(moves_after(DriveRoom(night), number, table))
    return offer_undo(request, done, said, "play", night_id)


@desk
@require_POST
def partner(request: Request, night_id: int, visit_id: int) -> HttpResponse:
    night = room_of_drive(find_night(night_id)).night
    visit = get_object_or_404(night.visits, pk=visit_id)
    chosen = night.visits.filter(pk=read_number(request.POST.get("partner"))).first()
    _, done = undoably(request, night, partial(attendance.choose_partner, visit, chosen))
    said = f"{visit.player} has a partner drawn by lot."
    if chosen:
        said = f"{visit.player} and {chosen.player} are partners."
    back = "check-in" if night.stage == Stage.CHECK_IN else "seats"
    return offer_undo(request, done, said, back, night_id)


@desk
@require_POST
def printed(request: Request, night_id: int) -> HttpResponse:
    attendance.cards_printed(find_night(night_id))
    return go_back(request)
