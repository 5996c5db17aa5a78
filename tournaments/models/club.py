from collections.abc import Mapping
from datetime import date, time
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.catalogue import GAMES, POINTS, USUAL
from games.words import CURRENCIES, Words
from tournaments.calc.cash import coin_names
from tournaments.calc.drives.definition import Drive
from tournaments.calc.drives.prizes import SidePrizes


class Money(models.TextChoices):
    TABLE = "table", "Coins on the table"
    DESK = "desk", "Chips, settled at the desk"
    NONE = "none", "Chips only, with no money"


class Paper(models.TextChoices):
    LETTER = "letter", "US Letter"
    A4 = "a4", "A4"


class NameOrder(models.TextChoices):
    FIRST_NAME = "first-name", "First name"
    SURNAME = "surname", "Surname"


class Weekday(models.IntegerChoices):
    """As `date.weekday` numbers them."""

    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)


class Stakes(models.Model):
    """What is played for, in cents. A night copies its group's, so that the past never changes."""

    money = models.CharField(max_length=10, choices=Money, default=Money.TABLE)
    coin = models.PositiveIntegerField(default=10)
    coins = models.PositiveSmallIntegerField(default=3)
    centre_share = models.PositiveIntegerField(default=0)
    door_fee = models.PositiveIntegerField(default=0)
    prize_shares = models.JSONField(default=list, blank=True)  # percent of door fees, best first
    prize_amounts = models.JSONField(default=list, blank=True)  # in place of shares, best first
    # A drive's other prizes.
    count_prize = models.PositiveIntegerField(default=0)
    best_game_prize = models.PositiveIntegerField(default=0)
    lowest_prize = models.PositiveIntegerField(default=0)
    draw_prize = models.PositiveIntegerField(default=0)
    one_prize_each = models.BooleanField(default=False)
    currency = models.CharField(max_length=10, default="dollar")
    coin_name = models.CharField(max_length=20, default="dime")
    coin_plural = models.CharField(max_length=20, default="dimes")
    welfare = models.CharField(max_length=20, default="Welfare")
    tie_break = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def for_money(self) -> bool:
        return self.money != Money.NONE

    @property
    def buy_in(self) -> int:
        return self.coin * self.coins if self.for_money else 0

    @property
    def has_fees_or_prizes(self) -> bool:
        return self.for_money and any((self.door_fee, self.prize_amounts, *self.side_prizes[:4]))

    @property
    def side_prizes(self) -> SidePrizes:
        cents = self.count_prize, self.best_game_prize, self.lowest_prize, self.draw_prize
        return SidePrizes(*cents, self.one_prize_each)

    def stakes(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Stakes._meta.fields}

    def game_stakes(self) -> dict[str, int]:
        """Their part in a game's rules."""
        return {
            "coin": self.coin if self.for_money else 0,
            "coins": self.coins,
            "centre_share": self.centre_share if self.for_money else 0,
        }

    def has_stakes_of(self, rules: Mapping[str, Any]) -> bool:
        """Whether a game with these rules is played for these stakes."""
        return self.game_stakes().items() <= rules.items()

    def words(self, names: Mapping[str, str] | None = None, coin: int = 0) -> Words:
        """A game may have kept an earlier `coin`. A dime is then still called a dime."""
        called = self.coin_name, self.coin_plural
        if coin and called == coin_names(self.currency, self.coin):
            called = coin_names(self.currency, coin)
        return Words(names or {}, *called, self.welfare, CURRENCIES[self.currency])


class HoldsDrive(models.Model):
    """The settings of a drive, where `game` is for points. A night copies them, like the stakes."""

    drive_settings = models.JSONField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def drive(self) -> Drive | None:
        return Drive.read(self.drive_settings) if self.drive_settings else None


def for_a_drive(drive: Drive) -> dict[str, Any]:
    """The settings of a group that plays this. It has no pot, so its coin is worth nothing."""
    return {"game": POINTS, "drive_settings": drive.to_json(), "chairs": drive.size, "coin": 0}


class Club(models.Model):
    """What all the groups on this laptop share, apart from the players."""

    identity = models.UUIDField(default=uuid4)  # the same in every copy, on any laptop
    name = models.CharField(max_length=80)
    tablets = models.BooleanField(default=True)  # without them, no screen speaks of them
    member_numbers = models.BooleanField(default=False)  # offer them before anyone has one
    time_zone = models.CharField(max_length=64, default="UTC")
    paper = models.CharField(max_length=10, choices=Paper, default=Paper.LETTER)
    # Of the sign-in sheet and the list for the door.
    name_order = models.CharField(max_length=10, choices=NameOrder, default=NameOrder.FIRST_NAME)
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


class Group(Stakes, HoldsDrive):
    """People who meet to play, with their own nights, seasons and money. A club has one or more."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=80)  # an only group has the club's
    weekday = models.PositiveSmallIntegerField(choices=Weekday, null=True, blank=True)
    tables = models.PositiveSmallIntegerField(default=4)
    chairs = models.PositiveSmallIntegerField(default=8)
    seat_2_is_on = models.CharField(max_length=5, default="left")
    seat_1_starts = models.BooleanField(default=False)  # every game, not just the first
    just_winners = models.BooleanField(default=False)  # hosts tap each winner, and no rounds
    real_tiles = models.BooleanField(default=False)
    kit = models.JSONField(null=True, blank=True)  # the sheets printed together; None for the usual
    other_games = models.BooleanField(default=False)  # offer more than the usual game
    game = models.CharField(max_length=30, default=USUAL)
    house_rules = models.JSONField(default=dict, blank=True)  # each game's own rules, by slug
    starts_at = models.TimeField(default=time(18))
    ends_at = models.TimeField(default=time(20))

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        """For the top of a printout."""
        return " · ".join(dict.fromkeys([self.club.name, self.name]))

    @property
    def game_title(self) -> str:
        return self.drive.name if self.drive else GAMES[self.game].title

    @property
    def has_history(self) -> bool:
        return self.nights.exists() or self.payments.exists()

    def rules(self, slug: str, stakes: Stakes | None = None) -> dict[str, Any]:
        """A game's whole rules, as a record holds them, at a night's stakes or the group's own."""
        return {
            **(stakes or self).game_stakes(),
            "seat_2_is_on": self.seat_2_is_on,
            **self.house_rules.get(slug, {}),
        }


class Season(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=60)
    first_day = models.DateField()
    last_day = models.DateField()
    best_nights = models.PositiveSmallIntegerField(null=True, blank=True)
    least_nights = models.PositiveSmallIntegerField(null=True, blank=True)  # to rank by average
    # What the group's was when the season ended, once that has changed. Until then, None.
    tie_break = models.BooleanField(null=True, blank=True)

    class Meta:
        ordering = ["-first_day"]
        constraints = [
            models.CheckConstraint(
                condition=Q(first_day__lte=F("last_day")), name="season_forwards"
            )
        ]

    def __str__(self) -> str:
        return self.name
