from collections.abc import Mapping
from datetime import date, time
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.catalogue import USUAL
from games.words import CURRENCIES, Words


class Money(models.TextChoices):
    TABLE = "table", "Coins on the table"
    DESK = "desk", "Chips, settled at the desk"
    NONE = "none", "Chips only, with no money"


class Paper(models.TextChoices):
    LETTER = "letter", "US Letter"
    A4 = "a4", "A4"


class Stakes(models.Model):
    """What is played for, in cents. A night copies the club's, so that past nights never change."""

    money = models.CharField(max_length=10, choices=Money, default=Money.TABLE)
    coin = models.PositiveIntegerField(default=10)
    coins = models.PositiveSmallIntegerField(default=3)
    centre_share = models.PositiveIntegerField(default=0)
    door_fee = models.PositiveIntegerField(default=0)
    prize_shares = models.JSONField(default=list, blank=True)  # percent of door fees, best first
    currency = models.CharField(max_length=10, default="dollar")
    coin_name = models.CharField(max_length=20, default="dime")
    coin_plural = models.CharField(max_length=20, default="dimes")
    welfare = models.CharField(max_length=20, default="Welfare")
    tie_break = models.BooleanField(default=True)

    class Meta:
        abstract = True

    @property
    def for_money(self) -> bool:
        return self.money != Money.NONE

    @property
    def buy_in(self) -> int:
        return self.coin * self.coins if self.for_money else 0

    def stakes(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Stakes._meta.fields}

    def words(self, names: Mapping[str, str] | None = None) -> Words:
        currency = CURRENCIES[self.currency]
        return Words(names or {}, self.coin_name, self.coin_plural, self.welfare, currency)


class Club(Stakes):
    name = models.CharField(max_length=80)
    tables = models.PositiveSmallIntegerField(default=4)
    chairs = models.PositiveSmallIntegerField(default=8)
    seat_2_is_on = models.CharField(max_length=5, default="left")
    seat_1_starts = models.BooleanField(default=False)  # every game, not just the first
    real_tiles = models.BooleanField(default=False)
    other_games = models.BooleanField(default=False)  # offer more than the usual game
    game = models.CharField(max_length=30, default=USUAL)
    house_rules = models.JSONField(default=dict, blank=True)  # each game's own rules, by slug
    starts_at = models.TimeField(default=time(18))
    ends_at = models.TimeField(default=time(20))
    time_zone = models.CharField(max_length=64, default="UTC")
    paper = models.CharField(max_length=10, choices=Paper, default=Paper.LETTER)
    hall_ip = models.CharField(max_length=15, blank=True)  # where tablets last found the laptop

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_club")]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def rules(self, slug: str, stakes: Stakes | None = None) -> dict[str, Any]:
        """A game's whole rules, as a record holds them, at a night's stakes or the club's own."""
        stakes = stakes or self
        return {
            "coin": stakes.coin if stakes.for_money else 0,
            "coins": stakes.coins,
            "centre_share": stakes.centre_share if stakes.for_money else 0,
            "seat_2_is_on": self.seat_2_is_on,
            **self.house_rules.get(slug, {}),
        }


class Season(models.Model):
    name = models.CharField(max_length=60)
    first_day = models.DateField()
    last_day = models.DateField()
    best_nights = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["-first_day"]
        constraints = [
            models.CheckConstraint(
                condition=Q(first_day__lte=F("last_day")), name="season_forwards"
            )
        ]

    def __str__(self) -> str:
        return self.name
