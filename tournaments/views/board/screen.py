from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.models import Night, Role
from tournaments.queries.board import Board, night_on_show
from tournaments.views.access import Request, allow
from tournaments.views.nights import night_stamp, unchanged


@allow(Role.DESK, Role.BOARD)
@require_safe
def board(request: Request) -> HttpResponse:
    if request.htmx.current_url:  # only a board from before an upgrade has htmx, which says this
        return HttpResponseClientRefresh()
    night_id = night_on_show(request.device)
    stamp = night_stamp(night_id) if night_id else "none"
    if (answer := unchanged(request, stamp)) and not _time_is_up(request):
        return answer
    night = Night.objects.filter(pk=night_id).first() if night_id else None
    context = {"board": Board(night) if night else None, "stamp": stamp}
    return render(request, "board/screen.html" if request.htmx else "board/page.html", context)


def _time_is_up(request: Request) -> bool:
    """A screen that shows something for a while says, in each poll, until when."""
    until = request.GET.get("until", "")[:12]
    return until.isdecimal() and timezone.now().timestamp() >= int(until)
