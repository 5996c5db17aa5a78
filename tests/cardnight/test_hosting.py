"""A hosted club: several processes of the real command on one PostgreSQL database."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Barrier
from urllib.parse import quote, urlsplit

import pytest
from django.db import connection

from tests import cast, clubs, hall
from tests.server import LINK, ROOT, Server, cardnight
from tests.visitor import Visitor
from tournaments.actions.nights import open_night
from tournaments.actions.players import add_player
from tournaments.models import LogLine
from tournaments.queries.audit import audit_night

pytestmark = [clubs.on_postgresql, pytest.mark.django_db(transaction=True)]

NAME = "cards.example.org"
KEY = "a key for the tests, which is long and varied enough for Django: 0123456789"


@pytest.fixture
def hosted(transactional_db):
    """The environment of a process that uses the test's database."""
    given = {key: quote(str(value), safe="") for key, value in connection.settings_dict.items()}
    url = "postgresql://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**given)
    return {"DATABASE_URL": url, "CARDNIGHT_SECRET_KEY": KEY}


@pytest.fixture
def empty(hosted):
    """The same, but with a new database of its own."""
    name = connection.ops.quote_name(connection.settings_dict["NAME"] + "_empty")
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
        yield hosted | {"DATABASE_URL": hosted["DATABASE_URL"] + "_empty"}
        cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def servers(hosted, tmp_path):
    with Server(tmp_path / "a", env=hosted) as one, Server(tmp_path / "b", env=hosted) as two:
        yield one, two


def at_once(*jobs):
    ready = Barrier(len(jobs))

    def run(job):
        ready.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_two_processes_racing_on_one_table_record_each_round_once(club, servers):
    night = cast.playing_night(8)
    ann, bob = (hall.Host(server, cast.link("table", 1), 1) for server in servers)

    def race(anns, bobs):
        sure = {"meant-twice": "1"}  # each round is like the last, which the other may have sent
        replies = at_once(lambda: ann.send(anns | sure), lambda: bob.send(bobs | sure))
        ann.screen = bob.screen = replies[0].text
        return [reply.saved for reply in replies]

    kept = []
    for _ in range(8):
        resent = ann.next_round()
        assert race(resent, resent) == [True, True]
        anns = ann.next_round()
        bobs = anns | {"key": anns["key"][::-1]}
        saved = race(anns, bobs)
        assert sorted(saved) == [False, True]
        kept += [resent["key"], (anns if saved[0] else bobs)["key"]]

    assert list(LogLine.objects.order_by("number").values_list("key", flat=True)) == kept
    assert list(audit_night(night).faults()) == []


def test_two_processes_racing_on_the_bag_never_give_a_tile_twice(club, servers):
    night = open_night(tables=3, chairs=8)
    desks = [Visitor(server, server.url + cast.link()) for server in servers * 2]
    path = f"/tonight/{night.pk}/check-in/"

    def tap(desk, number):
        player = cast.player(number)
        return lambda: desk.post(path, {"player": player.pk}).status

    for first in range(0, 24, 3):  # one of each three is tapped at both desks
        taps = map(tap, desks, [first, first, first + 1, first + 2])
        assert at_once(*taps) == [200] * 4
        assert [table.visits.count() for table in night.tables.all()] == [first // 3 + 1] * 3

    tiles = sorted(night.visits.values_list("table__number", "seat"))
    assert tiles == [(table, seat) for table in (1, 2, 3) for seat in range(1, 9)]


def test_a_tablet_carries_on_with_another_process_when_its_own_is_killed(night, servers):
    host = hall.Host(servers[0], cast.link("table", 1), 1)
    host.play()
    servers[0].kill()
    host.tablet.url = servers[1].url
    host.play()
    assert cast.game(night).state.rounds == 2


def test_a_club_moves_to_postgresql_and_back_with_every_row(folder, hosted, tmp_path):
    before, there, back = clubs.everything(), tmp_path / "there", tmp_path / "back"
    add_player("Somebody Replaced")

    assert cardnight("backup", there, "--data", folder).returncode == 0
    assert cardnight("restore", there, "--data", tmp_path / "server", **hosted).returncode == 0
    assert clubs.everything() == before
    add_player("Joined Online")
    assert "Faults: 0" in cardnight("audit", "--data", tmp_path / "server", **hosted).stdout

    assert cardnight("backup", back, "--data", tmp_path / "server", **hosted).returncode == 0
    assert cardnight("restore", back, "--data", folder).returncode == 0
    assert clubs.everything_in(folder / "club.sqlite3") == clubs.everything()


def test_a_new_version_backs_the_club_up_once_before_upgrading_it(folder, empty, tmp_path):
    data, file = tmp_path / "server", tmp_path / "backup"
    newer = empty | {"PYTHONPATH": clubs.next_version(tmp_path / "newer")}
    assert "no club" in cardnight("backup", file, "--data", data, **empty).stderr
    assert cardnight("restore", folder / "club.sqlite3", "--data", data, **empty).returncode == 0
    for _ in range(2):
        assert "Faults: 0" in cardnight("audit", "--data", data, **newer).stdout
    assert "newer Cardnight" in cardnight("backup", file, "--data", data, **empty).stderr

    [backup] = data.glob("backups/*before-an-upgrade.sqlite3")
    assert cardnight("restore", backup, "--data", tmp_path / "old").returncode == 0
    assert clubs.everything_in(tmp_path / "old" / "club.sqlite3") == clubs.everything()


def test_behind_a_proxy_it_insists_on_https_and_keeps_links_out_of_its_log(club, hosted, tmp_path):
    hosted["CARDNIGHT_URL"] = f"https://{NAME}"
    [(_, link)] = LINK.findall(cardnight("desk-link", "--data", tmp_path, **hosted).stdout)
    assert link.startswith(f"https://{NAME}/pair/")

    with Server(tmp_path, env=hosted) as server:
        port = urlsplit((tmp_path / "address").read_text()).port

        def through_proxy(scheme, host=NAME):
            with closing(HTTPConnection("127.0.0.1", port)) as proxy:
                headers = {"Host": host, "X-Forwarded-Proto": scheme}
                proxy.request("GET", urlsplit(link).path, headers=headers)
                return proxy.getresponse()

        plain, secure = through_proxy("http"), through_proxy("https")
        assert through_proxy("https", "other.example.org").status == 400
    assert (plain.status, plain.headers["Location"], plain.headers["Set-Cookie"]) == (
        301,
        link,
        None,
    )
    assert secure.headers["Location"] == "/tonight/"
    assert "Secure" in secure.headers["Set-Cookie"]
    assert "max-age" in secure.headers["Strict-Transport-Security"]
    assert "/pair/" not in server.output


def test_djangos_deployment_check_is_clean(hosted):
    manage = (sys.executable, ROOT / "manage.py")
    done = cardnight("check", "--deploy", command=manage, CARDNIGHT_URL=f"https://{NAME}", **hosted)
    assert (done.returncode, done.stderr) == (0, "")
    assert "no issues (0 silenced)" in done.stdout


def test_a_database_that_isnt_there_is_explained(hosted, tmp_path):
    done = cardnight("audit", "--data", tmp_path, DATABASE_URL=hosted["DATABASE_URL"] + "_typo")
    assert done.returncode == 1
    assert "does not exist" in done.stderr
    assert "Traceback" not in done.stderr
