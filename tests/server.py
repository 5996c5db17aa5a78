"""The real `cardnight` command, run for a test."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
COMMAND = (sys.executable, "-P", "-m", "cardnight")
LINK = re.compile(r"^([\w ]+): (http\S+)$", re.MULTILINE)


def environment(**extra):
    """As a user's would be, except that it can reach no real club and keeps no computer awake."""
    tests_own = ("DJANGO_", "DATABASE_URL", "CARDNIGHT_URL", "CARDNIGHT_SECRET_KEY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(tests_own)}
    kept.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles Cardnight afresh
    return kept | {"PYTHONPATH": str(ROOT), "WAKEPY_FAKE_SUCCESS": "1"} | extra


def cardnight(*arguments, command=COMMAND, **env):
    """Run a command that finishes by itself."""
    command = [*command, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**env), capture_output=True, encoding="utf-8", timeout=300
    )


class Server:
    """Serves on loopback, on a free port, for the length of a `with` block:

    with Server(tmp_path / "club", "demo", "--players", 12, name="cardnight.test") as server:
        page.goto(server.links["Table 1"])

    `name` is the host name to put in `url` and `links`; the browser must map it to 127.0.0.1.
    """

    patience = 300  # seconds allowed for starting

    def __init__(self, data, *arguments, name="127.0.0.1", env=None, command=COMMAND):
        self.data, self.name, self.port, self.links = data and Path(data), name, 0, {}
        self._arguments, self._command = arguments, command
        self._env = environment(**{"CARDNIGHT_HOSTS": name} | (env or {}))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://{self.name}:{self.port}"

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    def start(self):
        """After `kill` or `stop`, this serves the same club on the same port."""
        where = ["--host", "127.0.0.1", "--port", self.port, "--no-browser"]
        where += ["--data", self.data] if self.data else []
        handle, name = tempfile.mkstemp(dir=os.environ.get("CARDNIGHT_DATA"), suffix=".out")
        self._output = Path(name)
        with os.fdopen(handle, "wb") as output:
            self.process = subprocess.Popen(
                [*self._command, *map(str, [*self._arguments, *where])],
                env=self._env,
                cwd=self._output.parent,
                stdout=output,
                stderr=output,
            )
        self._wait_until_ready()
        self._arguments = ()  # a demo's club is invented only once
        for label, link in LINK.findall(self.output):
            self.port = urlsplit(link).port
            self.links[label] = self.url + urlsplit(link).path
        return self

    def kill(self):
        """With no warning, like a power cut."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def restart(self):
        self.kill()
        self.start()

    def _wait_until_ready(self):
        deadline = time.monotonic() + self.patience
        while "Leave this window open" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"Cardnight didn't start:\n{self.output}")
            time.sleep(0.02)
