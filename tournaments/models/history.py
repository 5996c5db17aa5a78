from django.db import models


class Revision(models.Model):
    """A state that the club was in when it was backed up. See backups/history.py."""

    key = models.CharField(max_length=40, unique=True)
    fingerprint = models.CharField(max_length=40)  # of the club's rows

    class Meta:
        ordering = ["id"]
