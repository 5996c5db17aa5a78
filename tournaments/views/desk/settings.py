"""Setting the club up, and changing it later."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.catalogue import GAMES
from tournaments.actions.club import change_club, found_club, set_house_rules
from tournaments.backups.keeping import had_a_club
from tournaments.forms.club import ClubForm, FirstRunForm, RulesForm
from tournaments.forms.drives import OWN_GAME, STARTING_POINTS
from tournaments.models import Club, Group, Role, Stage, Undo
from tournaments.views.access import Request, allow, desk
from tournaments.views.once import counts_once
from tournaments.views.undo import offer_undo, undoably

NOT_SAVED = "Nothing was saved. See what is marked in red below."


@allow(Role.DESK, before_club=True)
@counts_once
def first_run(request: Request) -> HttpResponse:
    if request.club:
        if request.POST:
            messages.info(request, f"{request.club} is set up already. Change it under Settings.")
        return redirect("tonight")
    if request.method == "GET" and "new" not in request.GET and had_a_club():
        return redirect("open-backup")
    drive = (
        STARTING_POINTS.get(request.POST.get("drive", "euchre")) if "drive" in request.GET else None
    )
    form = FirstRunForm(request.POST or None, drive)
    if form.is_valid():
        club = found_club(**form.settings())
        place = club.time_zone.rpartition("/")[2].replace("_", " ")
        messages.success(
            request,
            f"{club} is ready, on {place} time and {club.get_paper_display()} paper.",
        )
        return redirect("drive-settings" if drive == STARTING_POINTS[OWN_GAME] else "tonight")
    if drive:
        return render(
            request, "desk/drives/first-run.html", {"form": form, "games": STARTING_POINTS}
        )
    return render(request, "desk/first-run.html", {"form": form})


@desk
def club_settings(request: Request) -> HttpResponse:
    form = ClubForm(request.group, request.POST or None)
    if form.is_valid():
        save = partial(change_club, request.group, **form.cleaned_data)
        done = save_settings(request, save)
        playing = request.group.nights.filter(live=True, stage=Stage.PLAY).exists()
        kept = " Games that have been dealt keep their own rules." if playing else ""
        return offer_undo(request, done, f"Saved.{kept}", "club-settings")
    if form.errors:
        messages.error(request, NOT_SAVED)
    group = request.group
    otherwise = group.nights.filter(live=True).exclude(tie_break=group.tie_break).first()
    return render(request, "desk/settings/club.html", {"form": form, "tonight": otherwise})


@desk
def house_rules(request: Request) -> HttpResponse:
    group = request.group
    if group.drive:
        return redirect("drive-settings")
    played = dict.fromkeys([group.game, *(GAMES if group.other_games else ())])
    forms = [RulesForm(group, slug, request.POST or None) for slug in played]
    if all(form.is_valid() for form in forms):
        done = save_settings(request, partial(_save_rules, group, forms))
        said = "Saved. These rules apply from each table's next deal."
        return offer_undo(request, done, said, "house-rules")
    if request.POST:
        messages.error(request, NOT_SAVED)
    return render(request, "desk/settings/rules.html", {"forms": forms})


@transaction.atomic
def _save_rules(group: Group, forms: list[RulesForm]) -> None:
    for form in forms:
        set_house_rules(group, form.slug, form.cleaned_data)


def save_settings(request: Request, save: Callable[[], None]) -> Undo:
    """Tonight may take the new settings, and a season that has ended keeps the old."""
    group = request.group
    rows = Club.objects.all(), Group.objects.filter(pk=group.pk), group.seasons.all()
    return undoably(request, group.nights.filter(live=True).first(), save, *rows)[1]
