"""Table hosts who keep playing against the real command, whatever becomes of it."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException

from tests.visitor import Visitor

HTMX = {"HX-Request": "true"}


def next_post(screen):
    """Where a table's screen posts, and what: the first player still in loses, or a game starts."""
    if not (form := screen.partition("data-outbox")[2]):
        [ended] = set(re.findall(r'name="game" value="([^"]*)"', screen))
        return "start/", {"game": ended}
    fields = dict(re.findall(r'name="(game|key|after|kind)"\s+value="([^"]*)"', form))
    still_in = re.findall(r'name="players"\s+value="(\d+)"(?![^>]*disabled)', form)
    return "record/", fields | {"players": still_in[0]}


class Host:
    """Like the tablet's outbox, it resends a round unchanged until the laptop answers."""

    def __init__(self, server, link, number):
        self.tablet, self.path = Visitor(server, server.url + link), f"/table/{number}/"
        self.screen, self.saved, self.resent = self.tablet.first.text, [], 0

    def next_round(self):
        return next_post(self.screen)[1]

    def send(self, fields, to="record/"):
        return self.tablet.post(self.path + to, fields, **HTMX)

    def play(self):
        to, fields = next_post(self.screen)
        self._deliver(fields, to)
        if to == "record/":
            self.saved.append(fields["key"])

    def _deliver(self, fields, to):
        for _ in range(1200):
            try:
                reply = self.send(fields, to)
            except (OSError, HTTPException):
                self.resent += 1
                time.sleep(0.1)
            else:
                assert reply.saved, reply.text
                self.screen = reply.text
                return
        raise AssertionError("The laptop never came back.")


@contextmanager
def playing(hosts):
    """Every host records flat out. Yields a function that waits for so many more rounds."""
    going_home = threading.Event()

    def keep_playing(host):
        while not going_home.is_set():
            host.play()

    def wait_for(rounds):
        wanted = len(saved(hosts)) + rounds
        while len(saved(hosts)) < wanted:
            for table in tables:
                if table.done():
                    table.result()
            time.sleep(0.01)

    with ThreadPoolExecutor(len(hosts)) as pool:
        tables = [pool.submit(keep_playing, host) for host in hosts]
        try:
            yield wait_for
        finally:
            going_home.set()
    for table in tables:
        table.result()


def saved(hosts):
    return [key for host in hosts for key in host.saved]
