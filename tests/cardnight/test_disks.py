"""A disk that won't save, through the real command."""

import os
import sys
from contextlib import contextmanager

import pytest
from django.db import connection

from tests import cast, clubs, hall
from tests.server import COMMAND, Server, cardnight

pytestmark = [
    clubs.on_sqlite,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits on a process"),
]


@pytest.fixture
def command():
    """Root may write in a read-only folder, unless it gives up that right."""
    return ("setpriv", "--bounding-set=-dac_override", *COMMAND) if os.geteuid() == 0 else COMMAND


@contextmanager
def full(server):
    """The server may write no byte to any file, its log included."""
    import resource

    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(server):
    server.data.chmod(0o500)
    yield
    server.data.chmod(0o700)


@pytest.mark.parametrize(("fault", "cause"), [(full, "full"), (read_only, "read-only")])
def test_a_round_isnt_called_saved_until_the_disk_takes_it(
    transactional_db, night, tmp_path, command, fault, cause
):
    link, folder = cast.link("table", 1), clubs.onto_a_laptop(tmp_path)
    rounds = "SELECT key FROM tournaments_logline"
    with Server(folder, command=command) as server:
        host = hall.Host(server, link, 1)
        fields = host.next_round()
        # So that the next request tries to note that the tablet was heard.
        clubs.sql(folder / "club.sqlite3", "UPDATE tournaments_device SET heard_at = '2020-01-01'")
        with fault(server):
            reply = host.send(fields)
            assert (reply.status, reply.saved) == (503, False)
            assert "That wasn&#x27;t saved" in reply.text
            assert cause in reply.text
            assert clubs.sql(folder / "club.sqlite3", rounds) == []

            assert "Round 1" in host.tablet.get(host.path).text

        assert host.send(fields).saved
    assert clubs.sql(folder / "club.sqlite3", rounds) == [(fields["key"],)]


def test_starting_in_a_read_only_folder_is_explained(folder, command):
    folder.chmod(0o500)
    done = cardnight("--data", folder, "--host", "127.0.0.1", "--no-browser", command=command)
    assert (done.returncode, "read-only" in done.stderr) == (1, True)
    assert "Traceback" not in done.stderr


def test_sqlite_is_told_to_flush_a_macs_disk(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
