"""Adding a player, and every change to one."""

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions import players
from tournaments.actions.merging import check_mergeable, merge_players
from tournaments.forms.players import DuplicateForm, PlayerForm, SeatingForm
from tournaments.models import Player
from tournaments.queries.career import Career
from tournaments.queries.players import lookalikes, namesakes
from tournaments.views.access import Request, desk
from tournaments.views.players.looking import find_player


@desk
def add(request: Request) -> HttpResponse:
    form = PlayerForm(request.POST or None, initial={"name": request.GET.get("name", "")})
    same = []
    if form.is_valid():
        same = namesakes(form.person.name)
        # The count is that which the page warned of, so a second press adds no third Mary Smith.
        if not same or request.POST.get("namesakes") == str(len(same)):
            player = players.add_player(*form.person)
            return _done(request, player, f"{player} is on the list.")
    return render(request, "desk/players/details.html", {"form": form, "namesakes": same})


@desk
def edit(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    form = PlayerForm(request.POST or None, initial=model_to_dict(player))
    try:
        if form.is_valid():
            player = players.edit_player(player, form.person)
            return _done(request, player, f"The details for {player} are saved.")
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return render(request, "desk/players/details.html", {"form": form, "player": player})


@desk
def seating(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    posted = request.POST if request.method == "POST" else None
    form = SeatingForm(player, posted, initial=model_to_dict(player))
    try:
        if form.is_valid():
            host, companion = form.cleaned_data["is_host"], form.cleaned_data["companion"]
            players.set_seating(player, is_host=host, fixed=form.fixed, companion=companion)
            return _done(request, player, f"Saved. It applies the next time {player} draws a tile.")
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return render(request, "desk/players/seating.html", {"form": form, "player": player})


@desk
@require_POST
def retire(request: Request, player_id: int) -> HttpResponse:
    if "back" in request.POST:
        player = players.bring_back_player(find_player(player_id))
        return _done(request, player, f"{player} is back on the check-in list.")
    player = players.retire_player(find_player(player_id))
    return _done(request, player, f"{player} is off the check-in list. Their results are kept.")


@desk
def merge(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    form = DuplicateForm(player, request.POST or request.GET or None)
    try:
        if form.is_valid():
            check_mergeable(player, form.cleaned_data["other"])
    except Refusal as refusal:
        form.add_error("other", str(refusal))
    if not form.is_valid():
        context = {"form": form, "player": player, "lookalikes": lookalikes(player)}
        return render(request, "desk/players/duplicate.html", context)
    both = [player, form.cleaned_data["other"]]
    if request.method != "POST":
        return render(request, "desk/players/merge.html", {"player": player, "both": both})
    keep, duplicate = both if request.POST.get("keep") == str(player.pk) else both[::-1]
    kept = merge_players(keep, duplicate)
    return _done(request, kept, f"The two are now one player, {kept}, with all their results.")


@desk
def erase(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    if request.method != "POST":
        context = {"player": player, "career": Career(player, request.club.words())}
        return render(request, "desk/players/erase.html", context)
    players.erase_player(player)
    messages.success(request, f"{player} has been erased.")
    return redirect("players")


def _done(request: Request, player: Player, sentence: str) -> HttpResponse:
    messages.success(request, sentence)
    return redirect("player", player.pk)
