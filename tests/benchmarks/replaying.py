"""How `cardnight replay` grows with its file."""

import json
import sys

from cardnight.replay import MOST_MB
from tests.benchmarks.figures import Figure, timed
from tests.server import COMMAND, cardnight

SHORT_GAME = {"game": "pass-the-trash", "players": list("ABCDEFGHIJKL")}
HAND = {"kind": "went-out", "player": "A", "counts": {"B": 1}}
# A child's peak memory begins at its parent's, so a small Python is the parent.
WATCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print((time.perf_counter() - began) * 1000, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
"""


def measure(clubs):
    file = clubs.scratch / "records.json"
    (small_ms, small_mb), (large_ms, large_mb) = replay(file, 1), replay(file, 4)
    yield Figure("Replaying 1 MB: peak memory", small_mb, 100, unit="MB")
    yield Figure("Replaying 4 MB / 1 MB: peak memory", large_mb, 5, small_mb, unit="MB")
    yield Figure("Replaying 4 MB / 1 MB: time", large_ms, 5, small_ms)
    with file.open("wb") as stream:
        stream.truncate(MOST_MB * 10**7)
    yield Figure("Refusing a file of ten times the limit", timed(lambda: refuse(file)), 1000)


def replay(file, megabytes):
    """Half of the file is one long game, and half is many short ones."""

    def half_a_file_of(part):
        return [part] * (megabytes * 500_000 // len(f"{json.dumps(part)}, "))

    long_game = {"game": "rummy", "players": ["A", "B"], "rules": {"target": 10**6}}
    records = [long_game | {"entries": half_a_file_of(HAND)}, *half_a_file_of(SHORT_GAME)]
    file.write_text(json.dumps(records))
    done = cardnight("replay", file, command=(sys.executable, "-c", WATCHER, *COMMAND))
    assert done.returncode == 0, done.stderr
    return map(float, done.stdout.split())


def refuse(file):
    assert "larger than the limit" in cardnight("replay", file).stderr
