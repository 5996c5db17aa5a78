"""The Undo button beside the sentence that says what the desk has just done."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions import undo as undoing
from tournaments.actions.corrections import NeedsCorrection
from tournaments.actions.snapshots import RowChange
from tournaments.models import Night, SentForm, Undo
from tournaments.views.access import Request, desk
from tournaments.views.which_game import reseat

T = TypeVar("T")


def undoably(
    request: Request, night: Night | None, change: Callable[[], T], *others: QuerySet[Any]
) -> tuple[T, Undo]:
    """`reseat`, and what would undo it. `others` are any rows outside the night that it changes."""
    return undoing.undoable(lambda: reseat(request, night, change), night, others)


def offer_undo(request: Request, done: Undo, sentence: str, to: str, *args: object) -> HttpResponse:
    """Say what was done, and go `to` the page that shows it. Undo comes back there too."""
    response = redirect(to, *args)
    say_with_undo(request, done, sentence, response.url)
    return response


def say_with_undo(request: Request, done: Undo, sentence: str, location: str) -> None:
    kept = keep_undo(done, sentence, location)
    button = reverse("undo-action", args=[kept]) if kept else ""
    messages.success(request, sentence, extra_tags=button)


def keep_undo(done: Undo, sentence: str, location: str) -> int:
    """Its id, or 0 if nothing changed."""
    if not done.rows:
        return 0
    done.sentence, done.location = sentence, location
    done.save()
    return done.pk


@require_POST
@desk
def undo(request: Request, undo_id: int) -> HttpResponse:
    done = Undo.objects.filter(pk=undo_id).first()
    if done is None:
        raise Refusal("That has been undone already, or was done too long ago.")
    try:
        undoing.undo(done)
    except NeedsCorrection as refusal:
        context = {"done": done, "why": refusal, "game": refusal.game}
        rows = [RowChange(*row) for row in done.rows]
        context["reseated"] = any(each.reseats for each in rows)
        context["in_settings"] = any(each.model in ("Club", "Group") for each in rows)
        return render(request, "desk/cannot-undo.html", context)
    # The form that offered this Undo can now be sent again.
    SentForm.objects.filter(messages__icontains=request.path).delete()
    messages.success(request, "That is undone, and everything is as it was.")
    return redirect(done.location)
