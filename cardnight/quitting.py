"""Stopping a running Cardnight that has no window to close: from its desk, or for the installer."""

import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from filelock import FileLock

from cardnight.folder import STARTING_LOCK, is_served, last_address

REQUEST = "please-quit"  # a file in the data folder, since Windows has no gentle signal to send
LOOK_EVERY = 0.25  # seconds
LAST_PAGE = 2  # for the desk's last page to load, and a second tap to be answered
PATIENCE = 40  # for the last backup, which may go to a slow stick


class Quitter:
    """Quits as SIGTERM does, so that there is one way out."""

    def __init__(self, folder: Path) -> None:
        self._request = folder / REQUEST
        self._asked = threading.Event()
        self._starting = FileLock(folder / STARTING_LOCK, thread_local=False)

    def __enter__(self) -> "Quitter":
        return self

    def __exit__(self, *_: object) -> None:
        self._starting.release()

    def ask(self) -> None:
        self._asked.set()

    def watch(self) -> None:
        self._request.unlink(missing_ok=True)
        threading.Thread(target=self._quit_when_asked, name="quitter", daemon=True).start()

    def _quit_when_asked(self) -> None:
        while not (self._asked.wait(LOOK_EVERY) or self._request.exists()):
            pass
        # A launch from now on waits and starts afresh, rather than open a desk that is going.
        with suppress(OSError):  # a failing disk is no reason to stay
            self._starting.acquire()
        time.sleep(LAST_PAGE)
        signal.raise_signal(signal.SIGTERM)


def stop_serving(folder: Path) -> bool:
    """Whether it stopped. Version 1 can't be asked, so it is ended, which loses nothing saved."""
    deadline = time.monotonic() + PATIENCE
    while is_served(folder) and time.monotonic() < deadline:
        (folder / REQUEST).touch()
        time.sleep(LOOK_EVERY)
    if is_served(folder):
        end(_listening_at(last_address(folder)))
    (folder / REQUEST).unlink(missing_ok=True)
    return not is_served(folder)


def end(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.terminate()
    psutil.wait_procs(processes, timeout=5)


def _listening_at(address: str) -> list[psutil.Process]:
    port = urlsplit(address).port
    return [
        psutil.Process(each.pid)
        for each in psutil.net_connections("tcp")
        if each.pid and each.status == psutil.CONN_LISTEN and each.laddr[1:] == (port,)
    ]
