"""Each person's business at the desk on one night, with what earlier nights left unsettled."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import F, Max, Q

from tournaments.models import Money, Night, Visit
from tournaments.queries.ledger import Cents, balances, desk_was_ever_used, visits_to
from tournaments.queries.money import Account, Books


@dataclass(frozen=True)
class Due:
    """In the night's currency. Positive amounts are the desk's to hand over."""

    account: Account
    tonight: int
    carried: int
    # What is unsettled up to their latest payment, if that was on a later night.
    since: int | None
    last_payment: int | None  # the id of this night's latest that stands
    just_undone: bool  # the latest thing done on this night was to undo a payment

    @property
    def whole(self) -> int:
        return self.tonight + self.carried

    @property
    def left_on_the_night(self) -> int:
        return self.whole - self.account.paid

    @property
    def left(self) -> int:
        """What to settle now. A night that was settled stays so, whatever came after it."""
        settled = not self.left_on_the_night and bool(self.last_payment or not self.tonight)
        return self.left_on_the_night if self.since is None or settled else self.since

    @property
    def to_undo(self) -> int | None:
        """Nothing straight after an undo, so that a second tap can't take another payment."""
        return None if self.just_undone else self.last_payment

    @property
    def collects(self) -> int:
        return max(self.left, 0)

    @property
    def pays(self) -> int:
        return max(-self.left, 0)


def dues(books: Books) -> list[Due]:
    """Everyone with something to pay or collect, or who has been ticked off, by name."""
    if not desk_was_ever_used():
        return []
    night = books.night
    carried, since = _carried_to(night), _left_at_a_later_payment(night)
    latest, latest_standing = (
        dict(rows.values_list("player").order_by().annotate(Max("pk")))
        for rows in (night.payments.all(), night.payments.standing())
    )
    everyone = []
    for account in books.accounts:
        player = account.totals.player
        purse, last = (player, night.currency), latest_standing.get(player)
        amounts = _at_the_desk(night, account), carried[purse], since.get(purse)
        everyone.append(Due(account, *amounts, last, last != latest.get(player)))
    return [due for due in everyone if due.whole or due.left or due.last_payment]


def _at_the_desk(night: Night, account: Account) -> int:
    if night.money == Money.DESK:
        return account.net
    return account.prize if night.prizes_at_desk else 0


def _before(night: Night) -> Q:
    """A filter on dated payments."""
    return Q(day__lt=night.date) | Q(day=night.date) & (Q(night__lt=night.pk) | Q(night=None))


def _carried_to(night: Night) -> Cents:
    here = Q(player__in=night.visits.values("player"))
    before = Q(date__lt=night.date) | Q(date=night.date, pk__lt=night.pk)
    return balances(
        Visit.objects.filter(here, night__in=night.group.nights.filter(before)),
        night.group.payments.dated().filter(here, _before(night)),
    )


def _left_at_a_later_payment(night: Night) -> Cents:
    """For each player who has paid or collected since. Usually that left nothing."""
    here = Q(player__in=night.visits.values("player"), currency=night.currency)
    payments = night.group.payments.filter(here)
    later = payments.standing().dated().exclude(_before(night) | Q(night=night))
    # In the books' order, so that each player is left with their latest.
    rows = later.order_by(F("day"), F("night").asc(nulls_first=True))
    latest = {row[0]: row[1:] for row in rows.values_list("player", F("day"), "night")}
    if not latest:
        return Counter()
    up_to = Q()
    for day, its_night in set(latest.values()):
        players = [player for player, at in latest.items() if at == (day, its_night)]
        by_then = Q(night__date__lt=day) | Q(night__date=day, night__lte=its_night or 0)
        up_to |= Q(by_then, player__in=players)
    left = balances(visits_to(night.group).filter(up_to), payments.filter(player__in=latest))
    return Counter({(player, night.currency): left[player, night.currency] for player in latest})
