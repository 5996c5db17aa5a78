"""Closing a night, and what can be done with it afterwards."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournaments.actions import nights
from tournaments.backups.keeping import back_up
from tournaments.backups.shelf import Reason
from tournaments.models import Night
from tournaments.queries.nights import repeated_dates, summaries
from tournaments.queries.payout import Payout
from tournaments.queries.tonight import too_few_games, watch
from tournaments.views.access import Request, desk
from tournaments.views.nights import find_night

NIGHTS_A_PAGE = 20


@desk
def close(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    if request.method == "POST":
        night = nights.close_night(night)
        messages.success(request, "The night is closed.")
    if night.closed:
        return redirect("pay-out", night_id)
    tables = watch(night)
    context = {
        "night": night,
        "step": "pay-out",
        "games": sum(each.games for each in tables),
        "unfinished": [each for each in tables if each.unfinished],
        "few": [each for each in too_few_games(tables) if not each.table.final],
        "final": next((each for each in tables if each.table.final and not each.unfinished), None),
        "begun": [t for t in tables if t.link and t.now and t.now.empty],
        "stuck": [t for t in tables if t.link and t.link.stuck],
        "silent": [t for t in tables if t.link and t.link.silent_minutes and not t.link.stuck],
        "unsettled": len(Payout(night).waiting),
    }
    return render(request, "desk/nights/close.html", context)


@desk
def reopen(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    if request.method == "POST":
        night = nights.reopen_night(night, for_tablets="tablets" in request.POST)
        messages.success(request, "The night is open again. Close it when you have finished.")
    if not night.closed:
        return redirect("play", night_id)
    later = Night.objects.filter(Q(live=True) | Q(date__gt=night.date))
    ask = night.date < request.club.today() and not later.exists()
    return render(request, "desk/nights/reopen.html", {"night": night, "ask_about_tablets": ask})


@desk
def remove(request: Request, night_id: int) -> HttpResponse:
    night = Night.objects.filter(pk=night_id).first()
    if night is None:  # a second tap
        return redirect("past-nights")
    if night.closed:
        messages.error(request, "A closed night can't be removed. Reopen it first.")
        return redirect("reopen-night", night_id)
    summary = summaries([night])[0]
    if request.method == "POST":
        if not summary.games or "sure" in request.POST:
            if summary.games:
                back_up(Reason.REMOVAL)
            nights.remove_night(night)
            messages.success(request, f"{night} is removed.")
            return redirect("tonight" if night.live else "past-nights")
        messages.error(request, "Nothing was removed. Tick the box first, if you are sure.")
    return render(request, "desk/nights/remove.html", {"night": night, "summary": summary})


@require_safe
@desk
def past_nights(request: Request) -> HttpResponse:
    page = Paginator(Night.objects.all(), NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "nights": summaries(list(page)), "repeated": repeated_dates()}
    return render(request, "desk/nights/past.html", context)
