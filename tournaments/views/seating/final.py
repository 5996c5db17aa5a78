"""Choosing the final's size, table and game, and then seeing who is in it."""

from django.contrib import messages
from django.http import HttpResponse

from games.refusal import Refusal
from tournaments.actions.final import NEW_TABLE, call_off_final, set_final
from tournaments.calc.seating.evening import even_out
from tournaments.calc.seating.final import cut, obstacle, table_for
from tournaments.forms.seating import read_number
from tournaments.models import Night, Table
from tournaments.queries.devices import tablets
from tournaments.queries.final import contenders, final_games, final_sizes, final_table, finalists
from tournaments.queries.room import room_of
from tournaments.queries.standings import champions
from tournaments.views.access import Request, go_to
from tournaments.views.nights import night_stamp, unchanged
from tournaments.views.seating.nights import on_open_night, show
from tournaments.views.seating.undealt import (
    between_paper_games,
    follow,
    games_in_hand,
    keeping_begun_games,
    ticked_as_begun,
)

USUAL_FINAL = 6


@on_open_night
def final(request: Request, night: Night) -> HttpResponse:
    if "call-off" in request.POST:
        call_off_final(night)
        messages.success(request, "The final is called off. Everyone stays where they now sit.")
        return go_to(request, "seats", night.pk)
    if request.method == "POST":
        return _seat(request, night)
    stamp = night_stamp(night.pk)
    if same := unchanged(request, stamp):
        return same
    if table := final_table(night):
        return _finalists(request, night, table, stamp)
    if request.htmx:  # another desk has called the final off
        return go_to(request, "final", night.pk)
    return _choose(request, night)


def _choose(request: Request, night: Night) -> HttpResponse:
    standings, room = contenders(night), room_of(night)
    sizes = final_sizes(night, len(standings))
    if not sizes:
        return show(request, night, "final")
    chairs = max(table.chairs for table in room.tables.values())
    wanted = read_number(request.GET.get("size")) or min(USUAL_FINAL, chairs)
    size = min(sizes, key=lambda each: abs(each - wanted))
    line = cut(standings, size)
    hopeful = [room.guests[each.totals.player] for each in line.through + line.level]
    sure = hopeful[: len(line.through)]
    tables = [number for number in room.tables if not obstacle(room, sure, size, number)]
    asked = request.GET.get("table")
    at = read_number(asked) if asked else table_for(room, hopeful[:size], night.game)
    at = at if at in tables else NEW_TABLE
    touched = {at, *(room.tiles[each.id].table for each in hopeful if each.id in room.tiles)}
    connected = tablets(night)
    return show(
        request,
        night,
        "final",
        sizes=sizes,
        size=size,
        cut=line,
        just_out=standings[len(hopeful) :][:1],
        tables=tables,
        at=at,
        more_chairs=max(0, size - room.tables[at].chairs) if at else 0,
        games=final_games(night, size),
        on_paper=any(room.heads(n) and n not in connected for n in room.tables),
        between=between_paper_games(night),  # any of them may be sent someone who makes room
        **games_in_hand(night, touched),
    )


def _seat(request: Request, night: Night) -> HttpResponse:
    sent, before = request.POST, room_of(night).tiles
    at = read_number(sent["table"]) if "table" in sent else None
    # The next winner entered from paper at the final's table is taken for the final's.
    dealt = at and sent.get("dealt") != "no" and games_in_hand(night, [at])["undealt"]
    if dealt or at in ticked_as_begun(request):
        raise Refusal(f"Enter the winner of the game at table {at} first, or choose another table.")
    with keeping_begun_games(request, night):
        table = set_final(night, read_number(sent.get("size")), at=at, game=sent.get("slug", ""))
    room = room_of(night)
    moved = [guest for guest, tile in before.items() if room.tiles.get(guest) != tile]
    if making_room := [
        f"{room.guests[guest].name} moves to {tile}."
        for guest in moved
        if (tile := room.tiles.get(guest)) and tile.table != table.number
    ]:
        messages.success(request, "\n".join(["To make room for the final:", *making_room]))
    follow(request, night, {table.number, *(before[guest].table for guest in moved)})
    return go_to(request, "final", night.pk)


def _finalists(request: Request, night: Night, table: Table, stamp: str) -> HttpResponse:
    to_come = table.final and night.live
    return show(
        request,
        night,
        "finalists",
        table=table,
        stamp=stamp,
        champions=champions(night),
        no_tablet=to_come and table.number not in tablets(night),
        uneven=to_come and not night.last_game and len(even_out(room_of(night)).moves),
        **finalists(night, table)._asdict(),
    )
