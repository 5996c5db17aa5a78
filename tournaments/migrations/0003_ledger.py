from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Min, OuterRef, Q, Subquery
from django.utils import timezone


def move_payments_off_their_visits(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection
    visit = apps.get_model("tournaments", "Visit").objects.filter(pk=OuterRef("visit"))
    apps.get_model("tournaments", "Payment").objects.using(database.alias).update(
        player=Subquery(visit.values("player")),
        night=Subquery(visit.values("night")),
        currency=Subquery(visit.values("night__currency")),
    )
    database.check_constraints()  # PostgreSQL alters no table that has checks put off


def date_the_finals(apps: Any, schema_editor: Any) -> None:
    """A final was seated just before it began, without those who had gone home."""
    database = schema_editor.connection
    nights = apps.get_model("tournaments", "Night").objects.using(database.alias)
    visits = apps.get_model("tournaments", "Visit").objects.using(database.alias)
    began = Min("tables__games__started_at", filter=Q(tables__games__final=True))
    with_finals = nights.filter(pk__in=visits.exclude(finalist="").values("night"))
    for night, at in list(with_finals.values_list("pk").annotate(at=began)):
        nights.filter(pk=night).update(final_seated_at=at or timezone.now())
        visits.filter(night=night, finalist="", presence="home").update(finalist="gone")
    database.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_sent_forms")]

    operations = [
        migrations.AddField(
            "payment",
            "player",
            models.ForeignKey(
                "tournaments.player",
                django.db.models.deletion.PROTECT,
                null=True,
                related_name="payments",
            ),
        ),
        migrations.AddField(
            "payment",
            "night",
            models.ForeignKey(
                "tournaments.night",
                django.db.models.deletion.SET_NULL,
                null=True,
                blank=True,
                related_name="payments",
            ),
        ),
        migrations.AddField(
            "payment",
            "currency",
            models.CharField(max_length=10, default=""),
            preserve_default=False,
        ),
        migrations.AddField(
            "payment",
            "reverses",
            models.OneToOneField(
                "tournaments.payment",
                django.db.models.deletion.PROTECT,
                null=True,
                blank=True,
                related_name="reversal",
            ),
        ),
        migrations.RunPython(move_payments_off_their_visits),
        migrations.RemoveField("payment", "visit"),
        migrations.AlterField(
            "payment",
            "player",
            models.ForeignKey(
                "tournaments.player", django.db.models.deletion.PROTECT, related_name="payments"
            ),
        ),
        migrations.AlterModelOptions("payment", {"ordering": ["id"]}),
        migrations.AddField("night", "prizes_at_desk", models.BooleanField(default=False)),
        migrations.AddField(
            "night", "final_seated_at", models.DateTimeField(null=True, blank=True)
        ),
        migrations.AlterField(
            "visit",
            "finalist",
            models.CharField(
                blank=True,
                choices=[
                    ("standing", "By Standing"),
                    ("lot", "By Lot"),
                    ("lost-lot", "Lost Lot"),
                    ("gone", "Gone"),
                ],
                max_length=10,
            ),
        ),
        migrations.RunPython(date_the_finals),
        migrations.AddField("season", "tie_break", models.BooleanField(null=True, blank=True)),
    ]
