"""`cardnight demo`, through the real command."""

import re
from pathlib import Path

import pytest

from games.catalogue import GAMES
from tests import clubs
from tests.server import Server, cardnight
from tests.visitor import Visitor

SMALL = ("demo", "--players", 12, "--past-nights", 1)
RESULTS = """
    SELECT name, place, payout FROM tournaments_sitting AS sitting
    JOIN tournaments_visit AS visit ON visit.id = visit_id
    JOIN tournaments_player AS player ON player.id = player_id ORDER BY sitting.id
"""


@pytest.mark.parametrize("game", GAMES)
def test_each_games_demo_has_working_links_and_passes_the_audit(tmp_path, game):
    with Server(tmp_path, *SMALL, "--game", game) as server:
        assert {"Desk", "Table 1", "Table 2", "Board"} <= set(server.links)
        assert {Visitor(server, link).first.status for link in server.links.values()} == {200}
    done = cardnight("audit", "--data", tmp_path)
    assert (done.returncode, "Nights checked: 2." in done.stdout) == (0, True)


def test_the_seed_picks_the_club(tmp_path):
    def results(name, seed):
        with Server(tmp_path / name, *SMALL, "--seed", seed):
            return clubs.sql(tmp_path / name / "club.sqlite3", RESULTS)

    assert results("one", 7) == results("again", 7) != results("other", 8)


def test_with_no_folder_it_leaves_the_real_club_alone_and_nothing_behind(folder):
    before = {file: file.read_bytes() for file in folder.iterdir()}
    real_club = {"CARDNIGHT_DATA": str(folder), "DATABASE_URL": "not an address"}
    with Server(None, *SMALL, env=real_club) as server:
        assert "Round 1" in Visitor(server, server.links["Table 1"]).first.text
        temporary = Path(re.search(r"kept in (.+)\.$", server.output, re.MULTILINE)[1])
        assert temporary.exists()
        assert server.stop() == 0
    assert not temporary.exists()
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
