"""Correcting a night's date, stakes or ranking. Nothing changes until its effect has been seen."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render

from games.refusal import Refusal
from tournaments.actions.night_details import correct_night
from tournaments.actions.previews import money_changes
from tournaments.actions.undo import rows_of
from tournaments.forms.nights import DetailsForm
from tournaments.models import Game, Group, Night, Player
from tournaments.views.access import Request, desk
from tournaments.views.money.confirming import confirm
from tournaments.views.nights import find_night
from tournaments.views.undo import offer_undo
from tournaments.views.which_game import reseat


@desk
def details(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    proposed = _proposed(night, request.group, request.GET.get("like", ""))
    form = DetailsForm(night, proposed, request.POST if request.method == "POST" else None)
    if form.is_valid() and "back" not in request.POST:
        try:
            return _make(request, form) if "confirm" in request.POST else _preview(request, form)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "desk/money/details.html", {"night": night, "form": form})


def _proposed(night: Night, group: Group, like: str) -> Night:
    """A link from Settings brings what was just changed there."""
    if like == "money":
        return Night(**group.stakes() | {"tie_break": night.tie_break})
    if like == "ranking":
        return Night(**night.stakes() | {"tie_break": group.tie_break})
    return night


def _correct(form: DetailsForm) -> Night:
    day = form.cleaned_data["day"]
    return correct_night(form.night, day, form.changes, every_game=form.reprices)


def _make(request: Request, form: DetailsForm) -> HttpResponse:
    night, correct = form.night, partial(_correct, form)
    # Which games have been dealt matters only if those are to keep their stakes.
    change = correct if form.reprices else partial(reseat, request, night, correct)
    games = rows_of(Game.objects.filter(table__night=night))
    night, done = confirm(
        request, night, change, Player.objects.filter(visits__night=night), *games
    )
    page = "play" if night.live else "pay-out"
    said = f"The night is corrected. Its date is {night}."
    if night.for_money and not night.drive:
        stake = night.words().price(night.buy_in)
        said = f"The night is corrected. Its date is {night}, and a game costs {stake} each."
    return offer_undo(request, done, said, page, night.pk)


def _preview(request: Request, form: DetailsForm) -> HttpResponse:
    effects = money_changes(form.night, partial(_correct, form))
    if not effects.details:
        raise Refusal("That is how the night stands already. Change what is wrong.")
    new = Night(**form.stakes)
    context = {
        "night": form.night,
        "given": [(name, request.POST.getlist(name)) for name in form.fields],
        "effects": effects,
        "differences": effects.details + effects.places,
        "from_next_deal": not form.reprices and new.game_stakes() != form.night.game_stakes(),
        "keeping_coins": effects.after.games_with_other_coins if form.reprices else 0,
        "coins": new.words().coins(new.coins),
    }
    return render(request, "desk/money/details-preview.html", context)
