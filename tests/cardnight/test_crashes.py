"""A busy hall, through the real command."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests import cast, clubs, hall
from tests.server import Server, cardnight

pytestmark = [clubs.on_sqlite, pytest.mark.django_db(transaction=True)]

ROUNDS = "SELECT key FROM tournaments_logline"
ENDED = """
    SELECT game_id, visit_id, place, won, buy_in, payout FROM tournaments_sitting
    WHERE place IS NOT NULL
"""


def open_hall(tables, folder):
    """A night in play, with two at each table so that games end often. Returns the links."""
    cast.playing_night(*[2] * tables)
    links = {number: cast.link("table", number) for number in range(1, tables + 1)}
    clubs.onto_a_laptop(folder)
    return links


def rounds_in(folder):
    return sorted(key for (key,) in clubs.sql(folder / "club.sqlite3", ROUNDS))


def test_forty_tablets_lose_and_double_nothing_while_it_is_killed_five_times(club, tmp_path):
    links = open_hall(40, tmp_path)
    with Server(tmp_path) as server:
        hosts = [hall.Host(server, link, number) for number, link in links.items()]
        with hall.playing(hosts) as wait_for:
            for _ in range(5):
                wait_for(rounds=25)
                server.restart()
            wait_for(rounds=25)

    assert all(host.saved and host.resent for host in hosts)
    assert rounds_in(tmp_path) == sorted(hall.saved(hosts))
    assert clubs.sql(tmp_path / "club.sqlite3", ENDED)
    assert cardnight("audit", "--data", tmp_path).returncode == 0


def test_a_round_whose_reply_was_lost_in_a_crash_counts_once(club, tmp_path):
    links = open_hall(1, tmp_path)
    with Server(tmp_path) as server:
        host = hall.Host(server, links[1], 1)
        fields = host.next_round()
        host.send(fields)
        server.restart()
        assert host.send(fields).saved
    assert rounds_in(tmp_path) == [fields["key"]]


def test_a_backup_taken_under_load_restores_to_the_same_totals(club, tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup.sqlite3"
    links = open_hall(8, old)
    with Server(old) as server:
        hosts = [hall.Host(server, link, number) for number, link in links.items()]
        with hall.playing(hosts) as wait_for:
            wait_for(rounds=50)
            before = set(hall.saved(hosts))
            assert cardnight("backup", file, "--data", old).returncode == 0
            wait_for(rounds=20)
    assert not any(host.resent for host in hosts)

    assert cardnight("restore", file, "--data", new).returncode == 0
    restored = set(rounds_in(new))
    assert before <= restored < set(rounds_in(old))
    for host in hosts:  # no table has a gap
        kept = [key for key in host.saved if key in restored]
        assert kept == host.saved[: len(kept)]
    results = clubs.sql(new / "club.sqlite3", ENDED)
    assert results
    assert set(results) <= set(clubs.sql(old / "club.sqlite3", ENDED))
    assert cardnight("audit", "--data", new).returncode == 0


def test_every_round_saved_during_a_restore_is_in_the_club_or_the_copy_kept(club, tmp_path):
    links = open_hall(4, folder := tmp_path / "club")
    file = shutil.copy(folder / "club.sqlite3", tmp_path)

    def play_until_signed_out(host):
        to, fields = hall.next_post(host.screen)
        while (reply := host.send(fields, to)).saved:
            host.saved += [fields["key"]] if to == "record/" else []
            to, fields = hall.next_post(reply.text)

    with Server(folder) as server:
        hosts = [hall.Host(server, link, number) for number, link in links.items()]
        with ThreadPoolExecutor(4) as tables:
            playing = tables.map(play_until_signed_out, hosts)
            assert cardnight("restore", file, "--data", folder).returncode == 0
            list(playing)
    [kept] = folder.glob("backups/*before-a-restore.sqlite3")
    stored = {key for (key,) in clubs.sql(kept, ROUNDS)} | set(rounds_in(folder))
    assert set() < set(hall.saved(hosts)) <= stored
