"""What every view of a table shares: finding it, and drawing its screen."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tournaments.forms.entries import FORMS, forms_now
from tournaments.forms.entries.base import EntryForm
from tournaments.forms.posts import blank_post
from tournaments.models import LogLine, Role, Table
from tournaments.queries.devices import just_closed
from tournaments.queries.games import Replay, replay
from tournaments.queries.prepared import prepared
from tournaments.queries.seats import changes_for, places_at, seats_of, wrong_size
from tournaments.views.access import Request, allow, refuse
from tournaments.views.nights import unchanged

Context = dict[str, Any]
NO_NIGHT = "none"
SAVED = "Cardnight-Saved"  # the header that lets the outbox forget a round


@prepared
def _tonights_table(number: int) -> QuerySet[Table]:
    return Table.objects.select_related("night").filter(night__live=True, number=number)


def at_table(
    view: Callable[Concatenate[Request, Table, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give a view tonight's table of that number, if this is its tablet or a desk."""

    @allow(Role.DESK, Role.TABLE)
    @wraps(view)
    def checked(request: Request, number: int, **rest: Any) -> HttpResponse:
        device = request.device
        if device.role == Role.TABLE and device.table != number:
            return refuse(request, f"This tablet belongs to table {device.table}.")
        for table in _tonights_table(number):
            return view(request, table, **rest)
        return unchanged(request, NO_NIGHT) or _closed(request, number)

    return checked


def _closed(request: Request, number: int) -> HttpResponse:
    """A round that comes too late stays on the tablet, unless it was saved in time after all."""
    context = {"number": number, "stamp": NO_NIGHT, "too_late": request.method == "POST"}
    response = _page(request, "table/closed.html", context | {"just_closed": just_closed()})
    if saved_on_another_night(request):
        response[SAVED] = "yes"
    return response


def saved_on_another_night(request: Request) -> bool:
    game, key = request.POST.get("game", ""), request.POST.get("key", "")
    lines = LogLine.objects.filter(game__key=game, key=key, game__table__night__live=False)
    return (game + key).isalnum() and lines.exists()


def stamp_of(table: Table) -> str:
    """An answered call wears off with time, which writes nothing."""
    return f"{table.night.pk}-{table.night.version}-{table.version}" + "-help" * table.just_answered


def draw(
    request: Request, table: Table, now: Replay | None, template: str, **extra: Any
) -> HttpResponse:
    """Draw a template that extends `table/base.html`, as a page or as htmx's fragment."""
    context = {"table": table, "number": table.number, "night": table.night, "now": now}
    context |= {"stamp": stamp_of(table), "post": blank_post(now), "words": table.night.words()}
    if now:
        context |= {"state": now.state, "game": now.game, "seats": seats_of(now)}
    return _page(request, template, context | extra)


def draw_game(
    request: Request, table: Table, now: Replay | None, form: EntryForm | None = None, **extra: Any
) -> HttpResponse:
    """The table's main screen. A `form` that was refused comes back as it was filled in."""
    if now is None or now.game.over:
        return draw(
            request, table, now, "table/between.html", **_between(request, table, now), **extra
        )
    usual = forms_now(now.state)[0]
    if form and not isinstance(form, usual):
        return draw(request, table, now, "table/entry.html", form=form, **extra)
    context = _undo(table, now) | _changes(table, now) | extra
    context["check_dealer"] = now.steps and FORMS[now.steps[-1].entry.kind].skips_rounds
    form = form or usual.opening(now.state, now.undone)
    return draw(request, table, now, "table/game.html", form=form, **context)


def _page(request: Request, template: str, context: Context) -> HttpResponse:
    frame = "table/fragment.html" if request.htmx else "table/page.html"
    return render(request, template, context | {"frame": frame, "links": _links(context["number"])})


@lru_cache(maxsize=128)
def _links(number: int) -> dict[str, str]:
    """Those that every round's screen has."""
    return {name: reverse(name, args=[number]) for name in ("table", "record", "undo", "more")}


def _undo(table: Table, now: Replay) -> Context:
    """Undo reaches back into the game before, for as long as this one has nothing in it."""
    game = now
    if not now.steps and (before := table.games.filter(number__lt=now.game.number).last()):
        game = replay(table.night, before)
    if not game.steps:
        return {}
    label = f"Undo end of game {game.game.number}"
    if game is now and (news := now.state.news):
        label = news.undo
    return {"undo": label, "undo_post": blank_post(game)}


def _changes(table: Table, now: Replay) -> Context:
    if not now.empty:
        moving = any((s.visit.table_id, s.visit.seat) != (table.pk, s.seat) for s in now.sittings)
        return {"moving": moving}
    places = places_at(table, now)
    changes = changes_for(now, places)
    if table.game != now.game.slug:
        changes.append(f"This table is to play {table.game_title}.")
    if table.final and not now.game.final:
        changes.append("This table is to play the final.")
    return {"changes": changes, "only_newcomers": all(each.here for each in places)}


def _between(request: Request, table: Table, last: Replay | None) -> Context:
    places, night = places_at(table, last), table.night
    context: Context = {
        "places": places,
        "next_number": last.game.number + 1 if last else 1,
        "seated": any(each.here for each in places),
        "awaited": [each for each in places if each.busy_at and not each.sits_out],
        "no_more": night.last_game and not table.final,
        "wrong_size": wrong_size(
            table, sum(each.ready for each in places), request.club.rules(table.game, night)
        ),
    }
    if last:
        context["winners"] = [each.visit.player.label for each in last.sittings if each.won]
        context["paid"] = [
            (last.state.words.name(slot), each.payout)
            for slot, each in last.by_slot.items()
            if each.payout
        ]
        context |= _undo(table, last)
    return context
