from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.models import Night, Role
from tournaments.queries.board import Board, night_on_show
from tournaments.views.access import Request, allow
from tournaments.views.nights import night_stamp, unchanged


@allow(Role.DESK, Role.BOARD)
@require_safe
def board(request: Request) -> HttpResponse:
    night_id = night_on_show(request.device)
    stamp = night_stamp(night_id) if night_id else "none"
    if answer := unchanged(request, stamp):
        return answer
    night = Night.objects.filter(pk=night_id).first() if night_id else None
    context = {"board": Board(night) if night else None, "stamp": stamp}
    return render(request, "board/screen.html" if request.htmx else "board/page.html", context)
