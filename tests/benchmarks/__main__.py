"""Measure the real server against baselines from the same run. See docs/speed.md."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import growth, load, rounds, weight
from tests.benchmarks.clubs import Clubs

PARTS = {
    "rounds": rounds.measure,
    "history": growth.with_history,
    "players": growth.with_players,
    "load": load.measure,
    "screen": weight.of_a_screen,
    "server": weight.of_the_server,
}


def main():
    parser = argparse.ArgumentParser(prog="python3 start.py benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to run")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the clubs for a rerun")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile Cardnight
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | Measured | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        clubs = Clubs(options.keep or Path(scratch), Path(scratch))
        for part in options.only:
            for figure in PARTS[part](clubs):
                print(figure, flush=True)
                missed += figure.missed
    return 1 if missed else 0


sys.exit(main())
