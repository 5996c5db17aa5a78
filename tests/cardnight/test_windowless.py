"""What the Windows icon puts in its window. `.ci/windows` tries the window itself."""

import socket
import sys

import pytest

from cardnight import command, store_python, windowless
from tests.server import ROOT, cardnight

MANUAL = (ROOT / "docs/install.md").read_text(encoding="utf-8")
NO_CONSOLE = """
import sys
from cardnight.windowless import why_it_failed
window, sys.stdout, sys.stderr = sys.stdout, None, None
window.write(why_it_failed(sys.argv[1:]))
"""


def shown(*arguments):
    done = cardnight(*arguments, command=(sys.executable, "-P", "-c", NO_CONSOLE))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_refusal_is_shown_in_the_manuals_words(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        text = shown("--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert text.partition(":")[0].replace(str(port), "8052") == "Port 8052 is busy"
    assert "| Port 8052 is busy |" in MANUAL
    assert f"| {store_python.STILL_RUNNING.partition('.')[0]} |" in MANUAL


def test_a_mistyped_shortcut_is_shown():
    assert "serve doesn't take --fast" in shown("--fast")


def test_a_fault_is_shown_and_logged(monkeypatch, caplog):
    monkeypatch.setattr(command, "main", lambda arguments: 1 / 0)
    text = windowless.why_it_failed([])
    assert f"| {text.partition('.')[0]} |" in MANUAL
    assert "cardnight.log" in text
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("stop", [lambda: 0, sys.exit], ids=["a second launch", "quitting"])
def test_a_clean_stop_shows_nothing(monkeypatch, stop):
    monkeypatch.setattr(command, "main", lambda _: print("Upgrading.", file=sys.stderr) or stop())
    assert windowless.why_it_failed([]) == ""
