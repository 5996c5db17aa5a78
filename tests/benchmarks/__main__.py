"""Measure the real server against baselines from the same run. See docs/speed.md."""

import argparse
import os
import platform
import re
import sys
import time

from tests.benchmarks import charts, growth, load, replaying, rounds, weight
from tests.benchmarks.clubs import POSTGRESQL, Clubs
from tests.server import ROOT

PARTS = {
    "rounds": rounds.measure,
    "history": growth.with_history,
    "chart": charts.measure,
    "load": load.measure,
    "screen": weight.of_a_screen,
    "server": weight.of_the_server,
    "players": growth.with_players,
    "outsize": growth.when_outsize,
    "replay": replaying.measure,
}
HEADING = f"## On {'PostgreSQL' if POSTGRESQL else 'SQLite'}"
TABLE_TOP = "| Work | Measured | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|"


def main():
    parser = argparse.ArgumentParser(prog="python3 start.py benchmark", description=__doc__)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to run")
    either.add_argument("--save", action="store_true", help="put the figures in docs/speed.md")
    options = parser.parse_args()
    began, busy, figures = time.monotonic(), os.getloadavg()[0], []
    print(f"{HEADING}\n\n{TABLE_TOP}")
    with Clubs() as clubs:
        for part in options.only:
            for figure in PARTS[part](clubs):
                print(figure, flush=True)
                figures.append(figure)
    machine = (
        f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, with a "
        f"load average of {busy:.1f} beforehand. The run took {time.monotonic() - began:.0f} s."
    )
    print(f"\n{machine}")
    if options.save:
        save("\n".join([HEADING, "", TABLE_TOP, *map(str, figures), "", machine, "", ""]))
    return int(any(figure.missed for figure in figures))


def save(section):
    page = ROOT / "docs" / "speed.md"
    text = re.sub(rf"(?ms)^{HEADING}$.*?(?=^## )", lambda _: section, page.read_text("utf-8"))
    page.write_text(text, "utf-8")


sys.exit(main())
