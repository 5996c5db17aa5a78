from django.db import models
from django.db.models import Q
from django.utils import timezone

from tournaments.models.nights import Night, Visit


class Payment(models.Model):
    """Cash that changed hands at the desk: positive to the player, negative from them."""

    visit = models.ForeignKey(Visit, models.CASCADE, related_name="payments")
    cents = models.IntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.CheckConstraint(condition=~Q(cents=0), name="payment_is_something")]


class Award(models.Model):
    """A prize in words: "Door prize: fruit basket"."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="awards")
    visit = models.ForeignKey(Visit, models.SET_NULL, null=True, blank=True, related_name="awards")
    text = models.CharField(max_length=200)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.text} — {self.visit.player}" if self.visit else self.text
