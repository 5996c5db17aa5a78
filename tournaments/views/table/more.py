"""What a host needs now and then, kept off the main screen."""

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.actions.games import excuse
from tournaments.actions.nights import call_organizer
from tournaments.forms.entries import forms_now
from tournaments.models import Table
from tournaments.queries.games import latest
from tournaments.views.access import Request
from tournaments.views.table.play import answer
from tournaments.views.table.screen import at_table, draw, draw_game


@require_safe
@at_table
def more(request: Request, table: Table) -> HttpResponse:
    now = latest(table)
    offers = []
    if now:
        others = forms_now(now.state)[1:]
        offers = [(form.kind, *menu) for form in others if (menu := form.menu(now.state))]
    return draw(request, table, now, "table/more.html", offers=offers)


@require_safe
@at_table
def entry(request: Request, table: Table, kind: str) -> HttpResponse:
    now = latest(table)
    asked = (form(now.state) for form in forms_now(now.state) if form.kind == kind) if now else ()
    return draw_game(request, table, now, next(iter(asked), None))


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def not_playing(request: Request, table: Table) -> HttpResponse:
    if request.method == "POST":
        game, slot = request.POST.get("game", ""), request.POST.get("slot", "")
        return answer(request, table, lambda: excuse(table, game, slot, request.device.name))
    now = latest(table)
    if now is None or not now.empty:
        return draw_game(request, table, now)
    return draw(request, table, now, "table/not-playing.html")


@require_POST
@at_table
def call(request: Request, table: Table) -> HttpResponse:
    return answer(request, table, lambda: call_organizer(table, "stop" not in request.POST))
