"""Setting the club up, and changing it later."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.catalogue import GAMES
from tournaments.actions.club import change_club, found_club, set_house_rules
from tournaments.backups.keeping import had_a_club
from tournaments.forms.club import ClubForm, FirstRunForm, RulesForm
from tournaments.models import Role
from tournaments.views.access import Request, allow, desk

NOT_SAVED = "Nothing was saved. See what is marked in red below."


@allow(Role.DESK, before_club=True)
def first_run(request: Request) -> HttpResponse:
    if request.club:
        return redirect("tonight")
    if request.method == "GET" and "new" not in request.GET and had_a_club():
        return redirect("open-backup")
    form = FirstRunForm(request.POST or None)
    if form.is_valid():
        club = found_club(**form.settings())
        place = club.time_zone.rpartition("/")[2].replace("_", " ")
        messages.success(
            request,
            f"{club} is ready, on {place} time and {club.get_paper_display()} paper. "
            "You can change anything under Settings.",
        )
        return redirect("tonight")
    return render(request, "desk/first-run.html", {"form": form})


@desk
def club_settings(request: Request) -> HttpResponse:
    form = ClubForm(request.club, request.POST or None)
    if form.is_valid():
        change_club(**form.cleaned_data)
        messages.success(request, "Saved. Games that have started keep their own rules.")
        return redirect("club-settings")
    if form.errors:
        messages.error(request, NOT_SAVED)
    return render(request, "desk/settings/club.html", {"form": form})


@desk
def house_rules(request: Request) -> HttpResponse:
    club = request.club
    played = dict.fromkeys([club.game, *(GAMES if club.other_games else ())])
    forms = [RulesForm(club, slug, request.POST or None) for slug in played]
    if all(form.is_valid() for form in forms):
        with transaction.atomic():
            for form in forms:
                set_house_rules(form.slug, form.cleaned_data)
        messages.success(request, "Saved. These rules apply from each table's next game.")
        return redirect("house-rules")
    if request.POST:
        messages.error(request, NOT_SAVED)
    return render(request, "desk/settings/rules.html", {"forms": forms})
