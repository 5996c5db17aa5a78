import json
from pathlib import Path

import pytest

from games.record import replay

EXAMPLES = json.loads((Path(__file__).parents[2] / "fixtures/examples.json").read_text("utf-8"))
RECORD = {"game": "pass-the-trash", "players": ["Ada", "Ben", "Cy"]}


def part_of(result, wanted):
    """As much of the result as the example speaks of."""
    if not isinstance(wanted, dict):
        return result
    return {key: part_of(result[key], each) for key, each in wanted.items()}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["why"])
def test_worked_example(example):
    assert part_of(replay(example["record"]), example["expect"]) == example["expect"]


def test_a_result_has_the_documented_shape():
    entries = [{"kind": "low", "players": ["Ben"]}, {"kind": "low", "players": ["Ben", "Cy"]}]
    playing = {"status": "in", "place": None, "won": False, "payout": 0}
    assert replay(RECORD | {"entries": entries}) == {
        "over": False,
        "rounds": 2,
        "dealer": "Ben",
        "centre": 0,
        "players": {
            "Ada": playing | {"score": 3},
            "Ben": playing | {"score": 1},
            "Cy": playing | {"score": 2},
        },
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "poker"}, "“game” must be"),
        ({"game": ["damn"]}, "“game” must be"),
        ({"colour": "red"}, "no “colour”"),
        ({"players": "Ada"}, "list of names"),
        ({"players": ["Ada", " "]}, "list of names"),
        ({"players": ["Ada", "Ada"]}, "same name"),
        ({"players": ["Ada"]}, "2 to 12 players, not 1"),
        ({"first_dealer": "Zed"}, "not one of the players"),
        ({"first_dealer": 1}, "must be a name"),
        ({"rules": []}, "JSON object"),
        ({"rules": {"hook": True}}, "no rule called “hook”"),
        ({"rules": {"coins": 11}}, "from 1 to 10"),
        ({"rules": {"coins": True}}, "from 1 to 10"),
        ({"rules": {"coins": None}}, "from 1 to 10"),
        ({"rules": {"coin": -1}}, "“coin” must be"),
        ({"rules": {"winners": 3}}, "1 or 2"),
        ({"rules": {"centre_share": 15}}, "whole number of coins"),
        ({"game": "oh-hell", "rules": {"hook": 1}}, "false or true"),
        ({"game": "oh-hell", "rules": {"max_cards": 0}}, "“max_cards” must be"),
        ({"game": "rummy", "rules": {"target": 0}}, "“target” must be"),
        ({"entries": {}}, "must be a list"),
    ],
)
def test_a_fault_in_the_players_or_rules_has_no_entry_number(change, cause):
    result = replay(RECORD | change)
    assert cause in result["error"]
    assert result["entry"] is None


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("low", "must be an object"),
        ({"kind": "bids", "bids": {}}, "no “bids” entry"),
        ({"kind": "low"}, "needs “players”"),
        ({"kind": "low", "players": "Ben"}, "wrong sort of value"),
        ({"kind": "low", "players": ["Zed"]}, "Zed is not in this game"),
        ({"kind": "match", "coins": {"Ada": 1.0}}, "wrong sort of value"),
        ({"kind": "stop", "why": "late"}, "has no “why”"),
    ],
)
def test_a_faulty_entry_is_counted_from_one(entry, cause):
    result = replay(RECORD | {"entries": [{"kind": "low", "players": ["Ada"]}, entry]})
    assert cause in result["error"]
    assert result["entry"] == 2


def test_an_entry_after_the_end_is_refused():
    result = replay(RECORD | {"entries": [{"kind": "stop"}, {"kind": "cancel"}]})
    assert result == {"error": "The game is already over.", "entry": 2}


def test_a_record_must_be_an_object():
    assert replay(7) == {"error": "A game record must be a JSON object.", "entry": None}
