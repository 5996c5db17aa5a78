"""Quit Cardnight, which is the only way to stop one that has no window."""

import logging

from django.http import HttpResponse
from django.shortcuts import render

from tournaments.backups.copies import Reason
from tournaments.backups.keeping import back_up
from tournaments.backups.status import is_on_the_stick, notices, why_it_failed
from tournaments.models import Night, Role
from tournaments.views.access import ASK_TO_QUIT, Request, allow, can_quit, refuse

log = logging.getLogger(__name__)


@allow(Role.DESK, close_by=True, before_club=True)
def quit_cardnight(request: Request) -> HttpResponse:
    if not can_quit(request):
        return refuse(request, "This Cardnight runs on a server, and is stopped there.", 409)
    if request.method != "POST":
        return render(request, "desk/quit.html", {"night": Night.objects.filter(live=True).first()})
    failure = _try_a_backup() if request.club else None
    context = {"failure": failure, "notices": notices(), "on_the_stick": is_on_the_stick()}
    page = render(request, "desk/stopped.html", context)
    request.META[ASK_TO_QUIT]()
    return page


def _try_a_backup() -> str | None:
    """Why it failed, if it did. Cardnight must be able to quit all the same."""
    try:
        back_up(Reason.QUIT)
    except Exception as error:
        log.exception("The backup on quitting failed.")
        return why_it_failed(error) or "Cardnight will try again when it next starts."
    return None
