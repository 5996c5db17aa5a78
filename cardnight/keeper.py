"""A thread that watches the club, backs it up and keeps the laptop awake.

It reads the database rather than being told, so that no action waits for it or knows of it.
"""

import logging
import threading
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import connection
from django.db.models import Max
from django.db.models.functions import Coalesce

from tournaments.backups import status
from tournaments.backups.keeping import back_up, copy_to_second_folder
from tournaments.backups.shelf import Reason
from tournaments.models import Club, Game, Night, Stage

LOOK_EVERY = 2  # seconds
BETWEEN_GAME_BACKUPS = 180
AFTER_A_FAILURE = 60
NEVER = datetime(1970, 1, 1, tzinfo=UTC)

log = logging.getLogger(__name__)


class Marks(NamedTuple):
    """When each thing last happened."""

    play_started: datetime
    night_closed: datetime
    game_ended: datetime


class Keeper:
    def __init__(self) -> None:
        self._backed_up: Marks | None = None
        self._backed_up_at = 0.0
        self._awake: ExitStack | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="keeper", daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(30)

    def look(self, now: float) -> None:
        self._stay_awake(Night.objects.filter(live=True).exists())
        marks = _marks()
        # With no club yet there is nothing to keep, and empty copies would crowd out good ones.
        if (reason := self._due(marks, now)) and Club.objects.exists():
            back_up(reason)
            self._backed_up, self._backed_up_at = marks, now
        copy_to_second_folder()

    def _due(self, marks: Marks, now: float) -> Reason | None:
        last = self._backed_up
        if last is None:
            return Reason.START
        if marks.night_closed > last.night_closed:
            return Reason.CLOSE
        if marks.play_started > last.play_started:
            return Reason.PLAY
        rested = now - self._backed_up_at >= BETWEEN_GAME_BACKUPS or self._stopping.is_set()
        return Reason.GAMES if marks.game_ended > last.game_ended and rested else None

    def _stay_awake(self, wanted: bool) -> None:
        if wanted and self._awake is None:
            self._awake = ExitStack()
            try:
                from wakepy import keep

                self._awake.enter_context(keep.running(on_fail="pass"))
            except Exception:
                log.warning("The laptop can't be kept awake.", exc_info=True)
        elif not wanted and self._awake is not None:
            awake, self._awake = self._awake, None
            awake.close()

    def _watch(self) -> None:
        while not self._stopping.wait(self._look_safely()):
            pass
        self._look_safely()  # a night may have closed a moment ago
        self._stay_awake(False)
        connection.close()

    def _look_safely(self) -> float:
        """Returns how long to wait before looking again."""
        try:
            self.look(time.monotonic())
        except Exception as error:
            log.exception("A backup failed. It will be tried again in a minute.")
            status.note_failure(error)
            return AFTER_A_FAILURE
        status.note_failure(None)
        return LOOK_EVERY


def _marks() -> Marks:
    nights = Night.objects.aggregate(
        started=Max("started_at", default=NEVER),
        closed=Max(Coalesce("corrected_at", "closed_at"), default=NEVER),
    )
    unclosed = Night.objects.exclude(stage=Stage.CLOSED)
    games = Game.objects.filter(table__night__in=unclosed)
    ended = games.aggregate(at=Max("ended_at", default=NEVER))["at"]
    return Marks(nights["started"], nights["closed"], ended)
