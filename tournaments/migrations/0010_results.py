from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def sort_names_letter_by_letter(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """As SQLite and Python do. A PostgreSQL server's own language may pass over the spaces."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(
            'ALTER TABLE tournaments_player ALTER COLUMN key TYPE varchar(500) COLLATE "C"'
        )


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0009_tablet_outboxes")]

    operations = [
        # Stored clubs and nights keep their own values. Only new ones take the new defaults.
        migrations.AddField("night", "old_ranking", models.BooleanField(default=True)),
        migrations.AlterField("night", "old_ranking", models.BooleanField(default=False)),
        migrations.AlterField("night", "tie_break", models.BooleanField(default=False)),
        migrations.AlterField("club", "tie_break", models.BooleanField(default=False)),
        migrations.AddField(
            "night",
            "on_tv",
            models.CharField(
                blank=True, choices=[("seats", "Seats"), ("final", "Final")], max_length=10
            ),
        ),
        migrations.AddField("night", "on_tv_since", models.DateTimeField(blank=True, null=True)),
        migrations.AddField(
            "club",
            "name_order",
            models.CharField(
                choices=[("first-name", "First name"), ("surname", "Surname")],
                default="first-name",
                max_length=10,
            ),
        ),
        migrations.RunPython(sort_names_letter_by_letter, migrations.RunPython.noop),
    ]
