"""Changes to the whole room, each shown before it is made."""

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse

from games.refusal import Refusal
from tournaments.actions import seats
from tournaments.actions.nights import start_play
from tournaments.calc.seating.evening import Aim, Plan
from tournaments.calc.seating.offers import offers
from tournaments.models import Night, Stage
from tournaments.queries.room import room_of
from tournaments.views.access import Request, go_to
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show
from tournaments.views.seating.undealt import (
    between_paper_games,
    follow,
    games_in_hand,
    keeping_begun_games,
)

MOVES_TOLD = 8  # more than these are read from the seating chart


@on_open_night
def start(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return go_to_check_in(request, night)
    asking = night.live and night.stage == Stage.CHECK_IN and "as-they-sit" not in request.POST
    if asking and offers(room_of(night)):
        return go_to(request, reverse("even-out", args=[night.pk], query={"starting": 1}))
    start_play(night)
    return go_to(request, "play", night.pk)


@on_open_night
def even_out(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        room = room_of(night)
        plans = offers(room, every_table=True)
        chosen = [each for each in plans if each.aim == request.GET.get("aim")] or plans
        offer = next(iter(chosen), None)
        others = [each for each in plans if each is not offer]
        starting = "starting" in request.GET and night.stage == Stage.CHECK_IN
        context = {"offer": offer, "others": others, "starting": starting}
        touched = _touched(offer.plan) if offer else ()
        return show(
            request,
            night,
            "even-out",
            **context,
            **games_in_hand(night, touched),
            between=between_paper_games(night, touched),
        )
    if request.POST.get("aim") not in list(Aim):
        raise Refusal("Choose how to even out the tables.")
    with keeping_begun_games(request, night):
        plan = seats.even_out(night, Aim(request.POST["aim"]), request.POST.get("plan", ""))
    messages.success(request, moves_in_words(plan))
    follow(request, night, _touched(plan))
    if "start" in request.POST:
        night = start_play(night)
    told = night.stage == Stage.PLAY and len(plan.moves) <= MOVES_TOLD
    return go_to(request, "play" if told else "seats", night.pk)


def moves_in_words(plan: Plan) -> str:
    if not plan.moves:
        return "Nobody had to move."
    if len(plan.moves) > MOVES_TOLD:
        return f"{len(plan.moves)} people have a new seat."
    return "\n".join(f"{move.guest.name} moves to {move.new}." for move in plan.moves)


@on_open_night
def draw_again(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        between = between_paper_games(night)
        return show(request, night, "draw-again", between=between, **games_in_hand(night))
    if "real-tiles" in request.POST:
        with keeping_begun_games(request, night):
            seats.collect_tiles(night)
        messages.success(request, "The seats are cleared. Tap each name, then the tile they draw.")
        follow(request, night)
        return go_to_check_in(request, night)
    with keeping_begun_games(request, night):
        seats.draw_again(night)
    messages.success(request, "The tiles are drawn again. These are the seats for the next games.")
    follow(request, night)
    return go_to(request, "seats", night.pk)


def _touched(plan: Plan) -> set[int]:
    return {tile.table for move in plan.moves for tile in (move.old, move.new)}
