import json

import pytest
from django.test import Client

from cardnight.export import export_club
from games.catalogue import GAMES
from games.record import replay
from tests import cast
from tests.server import Server, cardnight
from tournaments.actions import rounds
from tournaments.actions.demo import invent_club
from tournaments.actions.log import Post
from tournaments.actions.money import give_award
from tournaments.actions.payments import tick_off
from tournaments.models import Group, Night
from tournaments.queries.audit import audit_night


def exported(capsys):
    export_club()
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("slug", GAMES)
def test_each_games_demo_opens_passes_the_audit_and_replays_from_its_export(db, capsys, slug):
    ways_in = invent_club(players=8, past_nights=1, seed=3, game=slug, progress=lambda *_: None)
    links = [cast.link(), *(invitation.path for _, invitation in ways_in)]
    assert {Client().get(link, follow=True).status_code for link in links} == {200}
    assert [fault for night in Night.objects.all() for fault in audit_night(night).faults()] == []
    club = exported(capsys)
    labels = {player["id"]: player["label"] for player in club["players"]}
    assert [night["stage"] for night in club["nights"]] == ["closed", "play"]
    games = [game for night in club["nights"] for game in night["games"]]
    assert len(games) >= 6
    for game in games:
        result = replay(game["record"])
        assert result["over"] == bool(game["ending"])
        assert [(labels[s["player"]], s["place"], s["payout"]) for s in game["seats"]] == [
            (name, each["place"], each["payout"]) for name, each in result["players"].items()
        ]


def test_an_undone_round_is_left_out_and_payments_and_awards_are_in(club, capsys):
    Group.objects.update(money="desk")
    night = cast.playing_night(3)
    cast.lose(night, "Ben")
    replay = cast.lose(night, "Cy")
    rounds.undo(cast.table(night), Post(replay.game.key, "undo", replay.last_key, "Desk"))
    cast.win(night, "Ada")
    tick_off(cast.visit(night, "Ada"), 60)
    give_award(night, "Fruit basket", cast.visit(night, "Cy"))
    [found] = exported(capsys)["nights"]
    assert found["games"][0]["record"]["entries"] == [
        {"kind": "low", "players": ["Ben Example"]},
        {"kind": "winner", "players": ["Ada Example"]},
    ]
    assert [[paid["cents"] for paid in v["payments"]] for v in found["visits"]] == [[60], [], []]
    assert found["awards"] == [
        {"text": "Fruit basket", "player": cast.player(2).pk, "drawn_at": None, "passed_over": []}
    ]


def test_a_club_with_no_nights_is_still_json(club, capsys):
    found = exported(capsys)
    assert (found["format"], found["club"]["name"]) == ("cardnight-club", club.name)
    assert found["nights"] == found["players"] == []


def test_the_real_command_exports_a_running_club_for_replay(tmp_path):
    assert "There is no club" in cardnight("export", "--data", tmp_path / "club").stderr
    with Server(tmp_path / "club", "demo", "--players", 6, "--past-nights", 1) as server:
        club = json.loads(cardnight("export", "--data", server.data).stdout)
    records = tmp_path / "records.json"
    records.write_text(json.dumps([game["record"] for game in club["nights"][0]["games"]]))
    results = json.loads(cardnight("replay", records).stdout)
    assert [result["over"] for result in results] == [True] * 4
