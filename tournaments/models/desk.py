"""What the desk did lately. None of it is part of the club's books, and it is kept for a day."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from tournaments.models.nights import Night

KEPT_FOR = timedelta(days=1)


class SentForm(models.Model):
    """A desk form that was acted on, with the answer that a repeat of it gets."""

    fingerprint = models.CharField(max_length=64, db_index=True)
    location = models.TextField()  # where it led
    messages = models.JSONField()  # each as its level, text and extra tags
    at = models.DateTimeField(default=timezone.now)


class Undo(models.Model):
    """What one of the desk's actions changed, so that one tap can put it all back."""

    night = models.ForeignKey(Night, models.CASCADE, null=True, blank=True, related_name="+")
    rows = models.JSONField()  # each as its model, id, and changed fields before and after
    sentence = models.TextField()  # what the desk was told
    location = models.TextField()  # the page that shows the result
    at = models.DateTimeField(default=timezone.now)
