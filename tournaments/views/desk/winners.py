"""Who played a game on a paper sheet, and who won it."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from games.refusal import Refusal
from tournaments.actions import paper
from tournaments.actions.log import Stale
from tournaments.actions.previews import money_changes
from tournaments.actions.rounds import find_replay
from tournaments.actions.undo import rows_of
from tournaments.calc.names import by_name
from tournaments.forms.entries.common import WinnerForm
from tournaments.forms.paper import WinnersForm
from tournaments.forms.posts import blank_post, read_post
from tournaments.forms.seating import read_number
from tournaments.models import Game, Presence, Stage, Table, Undo
from tournaments.queries.games import Replay, load_replay, replay_at
from tournaments.queries.history import differences, saved
from tournaments.queries.paper import candidates
from tournaments.queries.setups import final_is_next
from tournaments.views.access import Request, desk, go_to
from tournaments.views.desk.tables import (
    back_to_closing,
    find_table,
    games_at,
    history_page,
    render_preview,
    render_table_page,
)
from tournaments.views.money.confirming import confirm
from tournaments.views.undo import offer_undo


@desk
def enter(request: Request, night_id: int, number: int) -> HttpResponse:
    """The table's first game that has no winner, or else a new one."""
    table = find_table(night_id, number)
    sent = _game_at(table, request.POST.get("game", ""))
    game = table.games.filter(ending="").first()
    replay = sent or (load_replay(table.night, game) if game else None)
    offered = candidates(table, replay, like=_game_at(table, request.GET.get("like", "")))
    form = WinnersForm(offered, replay, _ticks(request))
    if request.method == "POST":
        try:
            if "rounds" in request.POST:
                return _begin_rounds(request, table, form)
            entered, done, said = _save(request, table, form)
        except Refusal as refusal:
            return _refused(request, table, replay, form, refusal)
        # Whoever came or went while a game was running does so for the game after it.
        like = {} if sent else {"like": entered.game.key}
        next_game = reverse("winners", args=[night_id, number], query=like)
        return offer_undo(request, done, said, back_to_closing(request, table) or next_game)
    return _show(request, table, replay, form)


@desk
def change(request: Request, night_id: int, number: int, key: str) -> HttpResponse:
    """A chosen game. If it has a winner already, the change is shown before it is made."""
    table = find_table(night_id, number)
    replay = find_replay(table, key)
    if replay.game.ending and not replay.winner_only and request.method != "POST":
        return redirect(history_page(table, replay))
    form = WinnersForm(candidates(table, replay), replay, _ticks(request), correcting=True)
    if request.method == "POST" and "back" not in request.POST:
        try:
            if "rounds" in request.POST:
                return _begin_rounds(request, table, form)
            if replay.game.ending and "confirm" not in request.POST:
                return _preview(request, table, replay, form)
            _, done, said = _save(request, table, form)
        except Refusal as refusal:
            return _refused(request, table, replay, form.again(), refusal)
        page = back_to_closing(request, table) or history_page(table, replay)
        return offer_undo(request, done, said, page)
    return _show(request, table, replay, form.again() if "back" in request.POST else form)


def _game_at(table: Table, key: str) -> Replay | None:
    return replay_at(table, key) if key.isalnum() else None


def _ticks(request: Request) -> QueryDict | None:
    return request.GET if request.htmx else request.POST or None


def _show(request: Request, table: Table, replay: Replay | None, form: WinnersForm) -> HttpResponse:
    """The page or, as the ticks change, its line about the pot."""
    if table.night.stage != Stage.PLAY and request.method != "POST":
        return go_to(request, "desk-table", table.night_id, table.number)
    each_pays = replay.start.rules.buy_in if replay else table.night.buy_in
    pot = {"form": form, "each_pays": each_pays, "pot": each_pays * form.players}
    if request.htmx:
        return render_table_page(request, "pot", table, replay, **pot)
    games, has_a_winner = games_at(table), replay and form.fixed and replay.state.ahead
    return render_table_page(
        request,
        "winners",
        table,
        replay,
        **pot,
        post=blank_post(replay),
        later_place=WinnerForm(replay.state) if replay and has_a_winner else None,
        games=[(each, told) for each, told in games if each.game.over],
        asked=replay.game if replay else Game(number=len(games) + 1, final=final_is_next(table)),
        round_word=(replay.game.kind if replay else table.kind).round_word,
    )


def _refused(
    request: Request, table: Table, replay: Replay | None, form: WinnersForm, refusal: Refusal
) -> HttpResponse:
    if isinstance(refusal, Stale):
        messages.error(request, f"{refusal} Nothing was entered.")
        return redirect("desk-table", table.night_id, table.number)
    messages.error(request, str(refusal))
    return _show(request, table, replay, form)


def _sheet(request: Request, form: WinnersForm) -> paper.Sheet:
    number = read_number(request.POST.get("number"))
    return paper.Sheet(form.chosen("played"), form.chosen("winners"), number)


def _save(request: Request, table: Table, form: WinnersForm) -> tuple[Replay, Undo, str]:
    """The game as it is now, what would undo that, and what to tell the desk."""
    resting = table.visits.filter(presence=Presence.SITTING_OUT).select_related("player")
    before = set(resting.all())
    post = read_post(request.POST, request.device)
    save = partial(paper.enter_winners, table, post, _sheet(request, form))
    replay, done = confirm(request, table.night, save, *rows_of(table.games.filter(key=post.game)))
    after = set(resting.all())
    told = [f"{each.player} sits out until you tick them again." for each in after - before]
    told += [f"{each.player} is playing again." for each in before - after]
    return replay, done, "\n".join([saved(replay), *by_name(told)])


def _preview(request: Request, table: Table, replay: Replay, form: WinnersForm) -> HttpResponse:
    post = read_post(request.POST, request.device)
    sheet = _sheet(request, form)
    after = paper.preview_winners(table, post, sheet)
    if not any(row.changes for row in differences(replay, after)):
        raise Refusal("That is what it says already. Tap what really happened.")
    effects = money_changes(table.night, partial(paper.enter_winners, table, post, sheet))
    told = "Change who played or won."
    return render_preview(request, table, replay, after, told, effects=effects)


def _begin_rounds(request: Request, table: Table, form: WinnersForm) -> HttpResponse:
    replay = paper.begin_game(table, read_post(request.POST, request.device), _sheet(request, form))
    return redirect("paper-rounds", table.night_id, table.number, replay.game.key)
