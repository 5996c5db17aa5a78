"""What every view of a table shares: finding it, and rendering its screen."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page

from games.entries import Winner
from tournaments.forms.entries import FORMS, forms_now
from tournaments.forms.entries.base import EntryForm
from tournaments.forms.posts import blank_post
from tournaments.models import GameStatus, LogLine, Role, Table
from tournaments.queries.devices import just_closed
from tournaments.queries.games import Replay, load_replay, previous_replay
from tournaments.queries.seats import changes_for, seats_of, table_players
from tournaments.queries.setups import next_rules
from tournaments.views.access import Request, allow, refuse
from tournaments.views.nights import unchanged
from tournaments.views.table.between import between_games
from tournaments.views.table.drive import between_drive_games
from tournaments.views.table.snapshot import about_device, about_table

Context = dict[str, Any]
NO_NIGHT = "none"
SAVED = "Cardnight-Saved"  # the header that lets the outbox forget a round
JUST_RECORDED = "cardnight-just-recorded"  # a cookie that lasts as long as a second tap may come


def at_table(
    view: Callable[Concatenate[Request, Table, ...], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give a view tonight's table of that number, if this is its tablet or a desk."""

    @allow(Role.DESK, Role.TABLE)
    @gzip_page
    @wraps(view)
    def checked(request: Request, number: int, **rest: Any) -> HttpResponse:
        device = request.device
        if device.role == Role.TABLE and device.table != number:
            return refuse(request, f"This tablet belongs to table {device.table}.")
        tonight = Table.objects.select_related("night__group").filter(night__live=True)
        if table := tonight.filter(number=number).first():
            return view(request, table, **rest)
        return unchanged(request, NO_NIGHT) or _render_closed(request, number)

    return checked


def _render_closed(request: Request, number: int) -> HttpResponse:
    """A round that comes too late stays on the tablet, unless it was saved in time after all."""
    context = {"number": number, "stamp": NO_NIGHT, "too_late": request.method == "POST"}
    context["just_closed"] = just_closed()
    context["snapshot"] = about_device(request, number) | {"stamp": NO_NIGHT}
    response = _render_in_frame(request, "table/closed.html", context)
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


def render_screen(
    request: Request, table: Table, replay: Replay | None, template: str, **extra: Any
) -> HttpResponse:
    """Render a template that extends `table/base.html`, as a page or as the script's fragment."""
    context = {"table": table, "number": table.number, "night": table.night, "replay": replay}
    context |= {"stamp": stamp_of(table), "post": blank_post(replay), "words": table.night.words()}
    if replay:
        seats = seats_of(replay)
        dealer = next((seat for seat in seats if seat.deals), None)
        context |= {"state": replay.state, "game": replay.game, "seats": seats, "dealer": dealer}
    context |= {"flags": _flags(table), "up_next": _up_next(table, replay)}
    snapshot = about_device(request, table.number) | about_table(table, replay)
    context["snapshot"] = snapshot | {"flags": context["flags"], "stamp": context["stamp"]}
    context["just_winners"] = snapshot["just_winners"]
    context["unscored"] = snapshot["just_winners"] and not (replay and replay.played)
    return _render_in_frame(request, template, context | extra)


def render_game(
    request: Request,
    table: Table,
    replay: Replay | None,
    form: EntryForm | None = None,
    **extra: Any,
) -> HttpResponse:
    """The table's main screen. A `form` that was refused comes back as it was filled in."""
    if table.night.drive and not (form or (replay and replay.game.status == GameStatus.DEALT)):
        context = between_drive_games(table) | (_undo_button(table, replay) if replay else {})
        return render_screen(request, table, replay, "table/drive.html", **context | extra)
    if replay is None or replay.game.over:
        context = between_games(table, replay) | extra
        if replay:
            context |= _undo_button(table, replay)
        return render_screen(request, table, replay, "table/between.html", **context)
    usual = usual_form(table, replay)
    if form and not isinstance(form, usual):
        return render_screen(request, table, replay, "table/entry.html", form=form, **extra)
    context = _undo_button(table, replay) | _seat_changes(table, replay) | extra
    context["check_dealer"] = replay.steps and FORMS[replay.steps[-1].entry.kind].skips_rounds
    if table.taps_just_winners():
        context["who_won"] = _who_won(replay)
    else:
        context["calls_dealer"] = (replay.steps or replay.undone) and not replay.state.one_deal
    form = form or usual.opening(replay.state, replay.undone)
    return render_screen(request, table, replay, "table/game.html", form=form, **context)


