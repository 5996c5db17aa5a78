"""Invented clubs, each made once and then served from a fresh copy."""

import json
import os
import shutil
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.benchmarks.devices import Device, Tablet
from tests.server import COMMAND, Server, cardnight

POSTGRESQL = os.environ.get("DATABASE_URL")
INVENT = (sys.executable, "-P", "-m", "tests.benchmarks.invent")
WITH_BARE_VIEWS = (sys.executable, "-P", "-m", "tests.benchmarks.bare")
TEN_YEARS = {"players": 40, "nights": 520}


class Hall:
    def __init__(self, server, links):
        self.server, self.links = server, links
        self.desk = Device(server, server.links["Desk"]).open("/tonight/")
        self.tonight = self.desk.path.removesuffix("play/")

    def tablet(self, number):
        return Tablet(self.server, self.links[f"Table {number}"])

    def board(self):
        return Device(self.server, self.links["Board"])


class Home(NamedTuple):
    """A club's data folder. On PostgreSQL, it has a database of the same name."""

    folder: Path
    env: dict


class Clubs(ExitStack):
    """Leaving the `with` block removes them all."""

    def __init__(self):
        super().__init__()
        self.scratch, self._invented = Path(self.enter_context(TemporaryDirectory())), {}

    def copy(self, command=COMMAND, **size):
        """A server that isn't started yet, and the links that pair its devices."""
        key = json.dumps(size, sort_keys=True)
        if key not in self._invented:
            self._invented[key] = self._invent(key)
        original, links = self._invented[key]
        home = self._new_home(original)
        return Server(home.folder, env=home.env, command=command), links

    @contextmanager
    def serving(self, **options):
        server, links = self.copy(**options)
        with server:
            yield Hall(server, links)

    def _invent(self, size):
        home = self._new_home()
        env = {"CARDNIGHT_DATA": str(home.folder), "DJANGO_SETTINGS_MODULE": "cardnight.settings"}
        done = cardnight(size, command=INVENT, **env, **home.env)
        assert done.returncode == 0, done.stderr
        return home, json.loads(done.stdout)

    def _new_home(self, original=None):
        name = f"cardnight_benchmark_{token_hex(6)}"
        folder = self.scratch / name
        if original:
            shutil.copytree(original.folder, folder)
        else:
            folder.mkdir()
        if not POSTGRESQL:
            return Home(folder, {})
        template = original.folder.name if original else "template1"
        on_postgresql(f"CREATE DATABASE {name} TEMPLATE {template}")
        self.callback(on_postgresql, f"DROP DATABASE {name} WITH (FORCE)")
        return Home(folder, {"DATABASE_URL": urlsplit(POSTGRESQL)._replace(path=name).geturl()})


def on_postgresql(statement):
    import psycopg  # which is installed only where DATABASE_URL is set

    with psycopg.connect(POSTGRESQL, autocommit=True) as database:
        database.execute(statement)
