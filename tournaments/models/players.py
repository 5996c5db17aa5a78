from django.db import models
from django.db.models import F, Q


class Player(models.Model):
    name = models.CharField(max_length=100)
    goes_by = models.CharField(max_length=30, blank=True)
    # What screens and paper show: the name, plus whatever tells namesakes apart.
    label = models.CharField(max_length=150)
    key = models.CharField(max_length=500, unique=True)  # the label without case or accents
    phone = models.CharField(max_length=40, blank=True)
    email = models.CharField(max_length=254, blank=True)
    retired = models.BooleanField(default=False)
    erased = models.BooleanField(default=False)
    last_came = models.DateField(null=True, blank=True)  # spares check-in a search of history

    is_host = models.BooleanField(default=False)
    fixed_table = models.PositiveSmallIntegerField(null=True, blank=True)
    fixed_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    # Companions point at each other.
    companion = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ["key"]
        constraints = [
            models.UniqueConstraint("fixed_table", "fixed_seat", name="one_player_a_fixed_seat"),
            models.CheckConstraint(
                condition=Q(fixed_table=None, fixed_seat=None)
                | Q(fixed_table__isnull=False, fixed_seat__isnull=False),
                name="fixed_seat_has_a_table",
            ),
            models.CheckConstraint(condition=~Q(companion=F("id")), name="companion_is_another"),
        ]

    def __str__(self) -> str:
        return self.label
