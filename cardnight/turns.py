"""What the hall asks for all night is answered one request at a time.

Python runs one thread at a time and SQLite has one writer, so overlapping gains nothing. It loses
much: rounds wait for the database by sleeping, and crawl beside a desk that is drawing the room.
"""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from threading import Lock
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import connection


class TakingTurns:
    """For tables and polls. Anything else, which may be slow, takes no turn.

    Turns only save time. So after `patience` seconds a request goes ahead without one, and a round
    that is waiting for the database can't stop the whole hall.
    """

    def __init__(self, site: WSGIApplication, patience: float = 0.2) -> None:
        self._site, self._patience = site, patience
        self._turn, self._next = Lock(), Lock()

    def __call__(self, asked: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        at_a_table = asked["PATH_INFO"].startswith("/table/")
        if not at_a_table and "since=" not in asked["QUERY_STRING"]:
            return self._site(asked, respond)
        has_turn = self._take_turn()

        def give_way(execute: Callable[..., Any], *query: Any) -> Any:
            """A large screen is drawn in steps, with a pause before each query."""
            nonlocal has_turn
            if has_turn and not connection.in_atomic_block:  # or the next might wait for its lock
                self._turn.release()
                has_turn = self._take_turn()
            return execute(*query)

        try:
            with nullcontext() if at_a_table else connection.execute_wrapper(give_way):
                return self._site(asked, respond)
        finally:
            if has_turn:
                self._turn.release()

    def _take_turn(self) -> bool:
        # By way of a second lock, so that one who gives up its turn can't take it straight back.
        if not self._next.acquire(timeout=self._patience):
            return False
        try:
            return self._turn.acquire(timeout=self._patience)
        finally:
            self._next.release()
