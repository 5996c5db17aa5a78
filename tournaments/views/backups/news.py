"""The stick has been to another laptop, and the organizer says which club to carry on with."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from games.refusal import Refusal
from tournaments.backups.differences import differences
from tournaments.backups.news import is_ahead, keep_this_laptops, stick_news
from tournaments.backups.restoring import checked, restore
from tournaments.backups.sticks import adopt
from tournaments.models import Device, Role
from tournaments.views.access import Request, allow, desk

View = Callable[[Request], HttpResponse]


def after_the_stick(view: View) -> View:
    """For opening a night, which on a club that is out of date would split it in two."""

    @wraps(view)
    def checked_first(request: Request) -> HttpResponse:
        if (copy := stick_news()) and request.session.get("put_off") != copy.key:
            return redirect("stick-news")
        return view(request)

    return checked_first


@desk
@require_GET
def review(request: Request) -> HttpResponse:
    if (copy := stick_news()) is None:
        return redirect("tonight")
    context: dict[str, object] = {"copy": copy}
    try:
        with checked(copy.file) as backup:
            context["here"], context["there"] = differences(backup.database.alias)
    except Refusal as refusal:
        context["unusable"] = str(refusal)
    return render(request, "desk/backups/news.html", context | {"ahead": is_ahead(copy)})


@allow(Role.DESK, close_by=True)
@require_POST
def settle(request: Request, backup: str) -> HttpResponse:
    copy = stick_news()
    if copy is None or copy.key != backup:  # a second tap, or the stick was pulled out
        return redirect("stick-news")
    if request.POST.get("keep") == "stick":
        with checked(copy.file) as found:
            adopt(copy)
            restore(found, keep=Device.objects.filter(night=None))
        messages.success(request, "This laptop now has the club from the stick.")
    elif request.POST.get("keep") == "laptop":
        keep_this_laptops(copy)
        messages.success(request, "This laptop's club carries on. The stick's is kept in Backups.")
    else:
        request.session["put_off"] = copy.key
    return redirect("tonight")
