"""Reading a file in a process of its own, which is stopped if it takes too much.

A few bytes of workbook can ask for gigabytes, and calamine ends its process when they are refused.
This also keeps the readers' libraries out of the server's memory.
"""

import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar

import psutil

from games.refusal import Refusal

T = TypeVar("T")

MOST_SECONDS = 8  # of the processor's time, so that a busy laptop refuses nothing more
MOST_MEMORY = 300 * 2**20
TOO_MUCH = (
    "That file takes too much time or memory to read. It may be damaged, or have a stray cell a "
    "long way from the rest. Copy just the list into a new workbook, or paste the names. "
    "A very long list can be imported in two parts."
)
_COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import serve; serve()")


def run_capped(job: Callable[[], T]) -> T:
    """The job and its result must be picklable."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with (
        Popen(_COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        # It says which process it is: on Windows, a virtual environment's Python launches another.
        assert child.stdout
        reader = psutil.Process(int(child.stdout.readline()))
        talk = thread.submit(child.communicate, pickle.dumps(job))
        while wait([talk], timeout=0.01).not_done:
            with suppress(psutil.Error):  # it has just ended
                if _is_over_a_cap(reader):
                    reader.kill()
    if child.returncode:
        raise Refusal(TOO_MUCH)
    result: T | Exception = pickle.loads(talk.result()[0])
    if isinstance(result, Exception):
        raise result
    return result


def serve() -> None:
    answer, sys.stdout = sys.stdout.buffer, sys.stderr  # xlrd prints its warnings
    os.write(answer.fileno(), b"%d\n" % os.getpid())
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Exception as error:
        result = error
    pickle.dump(result, answer)
    answer.flush()


def _is_over_a_cap(reader: psutil.Process) -> bool:
    return reader.memory_info().rss > MOST_MEMORY or sum(reader.cpu_times()[:2]) > MOST_SECONDS
