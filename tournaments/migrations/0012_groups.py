import datetime
from typing import Any

from django.db import migrations, models

# What moves from the club to its first group.
SETTINGS: "dict[str, models.Field[Any, Any]]" = {
    "money": models.CharField(
        choices=[
            ("table", "Coins on the table"),
            ("desk", "Chips, settled at the desk"),
            ("none", "Chips only, with no money"),
        ],
        default="table",
        max_length=10,
    ),
    "coin": models.PositiveIntegerField(default=10),
    "coins": models.PositiveSmallIntegerField(default=3),
    "centre_share": models.PositiveIntegerField(default=0),
    "door_fee": models.PositiveIntegerField(default=0),
    "prize_shares": models.JSONField(blank=True, default=list),
    "prize_amounts": models.JSONField(blank=True, default=list),
    "count_prize": models.PositiveIntegerField(default=0),
    "best_game_prize": models.PositiveIntegerField(default=0),
    "lowest_prize": models.PositiveIntegerField(default=0),
    "draw_prize": models.PositiveIntegerField(default=0),
    "one_prize_each": models.BooleanField(default=False),
    "currency": models.CharField(default="dollar", max_length=10),
    "coin_name": models.CharField(default="dime", max_length=20),
    "coin_plural": models.CharField(default="dimes", max_length=20),
    "welfare": models.CharField(default="Welfare", max_length=20),
    "tie_break": models.BooleanField(default=False),
    "drive_settings": models.JSONField(blank=True, null=True),
    "tables": models.PositiveSmallIntegerField(default=4),
    "chairs": models.PositiveSmallIntegerField(default=8),
    "seat_2_is_on": models.CharField(default="left", max_length=5),
    "seat_1_starts": models.BooleanField(default=False),
    "just_winners": models.BooleanField(default=False),
    "real_tiles": models.BooleanField(default=False),
    "kit": models.JSONField(blank=True, null=True),
    "other_games": models.BooleanField(default=False),
    "game": models.CharField(default="pass-the-trash", max_length=30),
    "house_rules": models.JSONField(blank=True, default=dict),
    "starts_at": models.TimeField(default=datetime.time(18, 0)),
    "ends_at": models.TimeField(default=datetime.time(20, 0)),
}
DAYS = list(enumerate("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()))
FIRST = 1  # the id that a new table gives its first row


def make_the_first_group(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection
    clubs, groups, players, seats = (
        apps.get_model("tournaments", name).objects.using(database.alias)
        for name in ("Club", "Group", "Player", "FixedSeat")
    )
    for settings in clubs.values("name", *SETTINGS):
        group = groups.create(club_id=1, **settings)
        kept = players.exclude(fixed_table=None).values_list("pk", "fixed_table", "fixed_seat")
        for player, table, seat in list(kept):
            seats.create(group_id=group.pk, player_id=player, table=table, seat=seat)
    database.check_constraints()  # PostgreSQL alters no table that has checks put off


def _id() -> "models.Field[Any, Any]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def _to(model: str, name: str, on_delete: Any = models.CASCADE, **more: Any) -> Any:
    return models.ForeignKey(f"tournaments.{model}", on_delete, related_name=name, **more)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0011_plain_thursday")]

    operations = [
        migrations.CreateModel(
            "Group",
            [
                ("id", _id()),
                ("club", _to("club", "groups")),
                ("name", models.CharField(max_length=80)),
                ("weekday", models.PositiveSmallIntegerField(blank=True, choices=DAYS, null=True)),
                *SETTINGS.items(),
            ],
            {"ordering": ["id"]},
        ),
        migrations.CreateModel(
            "FixedSeat",
            [
                ("id", _id()),
                ("group", _to("group", "fixed_seats")),
                ("player", _to("player", "fixed_seats")),
                ("table", models.PositiveSmallIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
            ],
            {"ordering": ["group", "table", "seat"]},
        ),
        migrations.RunPython(make_the_first_group),
        *(
            migrations.AddField(
                model, "group", _to("group", f"{model}s", on_delete, default=FIRST), False
            )
            for model, on_delete in [
                ("night", models.CASCADE),
                ("season", models.CASCADE),
                ("payment", models.PROTECT),
            ]
        ),
        *(migrations.RemoveField("club", name) for name in SETTINGS),
        migrations.RemoveConstraint("player", "one_player_a_fixed_seat"),
        migrations.RemoveConstraint("player", "fixed_seat_has_a_table"),
        migrations.RemoveField("player", "fixed_table"),
        migrations.RemoveField("player", "fixed_seat"),
        migrations.AddConstraint(
            "fixedseat", models.UniqueConstraint("group", "player", name="one_fixed_seat_a_player")
        ),
        migrations.AddConstraint(
            "fixedseat",
            models.UniqueConstraint("group", "table", "seat", name="one_player_a_fixed_seat"),
        ),
    ]
