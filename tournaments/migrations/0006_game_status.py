"""A game's status is stored. It had been inferred from its log, and patched with `set_aside`."""

from typing import Any

from django.db import migrations, models
from django.db.models import Q


def store_statuses(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    games = apps.get_model("tournaments", "Game").objects.using(alias)
    games.exclude(ending="").update(status="ended")
    for game in games.filter(ending=""):
        if has_play(game.log.order_by("number")):
            games.filter(pk=game.pk).update(status="dealt")
    for table in apps.get_model("tournaments", "Table").objects.using(alias).all():
        if table.set_aside:
            bring_back(table, table.set_aside)
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending


def has_play(lines: Any) -> bool:
    """Whether any entry stands, apart from a change of dealer."""
    standing: dict[int, str] = {}
    for line in lines:
        if line.verb in ("void", "replace"):
            standing.pop(line.target, None)
        if line.verb in ("add", "replace", "insert"):
            standing[line.number] = line.entry["kind"]
    return any(kind != "dealer" for kind in standing.values())


def bring_back(table: Any, kept: dict[str, Any]) -> None:
    """As a proposed game, under the keys that a tablet's waiting rounds name.

    Not if the desk has since entered a game in its place, or taken out one of its players.
    """
    replaced = table.games.filter(Q(number__gte=kept["game"]["number"]) | Q(ending=""))
    visits = set(table.night.visits.values_list("pk", flat=True))
    if not replaced.exists() and {row["visit_id"] for row in kept["sittings"]} <= visits:
        game = table.games.create(**kept["game"])
        for row in kept["sittings"]:
            game.sittings.create(**row)
        for row in kept["log"]:
            game.log.create(**row)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0005_prizes")]

    operations = [
        migrations.AddField(
            "game",
            "status",
            models.CharField(
                choices=[("proposed", "Proposed"), ("dealt", "Dealt"), ("ended", "Ended")],
                default="proposed",
                max_length=10,
            ),
        ),
        migrations.AddField("game", "skipped", models.JSONField(blank=True, default=list)),
        migrations.AddField("visit", "redrawing", models.BooleanField(default=False)),
        migrations.RunPython(store_statuses),
        migrations.RemoveField("table", "set_aside"),
        migrations.RemoveField("visit", "reseated_at"),
        migrations.RemoveConstraint("game", "one_running_game"),
        migrations.AddConstraint(
            "game",
            models.UniqueConstraint(
                models.F("table"), condition=~Q(status="ended"), name="one_game_at_a_time"
            ),
        ),
        migrations.AddConstraint(
            "game",
            models.CheckConstraint(
                condition=Q(ending="") | Q(status="ended"), name="outcome_ends_a_game"
            ),
        ),
    ]
