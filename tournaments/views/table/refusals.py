"""What a table is shown when its post was not recorded."""

from django.http import HttpResponse, QueryDict

from games.refusal import Refusal
from tournaments.actions.log import Stale
from tournaments.actions.rounds import Doubled
from tournaments.forms.entries import form_for
from tournaments.forms.entries.base import Question
from tournaments.models import Table
from tournaments.queries.games import Replay, latest_replay
from tournaments.views.access import Request
from tournaments.views.table.screen import SAVED, render_game, render_screen

NOT_THE_HOSTS = ("csrfmiddlewaretoken", "game", "key", "after")


def render_refusal(
    request: Request, table: Table, refusal: Refusal, sent: QueryDict
) -> HttpResponse:
    replay = latest_replay(table)
    if isinstance(refusal, Doubled):
        response = _render_doubled(request, table, replay, refusal, sent)
    else:
        response = _render_form_again(request, table, replay, refusal, sent)
    response[SAVED] = "no"
    return response


def _render_doubled(
    request: Request, table: Table, replay: Replay | None, doubled: Doubled, sent: QueryDict
) -> HttpResponse:
    if not (doubled.could_be_new and replay):
        return render_game(request, table, replay, remark=f"{doubled} It counts once.")
    fields = [
        (n, value) for n, values in sent.lists() if n not in NOT_THE_HOSTS for value in values
    ]
    new = "game" if sent.get("kind") == "winner" else replay.state.round_word
    context = {"doubled": doubled, "fields": fields, "undoing": "kind" not in sent, "new": new}
    return render_screen(request, table, replay, "table/doubled.html", **context)


def _render_form_again(
    request: Request, table: Table, replay: Replay | None, refusal: Refusal, sent: QueryDict
) -> HttpResponse:
    """From a screen that was behind, only what took many taps comes back filled in."""
    kind = form_for(replay.state, sent.get("kind")) if replay else None
    stale = isinstance(refusal, Stale)
    form = kind(replay.state, sent) if replay and kind and (kind.many_taps or not stale) else None
    if isinstance(refusal, Question):
        return render_game(request, table, replay, form, question=refusal)
    sentence = _stale_message(replay, refusal) if stale else refusal
    return render_game(request, table, replay, form, refusal=sentence)


def _stale_message(replay: Replay | None, reason: Refusal) -> str:
    if replay and (news := replay.state.news):
        return f"Not recorded. {reason} The last thing recorded: {news.sentence}"
    return f"Not recorded. {reason}"
