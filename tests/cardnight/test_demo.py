"""`cardnight demo`, through the real command."""

import json
import re
from pathlib import Path

import pytest

from games.record import replay
from games.refusal import Refusal
from tests import clubs
from tests.server import Server, cardnight
from tests.tournaments.views.desk.forms import faults
from tests.visitor import Visitor
from tournaments.actions.demo import invent_club
from tournaments.calc.drives.definition import PRESETS
from tournaments.models import Game, Visit

SMALL = ("demo", "--players", 12, "--past-nights", 1)
RESULTS = """
    SELECT name, place, payout FROM tournaments_sitting AS sitting
    JOIN tournaments_visit AS visit ON visit.id = visit_id
    JOIN tournaments_player AS player ON player.id = player_id ORDER BY sitting.id
"""


def test_a_demo_of_the_game_asked_for_has_working_links_and_passes_the_audit(tmp_path):
    with Server(tmp_path, *SMALL, "--game", "oh-hell") as server:
        assert "Oh Hell" in Visitor(server, server.links["Table 1"]).first.text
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


def test_a_drives_demo_has_working_links_and_exports_whole_drives(tmp_path):
    flags = ("--players", 10, "--past-nights", 1, "--game", "euchre", "--movement", "pairs")
    with Server(tmp_path, "demo", *flags) as server:
        assert {Visitor(server, link).first.status for link in server.links.values()} == {200}
    past = json.loads(cardnight("export", "--data", tmp_path).stdout)["nights"][0]
    assert {"name": "Euchre", "movement": "pairs", "games": 8}.items() <= past["drive"].items()
    assert sorted(game["number"] for game in past["games"]) == sorted([*range(1, 9)] * 2)
    assert sum(visit["byes"] for visit in past["visits"]) == 16
    for game in past["games"]:
        scores = [each["score"] for each in replay(game["record"])["players"].values()]
        assert scores == [seat["points"] for seat in game["seats"]]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_presets_demo_passes_the_audit(db, preset):
    invent_club(players=5, past_nights=1, seed=1, game=preset, progress=lambda *_: None)
    assert Game.objects.filter(table__night__live=False).exclude(ending="").count() >= 6
    assert faults() == []


@pytest.mark.parametrize("players", [5, 7])
def test_an_odd_number_in_pairs_has_byes_and_nobody_left_out(db, players):
    invent_club(
        players=players, past_nights=1, seed=1, game="pinochle", movement="pairs", progress=print
    )
    cards = [visit.card for visit in Visit.objects.filter(night__live=False)]
    assert [sum(place.bye for place in card) for card in cards] == [2] * 6


@pytest.mark.parametrize(
    ("game", "movement", "sentence"),
    [("cribbage", "ladder", "people move by a chart"), ("damn", "chart", "Only a drive has")],
)
def test_a_movement_that_does_not_fit_the_game_is_refused(db, game, movement, sentence):
    with pytest.raises(Refusal, match=sentence):
        invent_club(players=8, past_nights=0, seed=1, game=game, movement=movement, progress=print)
