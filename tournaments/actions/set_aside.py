"""A game that looks empty at closing may have rounds waiting on a tablet that is out of touch.

So it is taken off the night, where it would count as unfinished, but kept with its table. It comes
back under the keys that those rounds name. Callers hold the night's lock.
"""

from typing import Any

from django.db.models import QuerySet

from tournaments.models import Game, LogLine, Night, Sitting, Table


def set_aside(game: Game) -> None:
    kept = {
        "game": _rows(Game.objects.filter(pk=game.pk))[0],
        "sittings": _rows(game.sittings.all()),
        "log": _rows(game.log.all()),
    }
    Table.objects.filter(pk=game.table_id).update(set_aside=kept)
    game.delete()


def bring_back(night: Night) -> None:
    """Unless the desk has since entered a game in its place, or taken out one of its players."""
    visits = set(night.visits.values_list("pk", flat=True))
    for table in night.tables.all():
        if not (kept := table.set_aside):
            continue
        replaced = table.games.filter(number__gte=kept["game"]["number"]).exists()
        if not replaced and {row["visit_id"] for row in kept["sittings"]} <= visits:
            game = table.games.create(**kept["game"])
            Sitting.objects.bulk_create(Sitting(game=game, **row) for row in kept["sittings"])
            LogLine.objects.bulk_create(LogLine(game=game, **row) for row in kept["log"])
    night.tables.update(set_aside=None)


def _rows(found: QuerySet[Any]) -> list[dict[str, Any]]:
    links = ("id", "table_id", "game_id")
    return [{name: row[name] for name in row if name not in links} for row in found.values()]
