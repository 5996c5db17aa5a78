"""Closing a night, and what can be done with it afterwards."""

from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.refusal import Refusal
from tournaments.actions import nights
from tournaments.actions.previews import money_changes
from tournaments.actions.reseat import catch_up_to_close
from tournaments.backups.copies import Reason
from tournaments.backups.keeping import keep_copy
from tournaments.forms.which_game import WhichGameForm
from tournaments.models import Conflict, Night
from tournaments.queries.games import unfinished_games
from tournaments.queries.nights import repeated_dates, summaries
from tournaments.queries.overview import table_overviews, too_few_games
from tournaments.queries.payout import Payout
from tournaments.queries.positions import positions_at_closing, proposed_games
from tournaments.views.access import Request, desk
from tournaments.views.drives import grids
from tournaments.views.nights import find_night
from tournaments.views.which_game import read_answers

NIGHTS_A_PAGE = 20


@desk
def close(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    if request.method == "POST" and not night.closed:
        catch_up_to_close(night, read_answers(request, night))
        try:
            night = nights.close_night(night)
        except Refusal as refusal:  # the answers are kept, and the page lists the games
            messages.error(request, str(refusal))
            return redirect("close-night", night_id)
        messages.success(request, "The night is closed.")
    if night.closed:
        return redirect("pay-out", night_id)
    if night.drive:
        return grids.before_closing(request, night)
    tables = table_overviews(night)
    context = {
        "night": night,
        "step": "pay-out",
        "games": sum(each.games for each in tables),
        "unfinished": unfinished_games(night),
        "few": [each for each in too_few_games(tables) if not each.table.final],
        "final": next((each for each in tables if each.table.final and not each.unfinished), None),
        "which_game": WhichGameForm(positions_at_closing(night)),
        "conflicts": Conflict.objects.unsettled().filter(table__night=night),
        "silent": [t for t in tables if t.contact and t.contact.silent_minutes],
        "unsettled": len(Payout(night).waiting),
    }
    doubts = ("unfinished", "few", "final", "conflicts", "silent", "unsettled")
    context["in_order"] = (
        context["games"] and not any(context[name] for name in doubts) and not proposed_games(night)
    )
    return render(request, "desk/nights/close.html", context)


@desk
def reopen(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    if request.method == "POST":
        prizes_out = night.closed and request.POST.get("prizes") != "not-yet"
        tablets = "tablets" in request.POST
        night = nights.reopen_night(night, for_tablets=tablets, prizes_out=prizes_out)
        messages.success(request, "The night is open again. Close it when you have finished.")
    if not night.closed:
        return redirect("play", night_id)
    context = {"night": night, "ask_about_prizes": Payout(night).settling.prizes_to_tick_off}
    return render(request, "desk/nights/reopen.html", context)


@desk
def remove(request: Request, night_id: int) -> HttpResponse:
    night = Night.objects.filter(pk=night_id).first()
    if night is None:  # a second tap
        return redirect("past-nights")
    if night.closed:
        messages.error(request, "A closed night can't be removed. Reopen it first.")
        return redirect("reopen-night", night_id)
    summary, cash = summaries([night])[0], night.payments.standing().select_related("player")
    if request.method == "POST":
        if not summary.has_results or "sure" in request.POST:
            if summary.has_results or cash:
                keep_copy(Reason.REMOVAL)
            nights.remove_night(night, reverse_cash=request.POST.get("cash") == "reverse")
            messages.success(request, f"{night} is removed.")
            return redirect("tonight" if night.live else "past-nights")
        messages.error(request, "Nothing was removed. Tick the box first, if you are sure.")
    effects = money_changes(night, partial(nights.remove_night, night))
    context = {"night": night, "summary": summary, "cash": cash, "differences": effects.at_the_desk}
    return render(request, "desk/nights/remove.html", context)


@require_safe
@desk
def past_nights(request: Request) -> HttpResponse:
    page = Paginator(request.group.nights.all(), NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "nights": summaries(list(page)),
        "repeated": repeated_dates(request.group),
    }
    return render(request, "desk/nights/past.html", context)
