"""Adding a player, and every change to one."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions import players
from tournaments.calc.names import fold
from tournaments.calc.person import Person
from tournaments.forms.players import PlayerForm, SeatingForm
from tournaments.forms.seating import read_number
from tournaments.models import Player
from tournaments.queries.career import Career
from tournaments.queries.players import lookalikes
from tournaments.views.access import Request, desk
from tournaments.views.players.looking import find_player
from tournaments.views.seating.wishes import save_seating, wishes_of_everyone
from tournaments.views.undo import offer_undo, undoably

_MOST_ALIKE = 12


@desk
def add(request: Request) -> HttpResponse:
    form = PlayerForm(request.POST or None, Person(request.GET.get("name", "")))
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        name, alike = form.person.name, lookalikes(form.person)
        namesakes = sum(fold(each.member.person.name) == fold(name) for each in alike)
        # The count is that which the page warned of, so a second press adds no third Mary Smith.
        warned = request.POST.get("namesakes") == str(namesakes)
        if not alike or (warned and request.POST.get("asked-about", name) == name):
            player = players.add_different_player(form.person)
            return _done(request, player, f"{player} is on the list.")
        context |= {"lookalikes": alike[:_MOST_ALIKE], "namesakes": namesakes}
    return render(request, "desk/players/details.html", context)


@desk
def edit(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    form = PlayerForm(request.POST or None, player.person, player)
    try:
        if form.is_valid():
            player = players.edit_player(player, form.person)
            return _done(request, player, f"The details for {player} are saved.")
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return render(request, "desk/players/details.html", {"form": form, "player": player})


@desk
@require_POST
def forget(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    player.former.filter(pk=read_number(request.POST.get("former"))).delete()
    return _done(request, player, "Those details are forgotten.")


@desk
def seating(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    posted = request.POST if request.method == "POST" else None
    form = SeatingForm(player, request.group, posted)
    if saved := save_seating(request, form, reverse("player", args=[player.pk])):
        return saved
    return render(request, "desk/players/seating.html", {"form": form, "player": player})


@desk
@require_POST
def retire(request: Request, player_id: int) -> HttpResponse:
    if "back" in request.POST:
        player = players.bring_back_player(find_player(player_id))
        return _done(request, player, f"{player} is back on the check-in list.")
    retiring = partial(players.retire_player, find_player(player_id))
    player, done = undoably(request, None, retiring, *wishes_of_everyone())
    said = f"{player} is off the check-in list. Their results are kept."
    return offer_undo(request, done, said, "player", player.pk)


@desk
def erase(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    if request.method != "POST":
        context = {"player": player, "career": Career(player, request.group)}
        return render(request, "desk/players/erase.html", context)
    players.erase_player(player)
    messages.success(request, f"{player} has been erased.")
    return redirect("players")


def _done(request: Request, player: Player, sentence: str) -> HttpResponse:
    messages.success(request, sentence)
    return redirect("player", player.pk)
