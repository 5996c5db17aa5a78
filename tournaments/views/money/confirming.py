"""Making a change whose preview may have asked whether the prizes were handed out."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from tournaments.actions.payments import tick_off_prizes
from tournaments.actions.undo import undoable
from tournaments.models import Night, Undo

T = TypeVar("T")


@transaction.atomic
def confirm(
    request: HttpRequest, night: Night, change: Callable[[], T], *others: QuerySet[Any]
) -> tuple[T, Undo]:
    """Prizes that were handed out go on the ledger first, before the change can move them.

    That cash has changed hands, so it stays there if the change is undone.
    """
    if request.POST.get("prizes") == "out":
        tick_off_prizes(night)
    return undoable(change, night, others)
