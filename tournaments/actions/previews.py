"""Seeing what a change would do, by making it and rolling it back."""

from collections.abc import Callable

from django.db import transaction

from tournaments.models import Night, Player
from tournaments.queries.effects import Effects, take_stock


@transaction.atomic
def money_changes(night: Night, change: Callable[[], object]) -> Effects:
    """Stores nothing. `change` must leave the caller's own objects as they are."""
    came = list(night.visits.values_list("player", flat=True))
    paid = night.payments.values_list("player", flat=True)
    players = Player.objects.filter(pk__in={*came, *paid})
    before = take_stock(night, players)
    change()
    effects = Effects(before, take_stock(night, players))
    transaction.set_rollback(True)
    return effects
