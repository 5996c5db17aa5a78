"""Starting, through the real command."""

import os
import socket
from urllib.parse import urlsplit

import pytest

from tests import clubs
from tests.server import LINK, Server, cardnight
from tests.visitor import Visitor

QUIETLY = ("--host", "127.0.0.1", "--no-browser")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("laptop") / "club") as server:
        yield server


def is_desk(visitor):
    return visitor.get("/first-run/restore/").status == 200


def test_the_printed_link_makes_a_desk_and_being_on_the_laptop_alone_does_not(server):
    assert is_desk(Visitor(server, server.links["Desk"]))
    assert not is_desk(Visitor(server))


@pytest.mark.parametrize("arguments", [QUIETLY, ("desk-link",)], ids=["again", "desk-link"])
def test_a_second_launch_leads_to_the_running_desk(server, arguments):
    done = cardnight(*arguments, "--data", server.data)
    [(label, link)] = LINK.findall(done.stdout)
    assert (done.returncode, label, urlsplit(link).port) == (0, "Desk", server.port)
    assert is_desk(Visitor(server, link))


def test_a_busy_port_is_explained(server, tmp_path):
    done = cardnight(*QUIETLY, "--data", tmp_path, "--port", server.port)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {server.port} is busy")


def test_next_week_it_wants_the_same_port(tmp_path):
    with Server(tmp_path) as server:
        assert server.stop() == 0
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is busy" in cardnight(*QUIETLY, "--data", tmp_path).stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps each user's folder private itself")
def test_the_data_folder_is_private(server):
    assert [
        each for each in (server.data, *server.data.iterdir()) if each.stat().st_mode & 0o77
    ] == []


def test_the_desk_is_still_paired_after_a_kill(folder):
    with Server(folder) as server:
        desk = Visitor(server, server.links["Desk"])
        server.restart()
        assert is_desk(desk)


def test_it_backs_up_at_each_start(folder):
    with Server(folder) as server:
        server.stop()
        server.start().stop()
    assert len(list(folder.glob("backups/*when-cardnight-started.sqlite3"))) == 2


def test_a_club_from_a_newer_version_is_left_as_it_is(folder):
    clubs.from_the_future(folder / "club.sqlite3")
    before = (folder / "club.sqlite3").read_bytes()
    done = cardnight(*QUIETLY, "--data", folder, "--port", 0)
    assert done.returncode == 1
    assert "newer Cardnight" in done.stderr
    assert (folder / "club.sqlite3").read_bytes() == before


def test_a_demo_refuses_a_folder_that_holds_a_club(server):
    done = cardnight("demo", *QUIETLY, "--data", server.data)
    assert done.returncode == 1
    assert "needs a new or empty folder" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (("--port", "70000"), "from 0 to 65535"),
        (("demo", "--players", "many"), "from 2 to 400"),
        (("audit", "--fast"), "audit doesn't take --fast"),
    ],
)
def test_a_mistyped_command_is_explained(arguments, sentence):
    done = cardnight(*arguments)
    assert done.returncode == 2
    assert sentence in done.stderr
