from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from tournaments.calc.person import Person
from tournaments.models.club import Group


class Player(models.Model):
    name = models.CharField(max_length=100)
    goes_by = models.CharField(max_length=30, blank=True)
    # What screens and paper show: the name, plus whatever tells namesakes apart.
    label = models.CharField(max_length=150)
    # The label without case or accents. Every list of names is in its order, letter by letter,
    # for which a migration sets the column's collation on PostgreSQL.
    key = models.CharField(max_length=500, unique=True)
    phone = models.CharField(max_length=40, blank=True)
    email = models.CharField(max_length=254, blank=True)
    member_number = models.CharField(max_length=40, blank=True)
    retired = models.BooleanField(default=False)
    erased = models.BooleanField(default=False)
    last_came = models.DateField(null=True, blank=True)  # to any group

    is_host = models.BooleanField(default=False)
    # Companions point at each other.
    companion = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ["key"]
        constraints = [
            models.UniqueConstraint(
                fields=["member_number"], condition=~Q(member_number=""), name="one_player_a_number"
            ),
            models.CheckConstraint(condition=~Q(companion=F("id")), name="companion_is_another"),
        ]

    def __str__(self) -> str:
        return self.label

    @property
    def person(self) -> Person:
        return Person(*(getattr(self, field) for field in Person._fields))


class FixedSeat(models.Model):
    """The chair that is kept for a player on one group's nights."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="fixed_seats")
    player = models.ForeignKey(Player, models.CASCADE, related_name="fixed_seats")
    table = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["group", "table", "seat"]
        constraints = [
            models.UniqueConstraint("group", "player", name="one_fixed_seat_a_player"),
            models.UniqueConstraint("group", "table", "seat", name="one_player_a_fixed_seat"),
        ]

    def __str__(self) -> str:
        return f"Table {self.table}, seat {self.seat}"


class FormerDetails(models.Model):
    """What a player was once known by, or is on some list. Search and import still know it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former")
    name = models.CharField(max_length=100)
    goes_by = models.CharField(max_length=30, blank=True)
    phone = models.CharField(max_length=40, blank=True)
    email = models.CharField(max_length=254, blank=True)
    member_number = models.CharField(max_length=40, blank=True)  # a second card, which still works

    class Meta:
        ordering = ["id"]

    @property
    def person(self) -> Person:
        return Person(*(getattr(self, field) for field in Person._fields))


class DifferentPeople(models.Model):
    """The organizer's word that two players who look alike are not one."""

    one = models.ForeignKey(Player, models.CASCADE, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")


class Merge(models.Model):
    """How a duplicate was made one with this player, kept so that it can be undone."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="merges")
    duplicate = models.CharField(max_length=150)  # their label
    at = models.DateTimeField(default=timezone.now)
    joined = models.JSONField()  # see actions/joining.py
    former = models.JSONField(default=list)  # the ids of the former details that it left

    class Meta:
        ordering = ["id"]
