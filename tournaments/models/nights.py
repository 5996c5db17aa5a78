from datetime import timedelta

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.catalogue import GAMES
from games.state import AnyState
from tournaments.models.club import Stakes
from tournaments.models.players import Player

WALK_TO_A_TABLE = timedelta(minutes=2)


class Stage(models.TextChoices):
    CHECK_IN = "check-in"
    PLAY = "play"
    CLOSED = "closed"


class Night(Stakes):
    date = models.DateField(db_index=True)
    game = models.CharField(max_length=30)  # the usual one; a table may play another
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.CHECK_IN)
    # Tablets and the board follow the live night. An older one may be open too, for correction.
    live = models.BooleanField(default=False)
    real_tiles = models.BooleanField(default=False)
    last_game = models.BooleanField(default=False)
    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)  # the first closing
    corrected_at = models.DateTimeField(null=True, blank=True)  # the latest closing after that
    version = models.PositiveIntegerField(default=0)  # changes when every screen should redraw

    class Meta:
        ordering = ["-date", "-id"]
        constraints = [
            models.UniqueConstraint("live", condition=Q(live=True), name="one_live_night"),
            models.CheckConstraint(
                condition=~Q(live=True, stage=Stage.CLOSED), name="closed_is_not_live"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.date:%A, %B} {self.date.day}, {self.date.year}"

    @property
    def closed(self) -> bool:
        return self.stage == Stage.CLOSED

    @property
    def game_title(self) -> str:
        return GAMES[self.game].title


class Table(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    chairs = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=30)  # what its next game will be
    in_use = models.BooleanField(default=True)  # the draw passes over a table that was put away
    new_draw = models.BooleanField(default=True)  # so the lowest seat deals its next game
    final = models.BooleanField(default=False)  # its next game is the night's final
    calling_since = models.DateTimeField(null=True, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)  # when the desk answered its call
    # The game that looked empty when the night was closed, in case a tablet has rounds for it.
    set_aside = models.JSONField(null=True, blank=True, encoder=DjangoJSONEncoder)
    version = models.PositiveIntegerField(default=0)  # goes up when its own screen should redraw

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("night", "number", name="one_table_a_number")]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def kind(self) -> type[AnyState]:
        return GAMES[self.game]

    @property
    def game_title(self) -> str:
        return GAMES[self.game].title

    @property
    def just_answered(self) -> bool:
        return bool(self.answered_at and timezone.now() - self.answered_at < WALK_TO_A_TABLE)


class Presence(models.TextChoices):
    PLAYING = "playing"
    SITTING_OUT = "sitting-out"  # keeps the seat
    HOME = "home"


class Finalist(models.TextChoices):
    BY_STANDING = "standing"
    BY_LOT = "lot"
    LOST_LOT = "lost-lot"


class Visit(models.Model):
    """One person at one night. The seat is where they play their next game."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="visits")
    player = models.ForeignKey(Player, models.PROTECT, related_name="visits")
    arrived_at = models.DateTimeField(default=timezone.now)
    presence = models.CharField(max_length=12, choices=Presence, default=Presence.PLAYING)
    table = models.ForeignKey(Table, models.RESTRICT, null=True, blank=True, related_name="visits")
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    finalist = models.CharField(max_length=10, choices=Finalist, blank=True)
    prize = models.PositiveIntegerField(default=0)  # stored when the night closes
    reseated_at = models.DateTimeField(null=True, blank=True)  # last moved, or came back to play

    class Meta:
        constraints = [
            models.UniqueConstraint("night", "player", name="one_visit_a_night"),
            models.UniqueConstraint("table", "seat", name="one_person_a_seat"),
            models.CheckConstraint(
                condition=Q(table=None, seat=None) | Q(table__isnull=False, seat__isnull=False),
                name="seat_has_a_table",
            ),
            models.CheckConstraint(
                condition=~Q(presence=Presence.HOME) | Q(table=None), name="home_holds_no_seat"
            ),
        ]
