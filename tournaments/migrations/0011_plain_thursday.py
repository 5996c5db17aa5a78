from typing import Any

from django.db import migrations, models


def note_clubs_on_paper(apps: Any, schema_editor: Any) -> None:
    """Those that have closed a night, and have never used a tablet."""

    def rows(model: str) -> Any:
        return apps.get_model("tournaments", model).objects.using(schema_editor.connection.alias)

    used = rows("Device").filter(role="table"), rows("LogLine").filter(device__contains="tablet")
    if rows("Night").filter(stage="closed").exists() and not any(each.exists() for each in used):
        rows("Club").update(tablets=False)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0010_results")]

    operations = [
        migrations.AddField("club", "tablets", models.BooleanField(default=True)),
        migrations.AddField("club", "kit", models.JSONField(blank=True, null=True)),
        migrations.AddField("night", "moved_by_hand", models.BooleanField(default=False)),
        migrations.RunPython(note_clubs_on_paper, migrations.RunPython.noop),
    ]
