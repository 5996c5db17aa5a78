import secrets

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.catalogue import EVERY_GAME
from games.outcome import Ending
from games.state import AnyState
from tournaments.models.nights import Table, Visit


def random_key() -> str:
    return secrets.token_hex(12)


class GameStatus(models.TextChoices):
    """As it is in the room, so far as the laptop has heard. Only actions/status.py changes it."""

    PROPOSED = "proposed"
    DEALT = "dealt"
    ENDED = "ended"


class GameQuerySet(models.QuerySet["Game"]):
    def shown(self) -> "GameQuerySet":
        """Not a proposed game that outlasts its night only in case a tablet has rounds for it."""
        closed = Q(table__night__live=False, table__night__closed_at__isnull=False)
        return self.exclude(closed, status=GameStatus.PROPOSED)

    def unfinished(self) -> "GameQuerySet":
        """Dealt, and with no outcome yet."""
        return self.filter(ending="").exclude(status=GameStatus.PROPOSED)


class Game(models.Model):
    """Who deals and who holds what is never stored: it comes from replaying the log."""

    key = models.CharField(max_length=40, unique=True, default=random_key)
    table = models.ForeignKey(Table, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    slug = models.CharField(max_length=30)
    rules = models.JSONField()
    first_dealer = models.PositiveSmallIntegerField()  # a slot
    final = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=GameStatus, default=GameStatus.PROPOSED)
    skipped = models.JSONField(default=list, blank=True)  # visits who sit out just this game

    # The outcome, stored once it is known. The rest of it is on the sittings.
    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(
        max_length=12, blank=True, choices=[(e.value, e.value) for e in Ending]
    )
    rounds = models.PositiveSmallIntegerField(default=0)
    centre = models.PositiveIntegerField(default=0)
    last_dealer = models.PositiveSmallIntegerField(null=True, blank=True)  # a slot
    # In a drive, the side that moved as winners. People have moved, so a correction leaves it.
    moving_side = models.PositiveSmallIntegerField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("table", "number", name="one_game_a_number"),
            models.UniqueConstraint(
                "table", condition=~Q(status=GameStatus.ENDED), name="one_game_at_a_time"
            ),
            models.CheckConstraint(
                condition=Q(ending="") | Q(status=GameStatus.ENDED), name="outcome_ends_a_game"
            ),
            models.CheckConstraint(
                condition=Q(ending="", ended_at=None) | (~Q(ending="") & Q(ended_at__isnull=False)),
                name="ending_has_a_time",
            ),
        ]

    def __str__(self) -> str:
        return self.name.capitalize()

    @property
    def kind(self) -> type[AnyState]:
        return EVERY_GAME[self.slug]

    @property
    def name(self) -> str:
        """For the middle of a sentence."""
        return "the final" if self.final else f"game {self.number}"

    @property
    def proposed(self) -> bool:
        return self.status == GameStatus.PROPOSED

    @property
    def over(self) -> bool:
        return self.status == GameStatus.ENDED

    @property
    def awaits_winner(self) -> bool:
        """Over in the room, with its outcome still on a sheet or a tablet."""
        return self.over and not self.ending


class SittingQuerySet(models.QuerySet["Sitting"]):
    def counted(self) -> "SittingQuerySet":
        """In games that ended and weren't cancelled: all that standings and money see."""
        return self.filter(place__isnull=False)


class Sitting(models.Model):
    """One person's part in one game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="sittings")
    visit = models.ForeignKey(Visit, models.RESTRICT, related_name="sittings", db_index=False)
    # The log calls players by slot, which stays put when a name or the seat order is corrected.
    slot = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    buy_in = models.PositiveIntegerField()

    place = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)
    payout = models.PositiveIntegerField(default=0)
    faced = models.PositiveSmallIntegerField(default=0)  # opponents
    beaten = models.PositiveSmallIntegerField(default=0)  # in halves: 2 each below, 1 each tied
    tallies = models.JSONField(default=dict, blank=True)

    objects = SittingQuerySet.as_manager()

    class Meta:
        ordering = ["seat"]
        # Holds all that standings add up, so that ten years of them are read from the index alone.
        indexes = [
            models.Index(
                fields=["visit", "place", "won", "beaten", "faced", "buy_in", "payout"],
                name="sitting_results",
            )
        ]
        constraints = [
            models.UniqueConstraint("game", "slot", name="one_sitting_a_slot"),
            models.UniqueConstraint("game", "seat", name="one_sitting_a_seat"),
            models.UniqueConstraint("game", "visit", name="one_sitting_a_person"),
            models.CheckConstraint(
                condition=Q(won=False) | Q(place__isnull=False, place=1), name="winners_are_first"
            ),
        ]


class Verb(models.TextChoices):
    ADD = "add"
    VOID = "void"
    REPLACE = "replace"
    INSERT = "insert"  # before its target
    RESEAT = "reseat"  # changes no entry; its `entry` lists the slots in their new order


class LogLine(models.Model):
    """One row of a game's log, which only grows."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=40, default=random_key)  # the sender's, so a resend is known
    verb = models.CharField(max_length=10, choices=Verb, default=Verb.ADD)
    target = models.PositiveIntegerField(null=True, blank=True)  # an earlier line's number
    entry = models.JSONField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)
    device = models.CharField(max_length=40)  # its name, which outlasts its pairing

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("game", "number", name="one_line_a_number"),
            models.UniqueConstraint("game", "key", name="one_line_a_key"),
        ]
