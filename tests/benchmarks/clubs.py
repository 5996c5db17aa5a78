"""Invented clubs, each made once by `cardnight demo` and then served from a fresh copy."""

import json
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.benchmarks.devices import Device, Tablet
from tests.server import COMMAND, Server

WITH_BARE_VIEWS = (sys.executable, "-P", "-m", "tests.benchmarks.bare")


class Hall:
    def __init__(self, server, links):
        self.server, self.links = server, links | server.links
        self.desk = Device(server, self.links["Desk"]).open("/tonight/")
        self.tonight = self.desk.path.removesuffix("play/")

    def path(self, device):
        return urlsplit(self.links[device]).path

    def tablet(self, number):
        return Tablet(self.server, self.links[f"Table {number}"])

    def board(self):
        return Device(self.server, self.links["Board"])


class Clubs:
    def __init__(self, folder, scratch):
        self._folder, self._scratch = folder, scratch

    def copy(self, players, nights=0):
        """A data folder, and the links that pair its devices."""
        club = self._folder / f"{players}-players-{nights}-nights"
        links = club.with_suffix(".json")
        if not links.exists():
            print(f"Inventing {players} players and {nights} past nights.", file=sys.stderr)
            shutil.rmtree(club, ignore_errors=True)
            demo = ("demo", "--players", players, "--past-nights", nights, "--seed", 1)
            server = Server(club, *demo)
            server.patience = 3600
            server.start().stop()
            links.write_text(json.dumps(server.links))
        copy = Path(tempfile.mkdtemp(dir=self._scratch)) / "club"
        return shutil.copytree(club, copy), json.loads(links.read_text())

    @contextmanager
    def serving(self, players, nights=0, command=COMMAND):
        data, links = self.copy(players, nights)
        with Server(data, command=command) as server:
            yield Hall(server, links)
