"""`cardnight serve` and `cardnight demo`, from the locks to the link on the screen."""

import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from cardnight import database, server
from cardnight.background_tasks import BackgroundTasks
from cardnight.folder import SERVING_LOCK, STARTING_LOCK, keep_address, last_address
from cardnight.progress import progress
from cardnight.quitting import Quitter
from tournaments.actions.pairing import invite_desk

USUAL_PORT = 8052


def launch(options: Namespace) -> int:
    folder: Path = settings.DATA_FOLDER
    with Quitter(folder) as quitter, ExitStack() as serving:
        # A second launch waits here until the first is ready, and then opens its desk.
        with FileLock(folder / STARTING_LOCK):
            if not _claim(folder, serving):
                print("Cardnight is already running.")
                _open_desk(options)
                return 0
            listener = serving.enter_context(server.listen(_host(options), _port(options, folder)))
            keep_address(folder, server.own_address(listener))
            database.prepare(meanwhile=lambda: import_module(settings.ROOT_URLCONF))
        links = _invent_club(options) if options.command == "demo" else []
        on_a_laptop = database.is_a_file() and not settings.PUBLIC_URL
        waitress = server.make_server(listener, quitter.ask if on_a_laptop else None)
        for label, path in links:
            print(f"{label}: {_address()}{path}")
        _open_desk(options)
        if database.is_a_file():
            serving.enter_context(BackgroundTasks())
        if on_a_laptop:
            quitter.watch()
        print(f"Cardnight is running. The club is kept in {_home(folder)}.")
        print("Leave this window open. To stop Cardnight, close it or press Ctrl+C.")
        connection.close()
        waitress.run()
    return 0


def desk_link() -> str:
    return _address() + invite_desk().path


def _claim(folder: Path, serving: ExitStack) -> bool:
    """One server to a club's file; PostgreSQL may have several."""
    try:
        if database.is_a_file():
            serving.enter_context(FileLock(folder / SERVING_LOCK, timeout=0))
    except Timeout:
        return False
    return True


def _host(options: Namespace) -> str:
    """A hosted club believes its proxy's headers, so by default nobody else can reach it."""
    return str(options.host or ("127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"))


def _port(options: Namespace, folder: Path) -> int:
    if options.port is not None:
        return int(options.port)
    if options.command == "demo":
        return 0  # any free one, which leaves the real club's alone
    return urlsplit(last_address(folder)).port or USUAL_PORT


def _address() -> str:
    usual = f"http://127.0.0.1:{USUAL_PORT}"
    return settings.PUBLIC_URL or last_address(settings.DATA_FOLDER) or usual


def _home(folder: Path) -> str:
    return str(folder) if database.is_a_file() else "PostgreSQL"


def _invent_club(options: Namespace) -> list[tuple[str, str]]:
    from tournaments.actions.demo import invent_club

    print("Inventing a club and playing its games.", file=sys.stderr)
    invitations = invent_club(
        players=options.players,
        past_nights=options.past_nights,
        seed=options.seed,
        game=options.game,
        movement=options.movement,
        progress=progress,
    )
    return [(label, invitation.path) for label, invitation in invitations]


def _open_desk(options: Namespace) -> None:
    if settings.PUBLIC_URL:  # a hosted server's output is a log, where no link belongs
        print(f"Serving {settings.PUBLIC_URL}. For a way in, run: cardnight desk-link")
        return
    link = desk_link()
    print(f"Desk: {link}")
    if not options.no_browser:
        # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=[link]).start()
