"""What the screens of a drive share."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render

from tournaments.models import Night, Stage
from tournaments.queries.drive_room import DriveRoom
from tournaments.views.access import Request


def room_of_drive(night: Night, number: int = 1) -> DriveRoom:
    if not (night.drive and number in night.drive.numbers):
        raise Http404
    return DriveRoom(night)


def show(request: Request, room: DriveRoom, template: str, **context: Any) -> HttpResponse:
    step = "check-in" if room.night.stage == Stage.CHECK_IN else "play"
    frame = {"night": room.night, "room": room, "drive": room.drive, "step": step}
    return render(request, f"desk/drives/{template}.html", frame | context)
