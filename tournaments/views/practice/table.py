"""The practice table. Templates are given a Scene and never the seed, so no card can leak."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.cardplay.practice import LESSONS, Practice, ways_out
from games.cardplay.scene import Scene
from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions import pairing, practice
from tournaments.models import Night, Role
from tournaments.views.access import Request, allow, desk, go_to
from tournaments.views.pairing.address import hall_address

TITLES = {slug: GAMES[slug].title for slug in LESSONS}

paired = allow(*Role)


@paired
def show(request: Request) -> HttpResponse:
    if (kept := request.device.practice) and (scene := _scene(request)):
        context = {"scene": scene, "step": len(kept["moves"]), "ways_out": ways_out(scene)}
        return render(request, "practice/table.html", context)
    if request.htmx:
        return go_to(request, "practice")
    return render(request, "practice/choose.html", {"titles": TITLES})


@paired
@require_POST
def start(request: Request) -> HttpResponse:
    practice.start_practice(request.device, request.group, request.POST.get("game", ""))
    return redirect("practice")


@paired
@require_POST
def move(request: Request) -> HttpResponse:
    practice.make_move(request.device, request.POST.get("step", ""), request.POST.get("move", ""))
    return redirect("practice")


@paired
@require_POST
def clear(request: Request) -> HttpResponse:
    practice.clear_practice(request.device)
    return redirect("practice")


@paired
def rules(request: Request) -> HttpResponse:
    if not (scene := _scene(request)):
        return redirect("practice")
    game = scene.game
    context = {"title": game.title, "clauses": game.rule_card(game.rules, game.words)}
    return render(request, "practice/rules.html", context)


@desk
def invite(request: Request) -> HttpResponse:
    night = Night.objects.filter(live=True).first()
    link = hall_address(request) + pairing.invite(night, Role.PRACTICE).path if night else None
    return render(request, "desk/practice.html", {"link": link, "titles": TITLES})


def _scene(request: Request) -> Scene | None:
    if not request.device.practice:
        return None
    try:
        return Practice(**request.device.practice).scene(request.group.words())
    except Refusal:  # begun before an upgrade that changed how the cards fall
        return None
