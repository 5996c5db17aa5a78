import json

import pytest

from cardnight.replay import MOST_MB, replay_file
from games.record import replay as replay_record
from games.refusal import Refusal
from tests.server import cardnight

GAME = {
    "game": "pass-the-trash",
    "players": ["Ada", "Nguyễn"],
    "entries": [{"kind": "winner", "players": ["Nguyễn"]}],
}


@pytest.fixture
def replay(tmp_path):
    def replay(content):
        (tmp_path / "game.json").write_bytes(content)
        done = cardnight("replay", tmp_path / "game.json", CARDNIGHT_DATA=str(tmp_path / "data"))
        assert not (tmp_path / "data").exists()
        return done

    return replay


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_gives_its_result_with_no_database(replay, encoding):
    done = replay(json.dumps(GAME, ensure_ascii=False).encode(encoding))
    assert done.returncode == 0
    assert json.loads(done.stdout)["players"]["Nguyễn"]["payout"] == 60


def test_in_a_list_a_faulty_record_gives_an_error_in_its_place(replay):
    done = replay(json.dumps([GAME | {"entries": GAME["entries"] * 2}, GAME]).encode())
    faulty, sound = json.loads(done.stdout)
    assert (done.returncode, faulty["entry"], sound["over"]) == (1, 2, True)


@pytest.mark.parametrize("games", [0, 1, 3])
def test_a_list_prints_as_one_indented_json_list(replay, games):
    printed = replay(json.dumps([GAME] * games).encode()).stdout
    results = json.loads(printed)
    assert len(results) == games
    assert printed == json.dumps(results, indent=2, ensure_ascii=False) + "\n"


def test_each_result_is_printed_before_the_next_is_worked_out(tmp_path, monkeypatch, capsys):
    printed = []

    def watched(record):
        printed.append(capsys.readouterr().out)
        return replay_record(record)

    monkeypatch.setattr("cardnight.replay.replay", watched)
    (tmp_path / "games.json").write_text(json.dumps([GAME] * 3))
    assert replay_file(tmp_path / "games.json") == 0
    assert [text.count('"over"') for text in printed] == [0, 1, 1]


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MOST_MB * 10**6 + 1)
    with pytest.raises(Refusal, match="larger than the limit of 100 MB"):
        replay_file(tmp_path / "huge.json")


@pytest.mark.parametrize("content", [b"", b"{'game'", b"\xff\x00\x80", b"[" * 100_000], ids=len)
def test_a_file_that_isnt_json_gets_one_sentence(replay, content):
    done = replay(content)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "isn't JSON" in done.stderr
