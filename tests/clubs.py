"""Whole clubs, for tests of backups and of the real command."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps
from django.db import connection

from tests import cast
from tests.server import ROOT
from tournaments.actions.nights import close_night
from tournaments.backups import rows
from tournaments.backups.files import copy_club
from tournaments.models import Device, Invitation, Revision, WrongCode

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="only a laptop does this")
on_postgresql = pytest.mark.skipif(connection.vendor == "sqlite", reason="needs DATABASE_URL")

NEXT_MIGRATION = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = [("tournaments", "{last}")]
    operations = [migrations.CreateModel("Later", [("id", models.BigAutoField(primary_key=True))])]
"""


def play_two_nights():
    """One closed, and one in play with a game ended and another running. Returns the second."""
    first = cast.playing_night(4, 4)
    cast.lose(first, "Ben", "Cy")
    cast.win(first, "Ada")
    cast.win(first, "Eli", "Fay", at=2)
    close_night(first)
    second = cast.playing_night(4, 4)
    cast.win(second, "Dot")
    cast.lose(second, "Gus", at=2)
    return second


def everything(alias="default"):
    """Every row but the pairings, which a restore clears, and the history, which it adds to."""
    models = set(apps.get_models()) - {Device, Invitation, Revision, WrongCode}
    return {m.__name__: list(m.objects.using(alias).order_by("pk").values()) for m in models}


def everything_in(file):
    with rows.opened(file) as database:
        return everything(database.alias)


def onto_a_laptop(folder):
    """A data folder for the real command, holding the test database's club."""
    folder.mkdir(exist_ok=True)
    copy_club(folder / "club.sqlite3")
    return folder


def sql(file, statement):
    with closing(sqlite3.connect(file, timeout=20)) as database, database:
        return database.execute(statement).fetchall()


def damage(file):
    """Overwrite the first page of the table of players, as a failing disk might."""
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'tournaments_player'")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * 4096)
        stream.write(b"\xff" * 4096)


def from_the_future(file):
    sql(
        file,
        "INSERT INTO django_migrations (app, name, applied) "
        "VALUES ('tournaments', '9999_later', '2099-01-01')",
    )


def next_version(folder):
    """A PYTHONPATH for a later Cardnight, which has one more table: tournaments_later."""
    app = shutil.copytree(
        ROOT / "tournaments", folder / "tournaments", ignore=shutil.ignore_patterns("static")
    )
    last = max(app.glob("migrations/0*.py")).stem
    (app / "migrations" / "9000_later.py").write_text(NEXT_MIGRATION.format(last=last))
    with (app / "models" / "players.py").open("a") as source:
        source.write("class Later(models.Model): pass")
    return os.pathsep.join(map(str, [folder, ROOT]))
