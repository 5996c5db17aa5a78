"""What the Windows installer and uninstaller ask of Python: `-m cardnight.setup_steps STEP`."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from cardnight import store_python
from cardnight.folder import data_folder
from cardnight.quitting import end, stop_serving
from tournaments import firewall

NOT_DONE = 3  # an exit status that Python never gives of itself


def stop() -> bool:
    """The club's server, however it was started, and then whatever else has our files open."""
    if not all(map(stop_serving, (data_folder(), *store_python.folders()))):
        return False
    end([each for each in psutil.process_iter() if each.pid != os.getpid() and _is_ours(each)])
    return True


def _is_ours(process: psutil.Process) -> bool:
    installed = Path(sys.prefix).with_suffix("")  # the installer runs this from "….new" beside it
    with suppress(psutil.Error, OSError):  # Windows's own processes can't be looked into
        return any(Path(program).parent == installed for program in process.cmdline()[:1])
    return False


def find_club() -> bool:
    """Now, as the Store's Python may be removed before Cardnight is first opened."""
    store_python.bring_club_home()
    return True


STEPS: dict[str, Callable[[], bool]] = {
    "stop": stop,
    "find-club": find_club,
    "open-firewall": firewall.let_tablets_in,
    "close-firewall": firewall.remove_rules,
}

if __name__ == "__main__":
    sys.exit(0 if STEPS[sys.argv[1]]() else NOT_DONE)
