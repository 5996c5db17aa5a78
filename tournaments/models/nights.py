from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.catalogue import EVERY_GAME, POINTS
from games.state import AnyState
from tournaments.calc.drives.places import Card, Place
from tournaments.models.club import Group, HoldsDrive, Stakes
from tournaments.models.players import Player

WALK_TO_A_TABLE = timedelta(minutes=2)


class Stage(models.TextChoices):
    CHECK_IN = "check-in"
    PLAY = "play"
    CLOSED = "closed"


class OnTv(models.TextChoices):
    SEATS = "seats"
    FINAL = "final"


class Night(Stakes, HoldsDrive):
    group = models.ForeignKey(Group, models.CASCADE, related_name="nights")
    date = models.DateField(db_index=True)
    game = models.CharField(max_length=30)  # the usual one; a table may play another
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.CHECK_IN)
    # Tablets and the board follow the live night. An older one may be open too, for correction.
    live = models.BooleanField(default=False)
    real_tiles = models.BooleanField(default=False)
    moved_by_hand = models.BooleanField(default=False)  # so Start play asks before evening out
    # With coins on the table: the prizes were handed out, and have been on the ledger since.
    prizes_at_desk = models.BooleanField(default=False)
    # As release 1.0.0 ranked: the final is one more game, and the tie-break takes every game.
    old_ranking = models.BooleanField(default=False)
    final_seated_at = models.DateTimeField(null=True, blank=True)
    seed = models.CharField(max_length=40, blank=True)  # of a drive's lots
    # New seats, which take the whole TV until people have sat down: see queries/spotlight.py.
    on_tv = models.CharField(max_length=10, choices=OnTv, blank=True)
    on_tv_since = models.DateTimeField(null=True, blank=True)
    last_game = models.BooleanField(default=False)
    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)  # the first closing
    corrected_at = models.DateTimeField(null=True, blank=True)  # the latest closing after that
    version = models.PositiveIntegerField(default=0)  # changes when every screen should refresh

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
        return self.drive.name if self.drive else EVERY_GAME[self.game].title


class Table(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    chairs = models.PositiveSmallIntegerField()
    game = models.CharField(max_length=30)  # what its next game will be
    in_use = models.BooleanField(default=True)  # the draw passes over a table that was put away
    new_draw = models.BooleanField(default=True)  # so the lowest seat deals its next game
    final = models.BooleanField(default=False)  # its next game is the night's final
    just_winners = models.BooleanField(null=True, blank=True)  # if not as its group does
    calling_since = models.DateTimeField(null=True, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)  # when the desk answered its call
    version = models.PositiveIntegerField(default=0)  # goes up when its own screen should refresh

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("night", "number", name="one_table_a_number")]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def kind(self) -> type[AnyState]:
        return EVERY_GAME[self.game]

    @property
    def game_title(self) -> str:
        return self.night.game_title if self.game == POINTS else EVERY_GAME[self.game].title

    def taps_just_winners(self) -> bool:
        chosen = self.night.group.just_winners if self.just_winners is None else self.just_winners
        return chosen and self.game != POINTS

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
    GONE = "gone"  # had gone home when the final was seated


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
    redrawing = models.BooleanField(default=False)  # handed in a real tile, to draw another

    # In a drive.
    places = models.JSONField(default=list, blank=True)  # see `card`
    new_card = models.BooleanField(default=False)  # the chart changed, so it must be printed again
    kept_seat = models.JSONField(null=True, blank=True)  # the fixed seat that `places` allow for
    partner = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    card_total = models.IntegerField(null=True, blank=True)  # typed in from their tally card
    card_count = models.PositiveIntegerField(null=True, blank=True)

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

    @property
    def card(self) -> Card:
        """Their tally card in a drive. It is empty until play starts."""
        return [place and Place(*place) for place in self.places]
