import secrets
from datetime import timedelta

from django.db import models
from django.utils import timezone

from tournaments.models.nights import Night

HEARD_EVERY = timedelta(seconds=30)  # how often a device that is in touch has it written down
SILENT_AFTER = 3 * HEARD_EVERY
WINNERS_STAY = timedelta(hours=2)  # on the TV, after the night has closed


def random_token() -> str:
    return secrets.token_urlsafe(18)


class Role(models.TextChoices):
    DESK = "desk"
    TABLE = "table"
    BOARD = "board"
    PRACTICE = "practice"


class Device(models.Model):
    """A browser that has been paired. Revoking it deletes the row."""

    key = models.CharField(max_length=40, unique=True, default=random_token)
    role = models.CharField(max_length=10, choices=Role)
    table = models.PositiveSmallIntegerField(null=True, blank=True)  # a number, for any night
    name = models.CharField(max_length=40)
    # The pairing holds while this night is live. A desk and the club's own devices have none.
    night = models.ForeignKey(Night, models.CASCADE, null=True, blank=True, related_name="+")
    paired_at = models.DateTimeField(default=timezone.now)
    heard_at = models.DateTimeField(default=timezone.now)
    practice = models.JSONField(null=True, blank=True)  # its practice game, hidden cards and all

    def __str__(self) -> str:
        return self.name

    @property
    def silent(self) -> bool:
        return timezone.now() - self.heard_at > SILENT_AFTER

    @property
    def clubs_own(self) -> bool:
        return self.night_id is None and self.role in (Role.TABLE, Role.BOARD)


class Invitation(models.Model):
    """A link, and mostly an eight-digit code too, that gives a device its role."""

    token = models.CharField(max_length=40, unique=True, default=random_token)
    code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    role = models.CharField(max_length=10, choices=Role)
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    # It is good while its night is live or, for a desk, until it expires.
    night = models.ForeignKey(Night, models.CASCADE, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField(null=True, blank=True)

    @property
    def path(self) -> str:
        return f"/pair/{self.token}/"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}" if self.code else ""


class WrongCode(models.Model):
    """A failed guess at a pairing code, kept a short while so that guessing can be slowed."""

    address = models.CharField(max_length=45)
    at = models.DateTimeField(default=timezone.now, db_index=True)
