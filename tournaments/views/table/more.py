"""What a host needs now and then, kept off the main screen."""

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.entries import Left
from tournaments.actions.games import choose_just_winners, excuse
from tournaments.actions.mistakes import add_unlisted
from tournaments.actions.nights import call_organizer
from tournaments.forms.entries import form_for, forms_now
from tournaments.forms.seating import read_number
from tournaments.models import Presence, Table
from tournaments.queries.games import Replay, latest_replay, playing_elsewhere
from tournaments.queries.money import night_books
from tournaments.queries.paper import not_listed
from tournaments.views.access import Request
from tournaments.views.table.play import answer
from tournaments.views.table.screen import at_table, render_game, render_screen, usual_form


@require_safe
@at_table
def more(request: Request, table: Table) -> HttpResponse:
    replay = latest_replay(table)
    offers = _offers(table, replay) if replay and not replay.game.over else []
    return render_screen(request, table, replay, "table/more.html", offers=offers)


def _offers(table: Table, replay: Replay) -> list[tuple[str, str, str]]:
    """The address, title and description of each entry besides the usual one."""
    offers = [
        (_entry_address(table, replay, form.kind), *menu)
        for form in forms_now(replay.state)[1:]
        if form is not usual_form(table, replay) and (menu := form.menu(replay.state))
    ]
    if table.night.drive:
        return offers
    add = reverse("unlisted", args=[table.number])
    return [*offers, (add, "Someone isn't listed", "Add a player who was dealt in.")]


def _entry_address(table: Table, replay: Replay, kind: str) -> str:
    """Someone who leaves before the first round may never have been dealt in."""
    if kind == Left.kind and not replay.played:
        return reverse("not-playing", args=[table.number])
    return reverse("entry", args=[table.number, kind])


@require_safe
@at_table
def entry(request: Request, table: Table, kind: str) -> HttpResponse:
    replay = latest_replay(table)
    if replay and (form := form_for(replay.state, kind)):
        return render_game(request, table, replay, form(replay.state))
    return render_game(request, table, replay)


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def not_playing(request: Request, table: Table) -> HttpResponse:
    if request.method == "POST":
        game, slot = request.POST.get("game", ""), request.POST.get("slot", "")
        return answer(request, table, lambda: excuse(table, game, slot, request.device.name))
    replay = latest_replay(table)
    if replay is None or replay.played or replay.game.over:
        return render_game(request, table, replay)
    return render_screen(request, table, replay, "table/not-playing.html")


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def unlisted(request: Request, table: Table) -> HttpResponse:
    if request.method == "POST":
        game, visit = request.POST.get("game", ""), read_number(request.POST.get("visit"))
        return answer(request, table, lambda: add_unlisted(table, game, visit, request.device.name))
    replay = latest_replay(table)
    if replay is None or replay.game.over:
        return render_game(request, table, replay)
    others = [each for each in not_listed(replay) if each.presence != Presence.HOME]
    busy = playing_elsewhere(table, [each.pk for each in others])
    free = [each for each in others if each.pk not in busy]
    return render_screen(request, table, replay, "table/unlisted.html", others=free)


@require_safe
@at_table
def standings(request: Request, table: Table) -> HttpResponse:
    books, here = night_books(table.night), set(table.visits.values_list("player", flat=True))
    ranking = books.ranking
    lines = [
        (place, totals.label, totals.player in here, ranking.figures(totals))
        for place, totals in books.standings
    ]
    shown = {"standings": lines, "ranking": ranking}
    return render_screen(request, table, latest_replay(table), "table/standings.html", **shown)


@require_safe
@at_table
def icon(request: Request, table: Table) -> HttpResponse:
    return render_screen(request, table, latest_replay(table), "table/icon.html")


@require_POST
@at_table
def just_winners(request: Request, table: Table) -> HttpResponse:
    return answer(request, table, lambda: choose_just_winners(table, "stop" not in request.POST))


@require_POST
@at_table
def call(request: Request, table: Table) -> HttpResponse:
    return answer(request, table, lambda: call_organizer(table, "stop" not in request.POST))
