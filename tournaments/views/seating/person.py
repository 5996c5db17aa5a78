"""One person's night: moving, swapping, sitting out, going home, or being someone else."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from games.refusal import Refusal
from tournaments.actions import check_in, moves
from tournaments.calc.seating.bag import OutOfTiles
from tournaments.calc.seating.chart import chart
from tournaments.calc.seating.wishes import unmet
from tournaments.forms.seating import RightPersonForm, read_number, read_tile
from tournaments.models import Money, Night, Presence, Table, Visit
from tournaments.queries.arrivals import busy_at, maybe_dealt_at
from tournaments.queries.devices import tablets
from tournaments.queries.games import name_of
from tournaments.queries.payout import Payout
from tournaments.queries.room import guest_of, room_of, tile_of
from tournaments.views.access import Request, go_to
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show
from tournaments.views.seating.undealt import (
    between_paper_games,
    follow,
    games_in_hand,
    keeping_begun_games,
)


@on_open_night
def seat(request: Request, night: Night, visit_id: int) -> HttpResponse:
    visit, wish = _find(night, visit_id), request.POST.get("do")
    busy = busy_at(visit)
    # Leaving a game can't be taken back, so it is asked about first.
    leaving = wish == "home" and (busy or maybe_dealt_at(visit))
    if wish == "back":
        return _come_back(request, visit)
    if "to" in request.POST:
        return _move(request, visit, request.POST["to"])
    if request.method == "POST" and not leaving:
        messages.success(request, _change(visit, wish, read_number(request.POST.get("dealt-at"))))
        return go_to(request, "seats", night.pk)
    room = room_of(night)
    return show(
        request,
        night,
        "seat",
        visit=visit,
        first_name=name_of(visit.player).first,
        tile=tile_of(visit),
        gone=visit.presence == Presence.HOME,
        busy_at=busy,
        leaving=leaving,
        tables=chart(room),
        unmet=unmet(room, guest_of(visit.player)),
    )


@on_open_night
def replace(request: Request, night: Night, visit_id: int) -> HttpResponse:
    visit = _find(night, visit_id)
    form = RightPersonForm(night, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            right = check_in.replace_player(visit, form.right_person()).player
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"{right} is checked in, in place of {visit.player}.")
            return go_to(request, "seats", night.pk)
    return show(request, night, "replace", visit=visit, form=form)


def _find(night: Night, visit_id: int) -> Visit:
    return get_object_or_404(night.visits.select_related("player", "table"), pk=visit_id)


def _come_back(request: Request, visit: Visit) -> HttpResponse:
    with suppress(OutOfTiles):  # the check-in screen asks what to do
        check_in.check_in(visit.night, visit.player)
    return go_to_check_in(request, visit.night, player=visit.player_id)


def _move(request: Request, visit: Visit, to: str) -> HttpResponse:
    place, _, holder = to.partition(":")
    night, tile = visit.night, read_tile(place)
    touched = [each.table for each in (tile, tile_of(visit)) if each]
    undealt, between = games_in_hand(night, touched)["undealt"], between_paper_games(night, touched)
    if (undealt and "dealt" not in request.POST) or (between and "asked" not in request.POST):
        context = {"to": to, "tile": tile, "undealt": undealt, "between": between}
        return show(request, night, "move", visit=visit, **context)
    with keeping_begun_games(request, night):
        other = moves.take_seat(visit, tile, read_number(holder))
    said = f"{visit.player} moves to {tile}."
    if other:
        old = tile_of(other)
        said += f" {other.player} moves to {old}." if old else f" {other.player} needs a seat."
    if busy_at(visit) or (other and busy_at(other)):
        said += " The game in hand is finished first."
    messages.success(request, said)
    follow(request, night, touched)
    return go_to(request, "seats", night.pk)


def _go_home(visit: Visit, dealt_at: int) -> str:
    games = visit.sittings.filter(game__ending="").values_list("game__table__number", flat=True)
    dealt_in = set(games)
    sat_at = visit.table
    check_in.go_home(visit, dealt_at)
    said = f"{visit.player} has gone home. Their results stay in the standings."
    # A table that keeps score on paper has recorded nothing, even in a game that is long over.
    for number in dealt_in - set(games.all()) - set(tablets(visit.night)):
        said += f" If they played the game at table {number}, tick them when you enter its winner."
    return said + _to_settle(visit) + _yet_to_count(visit, sat_at)


def _to_settle(visit: Visit) -> str:
    payout = Payout(visit.night)
    for due in payout.waiting:
        if due.account.totals.player == visit.player_id:
            does = "pay" if due.pays else "collect"
            amount = payout.words.amount(due.pays or due.collects)
            return f" So far they have {amount} to {does}: see Settle up, under Pay out."
    return ""


def _yet_to_count(visit: Visit, sat_at: Table | None) -> str:
    night = visit.night
    if night.money != Money.DESK:
        return ""
    if stake := sum(visit.sittings.filter(game__ending="").values_list("buy_in", flat=True)):
        price = night.words().price(stake)
        return f" Their {price} for the game they are leaving is added when that game ends."
    if sat_at and sat_at.number not in tablets(night):
        return f" Enter the winners from table {sat_at.number}’s sheet before they settle up."
    return ""


def _change(visit: Visit, wish: str | None, dealt_at: int) -> str:
    if wish in ("home", "leave"):
        return _go_home(visit, dealt_at)
    if wish == "sit-out":
        check_in.sit_out(visit)
        return f"{visit.player} keeps the seat, and sits out from the next game."
    if wish == "play":
        check_in.sit_out(visit, False)
        return f"{visit.player} plays again from the next game."
    raise Refusal("Choose one of the buttons.")
