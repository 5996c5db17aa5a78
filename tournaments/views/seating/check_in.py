"""The check-in screen: names to tap, the tile just drawn, and the tables filling up."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.urls import reverse

from games.refusal import Refusal
from tournaments.actions import check_in as door
from tournaments.actions.players import add_different_player
from tournaments.calc.alphabet import SCREENFUL, page_with, pages_of
from tournaments.calc.matching import Fit, looks_like_a_number
from tournaments.calc.names import fold, tidy
from tournaments.calc.person import LIMITS, Person
from tournaments.calc.seating.bag import OutOfTiles, emptiest, in_the_bag, saved_for
from tournaments.calc.seating.chart import chart, tiles_in_words
from tournaments.calc.seating.room import Room
from tournaments.calc.seating.wishes import advice, hostless, to_hold_out, unmet
from tournaments.forms.players import SeatingForm
from tournaments.forms.seating import read_number, read_one, read_player, read_tile
from tournaments.models import Night, Player, Presence, Stage
from tournaments.queries.arrivals import arrivals, has_played, regulars
from tournaments.queries.games import name_of
from tournaments.queries.players import holder_of, lookalikes, search, uses_member_numbers
from tournaments.queries.room import guest_of, opened_for, room_of
from tournaments.views.access import Request, go_to
from tournaments.views.drives.seats import at_the_door
from tournaments.views.nights import night_stamp, unchanged
from tournaments.views.seating import from_paper
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show, table_in_hand
from tournaments.views.seating.wishes import save_seating
from tournaments.views.which_game import chance, reseat

Context = dict[str, Any]


@on_open_night
def check_in(request: Request, night: Night, number: int = 0) -> HttpResponse:
    """With a table's `number`, it takes the names on that table's paper sheet."""
    if number and (night.live or night.drive or not night.tables.filter(number=number).exists()):
        return go_to(request, "check-in", night.pk)
    if request.method == "POST":
        return _act(request, night)
    stamp = night_stamp(night.pk)
    if same := unchanged(request, stamp):
        return same
    if request.htmx.target == "names":
        return _show(request, night, "names", _names(night, request.GET))
    if request.htmx.target == "filling":
        return _show(request, night, "filling", {"stamp": stamp} | _room(night, request.GET))
    if "wishes" in request.GET:
        player = read_player(request.GET.get("player"))
        return _page(request, night, request.GET, wishes=SeatingForm(player, night.group, None))
    return _page(request, night, request.GET)


def typed_name(asked: QueryDict) -> str:
    """One letter over the limit is kept, so that a name is refused and never cut short."""
    return tidy(asked.get("name", ""))[: LIMITS["name"] + 1]


def _page(request: Request, night: Night, asked: QueryDict, **extra: Any) -> HttpResponse:
    stamp = night_stamp(night.pk)
    context = _names(night, asked) | _room(night, asked) | extra
    context["numbers"] = uses_member_numbers()
    return _show(request, night, "check-in", {"stamp": stamp} | context)


def _show(request: Request, night: Night, template: str, context: Context) -> HttpResponse:
    frame = {"here_url": reverse("check-in", args=[night.pk]), "step": "check-in"}
    seatless = context.get("visit") and not context.get("tile")
    if not (night.live or night.drive or seatless):
        frame |= from_paper.sheet(night, table_in_hand(request), context.get("tile"))
    return show(request, night, template, **frame, **context)


def _act(request: Request, night: Night) -> HttpResponse:
    sent = request.POST
    if "wishes" in sent:
        return _save_wishes(request, night)
    if "undo" in sent:
        return _undo(request, night)
    if "add" in sent:
        return _add(request, night)
    if "player" in sent:
        return admit(request, night, lambda: read_player(sent["player"]), added="added" in sent)
    typed = typed_name(sent)
    return scan(request, night, typed) or go_to_check_in(request, night, name=typed)


def scan(request: Request, night: Night, typed: str) -> HttpResponse | None:
    """A barcode scanner types a member number into the search box, and then Enter."""
    if holder := holder_of(typed):
        return admit(request, night, lambda: holder, added=False)
    if looks_like_a_number(typed) and uses_member_numbers():
        return go_to(request, reverse("whose-card", args=[night.pk], query={"card": typed}))
    return None


def admit(
    request: Request, night: Night, who: Callable[[], Player], *, added: bool
) -> HttpResponse:
    """`who` may add a newcomer, which must be taken back if the check-in waits for an answer."""
    sent, random = request.POST, chance(request)
    fits_the_tables = night.stage == Stage.CHECK_IN and not (night.real_tiles or night.drive)

    def seat() -> Player:
        player, tile = who(), read_tile(sent["tile"]) if "tile" in sent else None
        with suppress(OutOfTiles):  # the screen asks whether to add chairs or open a table
            if number := table_in_hand(request):
                door.seat_at(night, player, number)
            elif "more" in sent or (fits_the_tables and not tile):
                new_table = sent.get("more", "table") == "table"
                door.make_room_for(night, player, random, new_table=new_table)
            else:
                door.check_in(night, player, random, tile=tile)
        return player

    player, letter = reseat(request, night, seat), sent.get("letter", "")[:1]
    return go_to_check_in(request, night, player=player.pk, added=int(added), letter=letter)


def _add(request: Request, night: Night) -> HttpResponse:
    sent = request.POST
    name, goes_by = typed_name(sent), sent.get("goes_by", "")[: LIMITS["goes_by"] + 1]
    problem = ""
    try:
        if not name:
            raise Refusal("Type the new player’s name in the box first.")
        Person(name, goes_by).checked()
    except Refusal as refusal:
        problem = str(refusal)
    is_name = fold(name) and len(name) <= LIMITS["name"]
    similar = [each.member for each in lookalikes(Person(name))] if is_name else []
    # `add` counts the lookalikes already shown, so a second tap can't add the person twice.
    if not problem and len(similar) <= read_number(sent["add"]):
        add = partial(add_different_player, Person(name, goes_by))
        return admit(request, night, add, added=True)
    names = arrivals(night, similar[:SCREENFUL])
    asking = {"similar": True, "names": names, "shown": len(similar), "more": 0} if names else {}
    same = any(fold(each.person.name) == fold(name) for each in similar)
    return _page(request, night, sent, problem=problem, goes_by=goes_by, same=same, **asking)


def _save_wishes(request: Request, night: Night) -> HttpResponse:
    player = read_player(request.POST.get("player"))
    form = SeatingForm(player, night.group, request.POST)
    query = {"player": player.pk, "letter": request.POST.get("letter", "")[:1]}
    saved = save_seating(request, form, reverse("check-in", args=[night.pk], query=query))
    return saved or _page(request, night, request.POST, wishes=form)


def _undo(request: Request, night: Night) -> HttpResponse:
    visits = night.visits.select_related("player")
    visit = read_one(visits, request.POST["undo"], "That check-in has already been undone.")
    player, added = visit.player, "added" in request.POST
    reseat(
        request, night if night.drive else None, partial(door.undo_check_in, visit, newcomer=added)
    )
    messages.success(request, f"{player} is no longer checked in.")
    letter = request.POST.get("letter", "")[:1]
    return go_to_check_in(request, night, letter=letter, name=added and player.name)


def _names(night: Night, asked: QueryDict) -> Context:
    typed, letter = typed_name(asked), asked.get("letter", "")[:1]
    context: Context = {"typed": typed, "letter": letter}
    if fold(typed):
        fits = search(typed)
        members, sure = list(fits), sum(fit >= Fit.AS_TYPED for fit in fits.values())
        context["only_one"] = len(members) == 1 or sure == 1
        more = max(0, len(members) - SCREENFUL)
        return context | {"names": arrivals(night, members[:SCREENFUL]), "more": more}
    members = regulars(night)
    if pages := pages_of([each.key for each in members]):
        page = page_with(pages, letter)
        members = members[page.start : page.stop]
        context |= {"pages": pages, "page": page}
    return context | {"names": arrivals(night, members)}


def _room(night: Night, asked: QueryDict) -> Context:
    players = Player.objects.filter(pk=read_number(asked.get("player")), erased=False)
    if night.drive:
        return at_the_door(night, players.first()) | {"added": "added" in asked}
    room, here = room_of(night), night.visits.exclude(presence=Presence.HOME).count()
    context: Context = {"tables": chart(room), "here": here, "standing": here - len(room.tiles)}
    bag = emptiest(room, in_the_bag(room)) if room.playing else in_the_bag(room)
    context |= {"bag": tiles_in_words(bag), "saved": sorted(room.saved().items())}
    context["hostless"] = hostless(room)
    if player := players.first():
        context |= _drawn(night, room, player) | {"added": "added" in asked}
    return context


def _drawn(night: Night, room: Room, player: Player) -> Context:
    visit = night.visits.exclude(presence=Presence.HOME).filter(player=player).first()
    guest, tile = guest_of(player, night), room.tiles.get(player.pk)
    dealt_in = visit and visit.sittings.filter(game__ending="").exists()
    notes = unmet(room, guest) if tile or not night.live else advice(room, guest)
    if tile and night.live and night.real_tiles:
        notes += to_hold_out(room, guest)
    return {
        "player": player,
        "joins_next": tile and night.live and night.stage == Stage.PLAY and not dealt_in,
        "first_name": name_of(player).first,
        "visit": visit,
        "tile": tile,
        "has_played": visit and has_played(visit),
        "notes": notes,
        "opened": opened_for(night, room, player),
        "own_seat": tile and tile == guest.fixed,
        "no_tiles": not (tile or in_the_bag(room) or saved_for(room, guest)),
        "can_grow": any(room.tables[number].can_grow for number in room.ordinary),
    }
