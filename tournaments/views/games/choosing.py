"""Another game for one table, and splitting a table that is too big for it."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from games.refusal import Refusal
from tournaments.actions import table_games
from tournaments.models import Table
from tournaments.queries.games import latest_replay
from tournaments.queries.table_games import game_offers, likely_dealt
from tournaments.views.access import Request, desk
from tournaments.views.desk.tables import find_table
from tournaments.views.seating.plans import moves_in_words
from tournaments.views.table.play import answer
from tournaments.views.table.screen import at_table, render_screen
from tournaments.views.undo import offer_undo, undoably


@require_http_methods(["GET", "HEAD", "POST"])
@at_table
def at_tablet(request: Request, table: Table) -> HttpResponse:
    def choose() -> None:
        if not table.night.group.other_games:
            raise Refusal("Other games are switched off. Ask the organizer.")
        dealt = {"yes": True, "no": False}.get(request.POST.get("dealt", ""))
        table_games.choose_at_table(table, request.POST.get("slug", ""), dealt, request.device.name)

    if request.method == "POST":
        return answer(request, table, choose)
    replay, offers = latest_replay(table), game_offers(table)
    dealt = likely_dealt(replay) if replay else None
    return render_screen(request, table, replay, "table/games.html", offers=offers, dealt=dealt)


@require_http_methods(["GET", "HEAD", "POST"])
@desk
def at_desk(request: Request, night_id: int, number: int) -> HttpResponse:
    table = find_table(night_id, number)
    if request.method == "POST":
        choose = partial(table_games.choose_game, table, request.POST.get("slug", ""))
        table, done = undoably(request, table.night, choose)
        said = f"{table} plays {table.game_title}."
        if (last := table.games.last()) and last.slug != table.game:
            said = f"{table} plays {table.game_title} from its next deal."
        if any(offer.chosen and offer.tables > 1 for offer in game_offers(table)):
            return offer_undo(request, done, said, "table-game", night_id, number)  # to split it
        return offer_undo(request, done, said, "play", night_id)
    offers = game_offers(table)
    chosen = next(offer for offer in offers if offer.chosen)
    context = {"night": table.night, "step": "play", "table": table}
    return render(request, "desk/games/choose.html", context | {"offers": offers, "chosen": chosen})


@require_POST
@desk
def split(request: Request, night_id: int, number: int) -> HttpResponse:
    table = find_table(night_id, number)
    plan, done = undoably(request, table.night, partial(table_games.split_for_game, table))
    return offer_undo(request, done, f"{table} is split. {moves_in_words(plan)}", "play", night_id)
