"""Making a change whose preview may have asked whether the prizes were handed out."""

from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.http import HttpRequest

from tournaments.actions.payments import tick_off_prizes
from tournaments.models import Night

T = TypeVar("T")


@transaction.atomic
def confirm(request: HttpRequest, night: Night, change: Callable[[], T]) -> T:
    """Prizes that were handed out go on the ledger first, before the change can move them."""
    if request.POST.get("prizes") == "out":
        tick_off_prizes(night)
    return change()
