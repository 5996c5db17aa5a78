"""A thread that watches the club, backs it up and keeps the laptop awake.

It reads the database rather than being told, so that no action waits for it or knows of it.
"""

import logging
import threading
import time
from contextlib import ExitStack

from django.db import connection

from tournaments.backups import status
from tournaments.backups.copies import Reason
from tournaments.backups.history import has_changed
from tournaments.backups.keeping import back_up, catch_up_second_folder
from tournaments.models import Club, Night, Stage

CHECK_EVERY = 2  # seconds
BETWEEN_BACKUPS = 60
BETWEEN_BACKUPS_IN_PLAY = 180
AFTER_A_FAILURE = 60

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._in_play: set[int] | None = None  # the nights, when a backup was last considered
        self._considered_at = 0.0
        self._awake: ExitStack | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(
            target=self._run_until_stopped, name="background tasks", daemon=True
        )

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(30)

    def run_due(self, now: float) -> None:
        self._stay_awake(Night.objects.filter(live=True).exists())
        # With no club yet there is nothing to keep, and empty copies would crowd out good ones.
        if not Club.objects.exists():
            return
        in_play = set(Night.objects.filter(stage=Stage.PLAY).values_list("pk", flat=True))
        if reason := self._due(in_play, now):
            if reason == Reason.START or has_changed():
                back_up(reason)
            self._in_play, self._considered_at = in_play, now
        catch_up_second_folder()

    def _due(self, in_play: set[int], now: float) -> Reason | None:
        if self._in_play is None:
            return Reason.START
        if Night.objects.filter(pk__in=self._in_play - in_play, stage=Stage.CLOSED).exists():
            return Reason.CLOSE
        if in_play - self._in_play:
            return Reason.PLAY
        if self._stopping.is_set():
            return Reason.QUIT
        if in_play:
            return Reason.GAMES if now - self._considered_at >= BETWEEN_BACKUPS_IN_PLAY else None
        return Reason.CHANGE if now - self._considered_at >= BETWEEN_BACKUPS else None

    def _stay_awake(self, wanted: bool) -> None:
        if wanted and self._awake is None:
            self._awake = ExitStack()
            try:
                from wakepy import keep

                # Not keep.running, which lets the screen go dark, and a TV on its cable with it.
                self._awake.enter_context(keep.presenting(on_fail="pass"))
            except Exception:
                log.warning("The laptop can't be kept awake.", exc_info=True)
        elif not wanted and self._awake is not None:
            awake, self._awake = self._awake, None
            awake.close()

    def _run_until_stopped(self) -> None:
        while not self._stopping.wait(self._run_due_safely()):
            pass
        self._run_due_safely()  # whatever has changed since
        self._stay_awake(False)
        connection.close()

    def _run_due_safely(self) -> float:
        """Returns how long to wait before the next run."""
        try:
            self.run_due(time.monotonic())
        except Exception as error:
            log.exception("A backup failed. It will be tried again in a minute.")
            status.note_failure(error)
            return AFTER_A_FAILURE
        status.note_failure(None)
        return CHECK_EVERY
