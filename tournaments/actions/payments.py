"""Cash that changes hands at the desk. A payment is never deleted: Undo adds its reverse."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import F

from games.refusal import Refusal
from tournaments.actions.lock import lock_club, lock_night
from tournaments.calc.cash import Amount
from tournaments.models import Group, Night, Payment, Player, Stage, Visit
from tournaments.queries.ledger import unsettled_with
from tournaments.queries.money import night_books
from tournaments.queries.settling import Settling


@transaction.atomic
def tick_off(visit: Visit, shown: int, part: int | None = None) -> Payment | None:
    """Record that the amount on the night's list, or part of it, changed hands."""
    night = _lock_cash(visit.night)
    left = next((due.left for due in _settling(night).dues if due.account.visit == visit.pk), 0)
    return _pay(visit.player, night.group, night, Amount(left, night.currency), shown, part)


@transaction.atomic
def settle(player: Player, group: Group, shown: Amount, part: int | None = None) -> Payment | None:
    """As `tick_off`, for all that is outstanding in this group. It goes on their latest night."""
    _lock_ledger()
    night = group.nights.filter(visits__player=player, currency=shown.currency).first()
    amounts = {each.amount.currency: each.amount for each in unsettled_with(player, group)}
    left = amounts.get(shown.currency, Amount(0, shown.currency))
    return _pay(player, group, night and _lock_cash(night), left, shown.cents, part)


@transaction.atomic
def tick_off_everyone(night: Night, shown: int) -> None:
    """`shown` is the turnover of the amounts on the desk's screen."""
    settling = _settling(_lock_cash(night))
    if settling.waiting and settling.turnover != shown:
        raise Refusal("The amounts have just changed. Please check them again.")
    _pay_each(settling.night, {due.account.totals.player: due.left for due in settling.waiting})


@transaction.atomic
def tick_off_prizes(night: Night) -> None:
    """With coins on the table, put the prizes on the ledger as handed out.

    If a correction then moves one, it shows who pays back and who collects.
    """
    settling = _settling(_lock_cash(night))
    if settling.prizes_to_tick_off:
        Night.objects.filter(pk=night.pk).update(prizes_at_desk=True)
        accounts = settling.books.accounts
        _pay_each(settling.night, {each.totals.player: each.prize for each in accounts})


@transaction.atomic
def reverse_payments(payments: Iterable[Payment]) -> None:
    """Any that has been reversed already is left alone."""
    _lock_ledger()
    standing = list(Payment.objects.standing().filter(pk__in=[each.pk for each in payments]))
    Night.objects.filter(payments__in=standing).update(version=F("version") + 1)
    Payment.objects.bulk_create(
        Payment(
            player_id=each.player_id,
            group_id=each.group_id,
            night_id=each.night_id,
            cents=-each.cents,
            currency=each.currency,
            reverses=each,
        )
        for each in standing
    )


def _pay(
    player: Player, group: Group, night: Night | None, left: Amount, shown: int, part: int | None
) -> Payment | None:
    if not left.cents:
        return None
    if left.cents != shown:
        raise Refusal(f"The amount for {player} has just changed. Please check it again.")
    size = abs(left.cents) if part is None else part
    if not 0 < size <= abs(left.cents):
        raise Refusal(f"Type an amount from {Amount(1, left.currency)} to {abs(left)}.")
    cents = size if left.cents > 0 else -size
    return group.payments.create(player=player, night=night, cents=cents, currency=left.currency)


def _pay_each(night: Night, amounts: dict[int, int]) -> None:
    Payment.objects.bulk_create(
        Payment(
            player_id=player, group=night.group, night=night, cents=cents, currency=night.currency
        )
        for player, cents in amounts.items()
        if cents
    )


def _settling(night: Night) -> Settling:
    return Settling(night_books(night))


def _lock_ledger() -> None:
    """A debt can be settled from any night, so all payments take turns. Open nights refresh."""
    lock_club()
    Night.objects.exclude(stage=Stage.CLOSED).update(version=F("version") + 1)


def _lock_cash(night: Night) -> Night:
    _lock_ledger()
    return lock_night(night, closed_too=True)
