"""Changing the room from the desk. If a table's game isn't known, the same form waits for it."""

from collections.abc import Callable
from random import Random
from secrets import token_hex
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from tournaments.actions import reseat as room
from tournaments.actions.reseat import Answers, WhichGame
from tournaments.forms.posts import ASKED
from tournaments.forms.which_game import WhichGameForm, released_answers
from tournaments.models import Night
from tournaments.queries.positions import likely_positions

T = TypeVar("T")
SEED = f"{ASKED}seed"


def reseat(request: HttpRequest, night: Night | None, change: Callable[[], T]) -> T:
    """Make a change to seats, games, rules or stakes. `night` is None if none is being played."""
    if night is None or night.closed:
        return change()
    if "seen" not in request.POST:
        return room.reseat(night, change, released_answers(night, request.POST), ask=False)
    return room.reseat(night, change, read_answers(request, night))


def read_answers(request: HttpRequest, night: Night) -> Answers:
    form = WhichGameForm.sent(night, request.POST)
    if not form.is_valid():
        raise WhichGame(night, form.tables)
    return form.answers()


def chance(request: HttpRequest) -> Random:
    """For a draw. It is seeded so that the draw that the desk is asked about is the one made."""
    return Random(_seed(request))


def _seed(request: HttpRequest) -> str:
    return str(vars(request).setdefault(SEED, request.POST.get(SEED) or token_hex()))


class AskWhichGame(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, WhichGame):
            return None
        form = WhichGameForm.sent(error.night, request.POST)
        if form.is_valid():  # so far as it went
            likely = likely_positions(error.night)
            form = WhichGameForm({table: likely[table] for table in error.tables})
        given = dict(request.POST.lists()) | {SEED: [_seed(request)]}
        kept = [(name, given[name]) for name in given if name not in form.fields]
        context = {"night": error.night, "step": "play", "which_game": form, "given": kept}
        return render(request, "desk/which-game.html", context)
