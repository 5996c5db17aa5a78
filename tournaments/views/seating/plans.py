"""Changes to the whole room."""

from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from games.refusal import Refusal
from games.words import count
from tournaments.actions import seats
from tournaments.actions.nights import start_play
from tournaments.calc.seating.evening_out import Aim, Plan
from tournaments.calc.seating.offers import offers
from tournaments.models import Night, Stage
from tournaments.queries.room import room_of
from tournaments.views.access import Request, go_to
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show
from tournaments.views.undo import offer_undo, undoably
from tournaments.views.which_game import chance

MOVES_TOLD = 8  # more than these are read from the seating chart


@on_open_night
def start(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return go_to_check_in(request, night)
    seated = night.live and night.stage == Stage.CHECK_IN and not night.drive
    asking = seated and "as-they-sit" not in request.POST
    if asking and "even" in request.POST and not (night.real_tiles or night.moved_by_hand):
        return _start_even(request, night)
    if asking and offers(room_of(night)):
        return go_to(request, reverse("even-out", args=[night.pk], query={"starting": 1}))
    start_play(night)
    return go_to(request, "play", night.pk)


def _start_even(request: Request, night: Night) -> HttpResponse:
    (offer, _), done = undoably(
        request, night, lambda: (seats.finish_the_draw(night), start_play(night))
    )
    if not offer:
        return go_to(request, "play", night.pk)
    why = f"Tonight takes {count(offer.tables, 'table')}. Tell these players their new seats."
    said = "\n".join([why, *_each_move(offer.plan), *offer.compromises])
    return offer_undo(request, done, said, "play", night.pk)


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
        return show(request, night, "even-out", **context)
    if request.POST.get("aim") not in list(Aim):
        raise Refusal("Choose how to even out the tables.")
    aim, accepted = Aim(request.POST["aim"]), request.POST.get("plan", "")

    def change() -> tuple[Plan, Night]:
        plan = seats.even_out(night, aim, accepted)
        return plan, start_play(night) if "start" in request.POST else night

    (plan, night), done = undoably(request, night, change)
    told = night.stage == Stage.PLAY and len(plan.moves) <= MOVES_TOLD
    return offer_undo(request, done, moves_in_words(plan), "play" if told else "seats", night.pk)


def moves_in_words(plan: Plan) -> str:
    if not plan.moves:
        return "Nobody had to move."
    if len(plan.moves) > MOVES_TOLD:
        return f"{len(plan.moves)} people have a new seat."
    return "\n".join(_each_move(plan))


def _each_move(plan: Plan) -> list[str]:
    return [f"{move.guest.name} moves to {move.new}." for move in plan.moves]


@on_open_night
def draw_again(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return go_to(request, "seats", night.pk)  # the first release had a page here
    if "real-tiles" in request.POST:
        _, done = undoably(request, night, partial(seats.collect_tiles, night))
        said = "The seats are cleared. Tap each name, then the tile they draw."
        return offer_undo(request, done, said, "check-in", night.pk)
    _, done = undoably(request, night, partial(seats.draw_again, night, chance(request)))
    said = "The tiles are drawn again. These are the seats for the next games."
    return offer_undo(request, done, said, "seats", night.pk)
