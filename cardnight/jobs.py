"""The commands that work on a club. Django can be set up only once the data folder is known."""

import os
import signal
import sqlite3
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError

from cardnight import store_python
from cardnight.folder import DATABASE, data_folder, make_private, usual_folder
from games.refusal import Refusal
from tournaments.disk_errors import explain

NEED_A_CLUB = ("desk-link", "backup", "audit", "export")


def run(options: Namespace) -> int:
    _stop_tidily_on_signals()
    try:
        with _demo_folder(options.data) if options.command == "demo" else _folder(options) as data:
            make_private(data)
            os.environ["CARDNIGHT_DATA"] = str(data)
            os.environ["DJANGO_SETTINGS_MODULE"] = "cardnight.settings"
            django.setup()
            return _dispatch(options)
    except ImproperlyConfigured as error:
        raise Refusal(str(error)) from error
    except (OSError, DatabaseError, sqlite3.Error) as error:
        raise Refusal(f"{explain(error) or 'Cardnight had to stop.'}\n({error})") from error


def _stop_tidily_on_signals() -> None:
    """With a last backup. Closing a terminal sends SIGHUP, which nohup has us ignore."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: sys.exit(0))


def _dispatch(options: Namespace) -> int:
    if options.command in ("serve", "demo"):
        from cardnight.launch import launch

        return launch(options)

    from cardnight.admin_commands import run_admin_command

    return run_admin_command(options)


@contextmanager
def _folder(options: Namespace) -> Iterator[Path]:
    folder = options.data or data_folder()
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file, and --data needs a folder.")
    if folder == usual_folder():
        store_python.bring_club_home()
    found = os.environ.get("DATABASE_URL") or (folder / DATABASE).exists()
    if options.command in NEED_A_CLUB and not found:
        raise Refusal(f"There is no club in {folder}.")
    if getattr(options, "dry_run", False) and not found:  # which must not make one
        print(f"There is no club in {folder}, so everyone counts as new.", file=sys.stderr)
        with _scratch_folder() as scratch:
            yield scratch
    else:
        yield folder


@contextmanager
def _demo_folder(chosen: Path | None) -> Iterator[Path]:
    """Whatever the environment says, a demo never touches a real club."""
    for name in ("DATABASE_URL", "CARDNIGHT_URL", "CARDNIGHT_SECRET_KEY"):
        os.environ.pop(name, None)
    if chosen is None:
        with _scratch_folder() as scratch:
            yield scratch
    elif chosen.exists() and (not chosen.is_dir() or any(chosen.iterdir())):
        raise Refusal(f"A demo needs a new or empty folder, and {chosen} is neither.")
    else:
        yield chosen


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory("", "cardnight-", ignore_cleanup_errors=True) as name:
        yield Path(name)