def usual_form(table: Table, replay: Replay) -> type[EntryForm]:
    return FORMS[Winner.kind] if table.taps_just_winners() else forms_now(replay.state)[0]


def _render_in_frame(request: Request, template: str, context: Context) -> HttpResponse:
    frame = "table/fragment.html" if request.htmx else "table/page.html"
    context |= {"frame": frame, "just_recorded": JUST_RECORDED in request.COOKIES}
    response = render(request, template, context)
    # Only a page from before an upgrade has htmx, which says where it is. A reload brings the
    # present scripts, which deliver its queue. A refusal that the host awaits is shown first.
    if request.htmx.current_url and ("waited" in request.POST or not context.get("refusal")):
        response["HX-Refresh"] = "true"
    return response


def _flags(table: Table) -> list[str]:
    flags = {
        "Last game": table.night.last_game,
        "Organizer called": table.calling_since,
        "Help is on the way": table.just_answered and not table.calling_since,
    }
    return [flag for flag, raised in flags.items() if raised]


def _who_won(replay: Replay) -> str:
    """The game before, whose end a table that taps just the winners goes straight past."""
    before = previous_replay(replay)
    state = before.state if before else None
    if not (state and state.outcome and state.outcome.winners):
        return ""
    who, paid = state.words.who(state.outcome.winners), sum(state.outcome.payouts.values())
    return f"{who} won {state.words.amount(paid)}." if paid else f"{who} won."


def _up_next(table: Table, replay: Replay | None) -> list[str]:
    """What will be different in the table's next game."""
    notes, plays_on = [], not table.night.last_game
    if replay and replay.game.slug != table.game and plays_on:
        notes.append(f"{table.game_title} is next")
    if table.final and not (replay and replay.game.final):
        notes.append("The final is next")
    elif replay and replay.game.status == GameStatus.DEALT and plays_on and _moving(replay):
        notes.append("Seats change after it")
    return notes


def _moving(replay: Replay) -> bool:
    table = replay.game.table_id
    return any((s.visit.table_id, s.visit.seat) != (table, s.seat) for s in replay.sittings)


def _undo_button(table: Table, replay: Replay) -> Context:
    """Undo reaches back into the game before, for as long as this one has nothing in it."""
    target = replay
    begun = table.night.drive and not replay.game.proposed  # by people from other tables
    if (
        not replay.steps
        and not begun
        and (before := table.games.filter(number__lt=replay.game.number).last())
    ):
        target = load_replay(table.night, before)
    if not target.steps or target.game.awaits_winner or (replay.game.over and target is not replay):
        return {}
    label = f"Undo end of game {target.game.number}"
    if target is replay and (news := replay.state.news):
        # Beside "Undone: ...", "Undo that" would seem to bring it back.
        label = "Undo one more" if replay.undone and not news.headed else news.undo
    return {"undo": label, "undo_post": blank_post(target)}


def _seat_changes(table: Table, replay: Replay) -> Context:
    if table.night.drive:
        return {}
    if not replay.game.proposed:
        return {"gone_home": [each.visit.player for each in replay.gone_home]}
    people = table_players(table, replay)
    changes = changes_for(replay, people)
    if table.game != replay.game.slug:
        changes.append(f"This table is to play {table.game_title}.")
    elif (stake := table.night.buy_in) != replay.start.rules.buy_in:
        changes.append(f"It is now {replay.start.words.price(stake)} each.")
    elif next_rules(table) != replay.game.rules:
        changes.append("The house rules have changed.")
    if table.final and not replay.game.final:
        changes.append("This table is to play the final.")
    if not all(each.here for each in people):
        return {"changes": changes, "not_dealt": "No, use the new seats"}
    joining = any(each.ready and not replay.slot_of(each.visit.pk) for each in people)
    return {
        "changes": changes,
        "not_dealt": "No, deal them in" if joining else "No, change it",
    }
