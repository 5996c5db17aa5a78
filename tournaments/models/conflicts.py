from django.db import models
from django.utils import timezone

from tournaments.models.nights import Table


class ConflictQuerySet(models.QuerySet["Conflict"]):
    def unsettled(self) -> "ConflictQuerySet":
        return self.exclude(outbox="")


class Conflict(models.Model):
    """A tablet's outbox that doesn't follow on from the laptop's games, kept for the organizer."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="conflicts")
    key = models.CharField(max_length=40)  # the outbox's
    device = models.CharField(max_length=40)  # its name
    at = models.DateTimeField(default=timezone.now)
    outbox = models.TextField(blank=True)  # as it was last sent, until it is settled
    taps = models.PositiveIntegerField(default=0)  # in that outbox
    settled_taps = models.PositiveIntegerField(default=0)  # so that a resend changes nothing

    objects = ConflictQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("table", "key", name="one_conflict_an_outbox")]
