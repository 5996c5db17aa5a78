"""Settling an argument: the rule card, and who loses with these cards. Neither writes anything."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.display import Clause
from games.refusal import Refusal
from tournaments.forms.entries import forms_now
from tournaments.forms.entries.cards import CardsForm, JudgedCardsForm
from tournaments.models import Table
from tournaments.queries.games import Replay, latest_replay
from tournaments.views.access import Request
from tournaments.views.table.screen import at_table, render_game, render_screen

MOVED_ON = "The game changed while you were checking the cards. This is how things stand now."


@require_safe
@at_table
def rules(request: Request, table: Table) -> HttpResponse:
    """A running game keeps the rules it began with. Between games, they are the next one's."""
    replay = latest_replay(table)
    if drive := table.night.drive:
        clauses = table.kind.rule_card(table.kind.rules_type.read(drive.rules), table.night.words())
        clauses += [Clause("Moving", drive.movement_rule), Clause("Sitting out", drive.bye_rule)]
    elif replay and not replay.game.over:
        clauses = replay.state.rule_card(replay.state.rules, replay.state.words)
    else:
        house = table.kind.rules_type.read(table.night.group.rules(table.game, table.night))
        replay, clauses = None, table.kind.rule_card(house, table.night.words())
    return render_screen(request, table, replay, "table/rules.html", clauses=clauses)


@require_safe
@at_table
def check_cards(request: Request, table: Table) -> HttpResponse:
    replay, sent = latest_replay(table), request.GET
    if "at" in sent and sent["at"] != _moment(replay):
        return render_game(request, table, replay, refusal=MOVED_ON)
    if replay is None or CardsForm not in forms_now(replay.state):
        return render_game(request, table, replay)
    judging = "at" in sent and "change" not in sent
    return (_judge_cards if judging else _ask_for_cards)(request, table, replay)


def _moment(replay: Replay | None) -> str:
    return f"{replay.game.key}.{replay.last_key}" if replay else ""


def _judge_cards(request: Request, table: Table, replay: Replay) -> HttpResponse:
    try:
        judged = JudgedCardsForm(replay.state, request.GET)
        return render_game(request, table, replay, judged, verdict=judged.verdict())
    except Refusal as refusal:
        return _ask_for_cards(request, table, replay, refusal)


def _ask_for_cards(
    request: Request, table: Table, replay: Replay, refusal: Refusal | None = None
) -> HttpResponse:
    form, at = CardsForm(replay.state, request.GET or None), _moment(replay)
    context = {"form": form, "at": at, "refusal": refusal}
    return render_screen(request, table, replay, "table/referee.html", **context)
