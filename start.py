#!/usr/bin/env python3
"""Install Cardnight if need be, then run it. Double-click this file, or:

    python3 start.py             run Cardnight
    python3 start.py test        run the tests on every core; further arguments go to pytest
    python3 start.py benchmark   measure its speed
    python3 start.py pictures    take the manual's screenshots afresh
    python3 start.py installer   build dist/Cardnight-Setup.exe, on Linux
    python3 start.py ...         anything else goes to the `cardnight` command

This file uses only what an old Python can read, so that it can ask for a newer one.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
WINDOWS = os.name == "nt"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
OLDEST = (3, 11)
WORKERS = (os.cpu_count() or 1) + 1  # one to spare, since browser tests spend time waiting
TESTING = {
    "test": ["pytest", f"--numprocesses={WORKERS}", "--dist=worksteal"],
    "benchmark": ["tests.benchmarks"],
    "pictures": ["tests.pictures"],
}


class Stuck(Exception):
    """Holds a sentence that says what to do."""


def main(arguments: list[str]) -> int:
    check_python()
    if arguments[:1] == ["installer"]:  # which fetches its own Python, and needs nothing installed
        return subprocess.call([sys.executable, "-m", "cardnight.installer"], cwd=HERE)
    testing = TESTING.get(arguments[0]) if arguments else None
    extras = ["test"] if testing else []
    if os.environ.get("DATABASE_URL"):
        extras.append("postgres")
    install(extras)
    if testing:
        os.chdir(HERE)
        return run([*testing, *arguments[1:]])
    return run(["cardnight", *arguments])


def check_python() -> None:
    if sys.version_info < OLDEST:
        raise Stuck(
            f"Cardnight needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}.\n"
            "Install a newer one from https://www.python.org/downloads/ and try again."
        )
    if not (HERE / "pyproject.toml").exists():
        raise Stuck(
            "The rest of Cardnight isn't beside this file. If it came in a ZIP file,\n"
            "extract all of it first, then open start.py in the folder that makes."
        )


def install(extras: list[str]) -> None:
    """Does nothing when nothing has changed, so that Cardnight starts with no internet."""
    if not works([PYTHON, "-c", ""]):
        make_environment()
    recipe = b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    version = hashlib.sha256(recipe).hexdigest()[:12]
    stamps = [VENV / f"installed-{part}" for part in ("cardnight", *extras)]
    if all(stamp.exists() and stamp.read_text() == version for stamp in stamps):
        return
    say("Installing Cardnight. This takes a few minutes, and needs the internet just this once.")
    say("Please leave this window open.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    pip.append(f".[{','.join(extras)}]" if extras else ".")
    # The tested versions come first, but a Python newer than they are may need newer ones.
    if not (works([*pip, "--constraint", "constraints.txt"]) or works(pip)):
        raise Stuck("Cardnight couldn't be installed. Check the internet connection and try again.")
    for stamp in stamps:
        stamp.write_text(version)


def make_environment() -> None:
    say("Making a place for Cardnight's parts, in the folder .venv.")
    if not works([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        # Half an environment would pass for a whole one next time.
        Path(PYTHON).unlink(missing_ok=True)
        raise Stuck(
            f"Python couldn't make {VENV}.\n"
            "Check that you may save files in that folder. On Debian or Ubuntu, first run:\n"
            "    sudo apt install python3-venv"
        )


def works(command: list[str]) -> bool:
    try:
        return subprocess.call(command, cwd=HERE, stdout=sys.stderr) == 0
    except OSError:
        return False


def run(module: list[str]) -> int:
    command = [PYTHON, "-P", "-m", *module]
    os.environ["PYTHONPATH"] = str(HERE)  # so that the folder can be moved without reinstalling
    if not WINDOWS:
        os.execv(PYTHON, command)
    return subprocess.call(command)


def say(sentence: str) -> None:
    print(sentence, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        status = main(sys.argv[1:])
    except Stuck as stuck:
        say(str(stuck))
        status = 1
    except KeyboardInterrupt:
        status = 0
    # A window opened by a double-click would vanish before its message could be read.
    if status and WINDOWS and len(sys.argv) == 1 and sys.stdin.isatty():
        input("Press Enter to close this window.")
    sys.exit(status)
