"""What is settled at the desk: a night played with chips, and what earlier ones left unpaid."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Exists, OuterRef, Q, QuerySet, Sum

from tournaments.calc.cash import cash_box, in_words
from tournaments.models import Money, Night, Payment, Sitting, Stage, Visit
from tournaments.queries.money import Account, Books, books_of


@dataclass(frozen=True)
class Due:
    """One person's business at the desk. Positive amounts are the desk's to hand over."""

    account: Account
    tonight: int
    carried: int
    # Once they have been ticked off on a later night, nothing more can be ticked off on this one.
    paid_later: bool
    cleared_later: bool  # and that covered this night as it now stands

    @property
    def whole(self) -> int:
        return self.tonight + self.carried

    @property
    def left(self) -> int:
        return self.whole - self.account.paid

    @property
    def collects(self) -> int:
        """What they have yet to collect or, once they are ticked off, what they did."""
        return max(self.left or self.whole, 0)

    @property
    def pays(self) -> int:
        return max(-(self.left or self.whole), 0)

    @property
    def changed(self) -> bool:
        """They were ticked off, and then a game or a correction altered the amount."""
        return self.unsettled and bool(self.account.paid)

    @property
    def unsettled(self) -> bool:
        return bool(self.left) and not self.cleared_later

    @property
    def waiting(self) -> bool:
        return bool(self.left) and not self.paid_later


def dues(books: Books) -> list[Due]:
    """Everyone with something to pay or collect, or who has been ticked off, by name."""
    night = books.night
    on_chips = night.money == Money.DESK
    if not (on_chips or (night.for_money and _desk_was_ever_used())):
        return []
    carried, later = _carried_to(night), _left_at_a_later_payment(night)
    everyone = (
        Due(each, each.net * on_chips, carried[player], player in later, later.get(player) == 0)
        for each in books.accounts
        for player in [each.totals.player]
    )
    return [due for due in everyone if due.whole or due.account.paid]


def balances(visits: QuerySet[Visit]) -> Counter[int]:
    """What these visits leave the desk owing each player. Negative if the player owes."""
    on_chips = visits.filter(night__money=Money.DESK)
    sittings = Sitting.objects.counted().filter(visit__in=on_chips).order_by()
    payments = Payment.objects.filter(visit__in=visits)
    owed = prizes_less_fees(on_chips)
    for rows in (
        sittings.values_list("visit__player").annotate(cents=Sum("payout") - Sum("buy_in")),
        payments.values_list("visit__player").annotate(back=-Sum("cents")),
    ):
        owed.update(dict(rows))
    return owed


def prizes_less_fees(visits: QuerySet[Visit]) -> Counter[int]:
    """By player, for visits to nights that were played for money."""
    closed = visits.filter(night__stage=Stage.CLOSED).values_list("player")
    owed = Counter(dict(closed.annotate(cents=Sum("prize") - Sum("night__door_fee"))))
    # An open night's prizes aren't stored yet.
    still_open = dict(visits.exclude(night__stage=Stage.CLOSED).values_list("id", "night"))
    for books in books_of(Night.objects.filter(pk__in=set(still_open.values()))):
        for account in books.accounts:
            if account.visit in still_open:
                owed[account.totals.player] += account.prize - account.door_fee
    return owed


def turnover(owing: list[Due]) -> int:
    """All that has yet to change hands, in either direction."""
    return sum(abs(due.left) for due in owing if due.waiting)


def cash_needed(books: Books, owing: list[Due]) -> list[str]:
    """The coins and notes that pay everyone who has yet to collect, before any cash comes in."""
    night = books.night
    amounts = [due.collects for due in owing if due.waiting]
    if night.money == Money.TABLE:
        amounts += [account.prize for account in books.accounts]
    return in_words(cash_box(amounts, night.currency, night.coin), night.currency)


def _desk_was_ever_used() -> bool:
    return Payment.objects.exists() or Night.objects.filter(money=Money.DESK).exists()


def _left_at_a_later_payment(night: Night) -> dict[int, int]:
    """For each player who has been ticked off since, what their last such night leaves unsettled.

    That is nothing, unless a night before it has been corrected or entered since.
    """
    later = Night.objects.filter(date__gte=night.date).exclude(date=night.date, pk__lte=night.pk)
    payments = Payment.objects.filter(visit__in=Visit.objects.filter(night__in=later))
    if not (players := set(payments.values_list("visit__player", flat=True))):
        return {}
    day = OuterRef("night__date")
    paid_since = Payment.objects.filter(
        Q(visit__night__date__gt=day)
        | Q(visit__night__date=day, visit__night__gte=OuterRef("night")),
        visit__player=OuterRef("player"),
    )
    left = balances(Visit.objects.filter(Exists(paid_since), player__in=players))
    return {player: left[player] for player in players}


def _carried_to(night: Night) -> Counter[int]:
    earlier = Night.objects.filter(Q(date__lt=night.date) | Q(date=night.date, pk__lt=night.pk))
    nights = list(earlier.order_by().values_list("id", "version", "stage"))
    closed = frozenset((pk, version) for pk, version, stage in nights if stage == Stage.CLOSED)
    try:
        carried = Counter(_closed_balances(closed))
    except _Changed:
        return balances(Visit.objects.filter(night__in=earlier))
    if still_open := [pk for pk, _, stage in nights if stage != Stage.CLOSED]:
        carried.update(balances(Visit.objects.filter(night__in=still_open)))
    return carried


class _Changed(Exception):
    """A night changed while it was being added up, so the sum must not be kept."""


@lru_cache(maxsize=4)
def _closed_balances(versions: frozenset[tuple[int, int]]) -> Counter[int]:
    """Years of nights are added up once. A closed night's id and version stand for its money."""
    nights = [pk for pk, _ in versions]
    owed = balances(Visit.objects.filter(night__in=nights))
    if versions != set(Night.objects.filter(pk__in=nights).values_list("id", "version")):
        raise _Changed
    return owed
