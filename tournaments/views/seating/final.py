"""Choosing the final's size, table and game, and then seeing who is in it."""

from functools import partial

from django.http import HttpResponse

from tournaments.actions.final import NEW_TABLE, call_off_final, set_final
from tournaments.calc.seating.evening_out import even_out
from tournaments.calc.seating.final import cut, obstacle, table_for
from tournaments.forms.seating import read_number
from tournaments.models import Night, Table
from tournaments.queries.devices import tablets
from tournaments.queries.final import contenders, final_games, final_sizes, final_table, finalists
from tournaments.queries.games import unfinished_games
from tournaments.queries.room import room_of
from tournaments.queries.standings import champions, rankings_of
from tournaments.views.access import Request, go_to
from tournaments.views.nights import night_stamp, unchanged
from tournaments.views.seating.nights import on_open_night, show
from tournaments.views.undo import offer_undo, undoably
from tournaments.views.which_game import chance

USUAL_FINAL = 6


@on_open_night
def final(request: Request, night: Night) -> HttpResponse:
    if "call-off" in request.POST:
        _, done = undoably(request, night, partial(call_off_final, night))
        said = "The final is called off. Everyone stays where they now sit."
        return offer_undo(request, done, said, "seats", night.pk)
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
    connected = tablets(night)
    return show(
        request,
        night,
        "final",
        sizes=sizes,
        size=size,
        cut=line,
        rule=rankings_of([night])[night.pk].rule,
        just_out=standings[len(hopeful) :][:1],
        tables=tables,
        at=at,
        more_chairs=max(0, size - room.tables[at].chairs) if at else 0,
        games=final_games(night, size),
        paper_tables=any(room.heads(n) and n not in connected for n in room.tables),
        unfinished=sorted({game.table.number for game in unfinished_games(night)}),
    )


def _seat(request: Request, night: Night) -> HttpResponse:
    sent, before = request.POST, room_of(night).tiles
    at = read_number(sent["table"]) if "table" in sent else None
    size, game = read_number(sent.get("size")), sent.get("slug", "")
    table, done = undoably(
        request, night, partial(set_final, night, size, chance(request), at=at, game=game)
    )
    room = room_of(night)
    moved = [guest for guest, tile in before.items() if room.tiles.get(guest) != tile]
    making_room = [
        f"{room.guests[guest].name} moves to {tile}."
        for guest in moved
        if (tile := room.tiles.get(guest)) and tile.table != table.number
    ]
    said = (
        ["To make room for the final:", *making_room] if making_room else ["The final is seated."]
    )
    return offer_undo(request, done, "\n".join(said), "final", night.pk)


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
