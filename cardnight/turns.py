"""What the hall asks for all night is answered one request at a time.

Python runs one thread at a time and SQLite has one writer, so overlapping gains nothing. It loses
much: rounds wait for the database by sleeping, and crawl beside a desk that is drawing the room.
"""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import connection


class TakingTurns:
    """For tables and polls. Anything else, which may be slow, neither waits nor holds them up."""

    def __init__(self, site: WSGIApplication) -> None:
        self._site, self._turn, self._next = site, Lock(), Lock()

    def __call__(self, asked: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        at_a_table = asked["PATH_INFO"].startswith("/table/")
        if not at_a_table and "since=" not in asked["QUERY_STRING"]:
            return self._site(asked, respond)
        self._wait()
        try:
            if at_a_table:
                return self._site(asked, respond)
            with connection.execute_wrapper(self._give_way):
                return self._site(asked, respond)
        finally:
            self._turn.release()

    def _wait(self) -> None:
        with self._next:  # so that one who gives up its turn can't take it straight back
            self._turn.acquire()

    def _give_way(self, execute: Callable[..., Any], *query: Any) -> Any:
        """A large screen is drawn in steps, with a pause before each query."""
        if not connection.in_atomic_block:  # or the next in turn might wait for its lock
            self._turn.release()
            self._wait()
        return execute(*query)
