"""Settling an argument: the rule card, and who loses with these cards. Neither writes anything."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.refusal import Refusal
from tournaments.forms.entries import forms_now
from tournaments.forms.entries.cards import CardsForm, JudgedCardsForm
from tournaments.models import Table
from tournaments.queries.games import latest
from tournaments.views.access import Request
from tournaments.views.table.screen import at_table, draw, draw_game

MOVED_ON = "The game changed while you were checking the cards. This is how things stand now."


@require_safe
@at_table
def rules(request: Request, table: Table) -> HttpResponse:
    """A running game keeps the rules it began with. Between games, they are the next one's."""
    now = latest(table)
    if now and not now.game.over:
        clauses = now.state.rule_card(now.state.rules, now.state.words)
    else:
        house = table.kind.rules_type.read(request.club.rules(table.game, table.night))
        now, clauses = None, table.kind.rule_card(house, table.night.words())
    return draw(request, table, now, "table/rules.html", clauses=clauses)


@require_safe
@at_table
def check_cards(request: Request, table: Table) -> HttpResponse:
    now, sent = latest(table), request.GET
    moment = f"{now.game.key}.{now.last_key}" if now else ""
    if sent.get("at", moment) != moment:
        return draw_game(request, table, now, refusal=MOVED_ON)
    if now is None or CardsForm not in forms_now(now.state):
        return draw_game(request, table, now)
    refusal = None
    if "at" in sent and "change" not in sent:
        try:
            judged = JudgedCardsForm(now.state, sent)
            return draw_game(request, table, now, judged, verdict=judged.verdict())
        except Refusal as why:
            refusal = why
    form = CardsForm(now.state, sent or None)
    return draw(request, table, now, "table/referee.html", form=form, at=moment, refusal=refusal)
