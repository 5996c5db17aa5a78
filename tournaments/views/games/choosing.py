"""Another game for one table, and splitting a table that is too big for it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.refusal import Refusal
from tournaments.actions import table_games
from tournaments.models import Table
from tournaments.queries.games import latest
from tournaments.queries.table_games import game_offers
from tournaments.views.access import Request, desk
from tournaments.views.desk.tables import find_table
from tournaments.views.seating.plans import moves_in_words
from tournaments.views.table.play import answer
from tournaments.views.table.screen import at_table, draw


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def at_tablet(request: Request, table: Table) -> HttpResponse:
    def choose() -> None:
        if not request.club.other_games:
            raise Refusal("Other games are switched off. Ask the organizer.")
        table_games.choose_game(table, request.POST.get("slug", ""))

    if request.method == "POST":
        return answer(request, table, choose)
    offers = game_offers(table, request.club)
    return draw(request, table, latest(table), "table/games.html", offers=offers)


@require_http_methods(["GET", "HEAD", "POST"])
@desk
def at_desk(request: Request, night_id: int, number: int) -> HttpResponse:
    table = find_table(night_id, number)
    if request.method == "POST":
        table = table_games.choose_game(table, request.POST.get("slug", ""))
        now = latest(table)
        when = " from its next game" if now and now.game.slug != table.game else ""
        messages.success(request, f"{table} plays {table.game_title}{when}.")
        if not any(offer.chosen and offer.tables > 1 for offer in game_offers(table, request.club)):
            return redirect("play", night_id)
        return redirect("table-game", night_id, number)  # which offers to split it
    offers = game_offers(table, request.club)
    chosen = next(offer for offer in offers if offer.chosen)
    context = {"night": table.night, "step": "play", "table": table}
    return render(request, "desk/games/choose.html", context | {"offers": offers, "chosen": chosen})


@require_POST
@desk
def split(request: Request, night_id: int, number: int) -> HttpResponse:
    plan = table_games.split_for_game(find_table(night_id, number))
    messages.success(request, f"Table {number} is split. {moves_in_words(plan)}")
    return redirect("play", night_id)
