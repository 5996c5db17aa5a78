from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce, TruncDate
from django.utils import timezone

from tournaments.calc.cash import Amount
from tournaments.models.club import Group
from tournaments.models.nights import Night, Visit
from tournaments.models.players import Player


class PaymentQuerySet(models.QuerySet["Payment"]):
    def standing(self) -> "PaymentQuerySet":
        """Without those that were undone, or their reverses."""
        return self.filter(reverses=None, reversal=None)

    def dated(self) -> "PaymentQuerySet":
        """With the `day` it has in the books: its night's or, if it has none, its own."""
        return self.annotate(day=Coalesce("night__date", TruncDate("at")))


class Payment(models.Model):
    """Cash that changed hands at the desk: positive to the player, negative from them."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="payments")
    group = models.ForeignKey(Group, models.PROTECT, related_name="payments")
    # The night that it settles. The cash stays on the books if that night is removed.
    night = models.ForeignKey(
        Night, models.SET_NULL, null=True, blank=True, related_name="payments"
    )
    cents = models.IntegerField()
    currency = models.CharField(max_length=10)
    at = models.DateTimeField(default=timezone.now)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )

    objects = PaymentQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.CheckConstraint(condition=~Q(cents=0), name="payment_is_something")]

    def __str__(self) -> str:
        if self.reverses_id:
            undone = "payment" if self.cents > 0 else "collection"
            return f"The {undone} of {abs(self.amount)} by {self.player} is undone."
        return f"{self.player} {'collected' if self.cents > 0 else 'paid'} {abs(self.amount)}."

    @property
    def amount(self) -> Amount:
        return Amount(self.cents, self.currency)


class Award(models.Model):
    """A prize in words: "Door prize: fruit basket"."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="awards")
    visit = models.ForeignKey(Visit, models.SET_NULL, null=True, blank=True, related_name="awards")
    text = models.CharField(max_length=200)
    drawn_at = models.DateTimeField(null=True, blank=True)  # for a door prize: the latest draw

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.text} — {self.visit.player}" if self.visit else self.text


class PassedOver(models.Model):
    """Someone who was drawn for a door prize but had left, so that it was drawn again."""

    award = models.ForeignKey(Award, models.CASCADE, related_name="passed_over")
    visit = models.ForeignKey(Visit, models.CASCADE, related_name="passed_over")

    class Meta:
        ordering = ["id"]
