"""The seating chart, its furniture, and filling in a table after people have sat down."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from games.refusal import Refusal
from games.words import count
from tournaments.actions import check_in, tables
from tournaments.calc.seating.chart import chart
from tournaments.calc.seating.wishes import all_unmet
from tournaments.forms.seating import read_number, read_player
from tournaments.models import Night, Player, Presence
from tournaments.queries.room import room_of
from tournaments.views.access import Request, desk
from tournaments.views.drives import seats as drive_seats
from tournaments.views.nights import find_night, night_stamp, unchanged
from tournaments.views.seating.nights import on_open_night, show
from tournaments.views.undo import offer_undo, undoably


@desk
@require_http_methods(["GET", "HEAD", "POST"])
def seats(request: Request, night_id: int) -> HttpResponse:
    if request.method == "POST":
        night = find_night(night_id)
        said, done = undoably(request, night, partial(_rearrange, request, night))
        return offer_undo(request, done, said, "seats", night_id)
    stamp = night_stamp(night_id)
    if stamp and (same := unchanged(request, stamp)):
        return same
    night = find_night(night_id)
    if night.drive:
        return drive_seats.everyone(request, night)
    visits = {v.player_id: v for v in night.visits.select_related("player").order_by("player__key")}
    room = room_of(night)
    laid = [
        (each, [(chair, chair.guest and visits.get(chair.guest.id)) for chair in each.chairs])
        for each in chart(room)
    ]
    unseated = [visit for visit in visits.values() if visit.table_id is None]
    return show(
        request,
        night,
        "chart" if request.htmx else "seats",
        stamp=stamp,
        tables=laid,
        unmet=all_unmet(room),
        unseated={
            "No seat yet": [visit for visit in unseated if visit.presence != Presence.HOME],
            "Went home": [visit for visit in unseated if visit.presence == Presence.HOME],
        },
    )


def _rearrange(request: Request, night: Night) -> str:
    sent = request.POST
    if "open" in sent:
        return f"{tables.open_table(night)} is set out."
    table = night.tables.filter(number=read_number(sent.get("table"))).first()
    if table is None:
        raise Refusal("This night has no such table.")
    if "put-away" in sent:
        tables.put_away_table(night, table.number)
        return f"{table} is put away."
    tables.add_chairs(night, table.number)
    return f"{table} has another chair."


@on_open_night
def fill(request: Request, night: Night, number: int) -> HttpResponse:
    table = get_object_or_404(night.tables, number=number, in_use=True)
    sitting = dict(table.visits.values_list("seat", "player"))
    chosen = {seat: sitting.get(seat, 0) for seat in range(1, table.chairs + 1)}
    if request.method == "POST":
        sent = {seat: text for seat in chosen if (text := request.POST.get(f"seat-{seat}"))}
        try:
            players = {seat: read_player(text) for seat, text in sent.items()}
            _, done = undoably(
                request,
                night,
                partial(check_in.fill_table, night, number, players),
                Player.objects.all(),
            )
        except Refusal as refusal:
            messages.error(request, str(refusal))
            chosen = {seat: read_number(sent.get(seat)) for seat in chosen}
        else:
            said = f"{table} has {count(len(sent), 'player')}."
            return offer_undo(request, done, said, "check-in", night.pk)
    at = dict(night.visits.exclude(presence=Presence.HOME).values_list("player", "table"))
    groups: dict[str, list[tuple[int, str]]] = {"Checked in": [], "Not checked in": []}
    for pk, label, retired in Player.objects.values_list("pk", "label", "retired"):
        if pk in at and at[pk] not in (None, table.pk):
            groups.setdefault("At another table", []).append((pk, label))
        elif pk in at or not retired:
            groups["Checked in" if pk in at else "Not checked in"].append((pk, label))
    return show(request, night, "fill", table=table, chosen=chosen, groups=groups)
