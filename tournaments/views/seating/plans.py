"""Changes to the whole room, each shown before it is made."""

from collections.abc import Collection
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse

from games.refusal import Refusal
from tournaments.actions import final as finals
from tournaments.actions import seats
from tournaments.actions.moves import follow_seats
from tournaments.actions.nights import start_play
from tournaments.calc.seating.evening import Aim, Plan
from tournaments.calc.seating.final import cut
from tournaments.calc.seating.offers import offers
from tournaments.forms.seating import read_number
from tournaments.models import Night, Stage
from tournaments.queries.devices import tablets
from tournaments.queries.final import contenders, final_sizes, final_table, finalists
from tournaments.queries.games import running
from tournaments.queries.room import room_of
from tournaments.queries.standings import champions
from tournaments.views.access import Request, go_to
from tournaments.views.nights import night_stamp, unchanged
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show

MOVES_TOLD = 8  # more than these are read from the seating chart
USUAL_FINAL = 6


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
        return show(
            request,
            night,
            "even-out",
            **context,
            **_games(night, _touched(offer.plan) if offer else ()),
        )
    if request.POST.get("aim") not in list(Aim):
        raise Refusal("Choose how to even out the tables.")
    plan = seats.even_out(night, Aim(request.POST["aim"]), request.POST.get("plan", ""))
    _follow(request, night, _touched(plan))
    messages.success(request, moves_in_words(plan))
    if "start" in request.POST:
        night = start_play(night)
    told = night.stage == Stage.PLAY and len(plan.moves) <= MOVES_TOLD
    return go_to(request, "play" if told else "seats", night.pk)


def moves_in_words(plan: Plan) -> str:
    if not plan.moves:
        return "Nobody had to move."
    if len(plan.moves) > MOVES_TOLD:
        return f"{len(plan.moves)} people have a new seat."
    return " ".join(f"{move.guest.name} moves to {move.new}." for move in plan.moves)


@on_open_night
def draw_again(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return show(request, night, "draw-again", **_games(night))
    if "real-tiles" in request.POST:
        seats.collect_tiles(night)
        _follow(request, night)
        messages.success(request, "The seats are cleared. Tap each name, then the tile they draw.")
        return go_to_check_in(request, night)
    seats.draw_again(night)
    _follow(request, night)
    messages.success(request, "The tiles are drawn again. These are the seats for the next games.")
    return go_to(request, "seats", night.pk)


@on_open_night
def final(request: Request, night: Night) -> HttpResponse:
    if request.method == "POST":
        if "call-off" in request.POST:
            finals.call_off_final(night)
            messages.success(request, "The final is called off. Everyone stays where they now sit.")
            return go_to(request, "seats", night.pk)
        finals.set_final(night, read_number(request.POST.get("size")))
        _follow(request, night)
        return go_to(request, "final", night.pk)
    stamp = night_stamp(night.pk)
    if same := unchanged(request, stamp):
        return same
    if table := final_table(night):
        context = {"table": table, "champions": champions(night), "stamp": stamp}
        return show(request, night, "finalists", **context, **finalists(night, table)._asdict())
    if request.htmx:  # another desk has called the final off
        return go_to(request, "final", night.pk)
    standings = contenders(night)
    sizes = final_sizes(night, len(standings))
    if not sizes:
        return show(request, night, "final")
    wanted = read_number(request.GET.get("size")) or USUAL_FINAL
    size = min(sizes, key=lambda each: abs(each - wanted))
    line = cut(standings, size)
    return show(request, night, "final", sizes=sizes, size=size, cut=line, **_games(night))


def _touched(plan: Plan) -> set[int]:
    return {tile.table for move in plan.moves for tile in (move.old, move.new)}


def _games(night: Night, numbers: Collection[int] | None = None) -> dict[str, Any]:
    """The games that a change must wait for, and the empty ones that it need not."""
    games = {each.game.table.number: each.empty for each in running(night)}
    empty = [n for n in games if games[n] and (numbers is None or n in numbers)]
    # Without a tablet that is heard from, a game looks empty until its very end.
    heard = {number for number, device in tablets(night).items() if not device.silent}
    return {
        "playing": [number for number in games if not games[number]],
        "undealt": {"tables": empty, "surely": heard.issuperset(empty)},
    }


def _follow(request: Request, night: Night, numbers: Collection[int] | None = None) -> None:
    if "at-once" in request.POST:
        follow_seats(night, numbers)
