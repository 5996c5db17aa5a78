import pytest

from games.record import replay

FOUR = ["Ada", "Ben", "Cy", "Dot"]


def record(*scores, rules=None, players=FOUR, **more):
    entry = {"kind": "scores", "scores": dict(zip(players, scores, strict=False)), **more}
    return {"game": "points", "players": players, "rules": rules or {}, "entries": [entry]}


def column(result, key):
    return [each[key] for each in result["players"].values()]


def test_partners_share_a_place_and_no_money_is_played_for():
    whist = {"partners": True, "low_wins": False, "adds_up_to": 13}
    result = replay(record(8, 5, 8, 5, rules=whist, counts={"Ada": 1}))
    assert (result["over"], result["rounds"], result["centre"]) == (True, 1, 0)
    assert column(result, "score") == [8, 5, 8, 5]
    assert column(result, "place") == [1, 3, 1, 3]
    assert column(result, "won") == [True, False, True, False]
    assert column(result, "payout") == [0, 0, 0, 0]


def test_where_low_wins_the_places_run_the_other_way():
    result = replay(record(-20, 7, 7, 99_999, rules={"low_wins": True}))
    assert column(result, "place") == [1, 2, 2, 4]


@pytest.mark.parametrize("cut", [{}, {"as_winners": 1}, {"as_winners": 2}])
def test_sides_that_tie_have_both_won(cut):
    result = replay(record(6, 6, 6, 6, rules={"partners": True}, **cut))
    assert column(result, "won") == [True] * 4


def test_without_partners_every_score_counts_towards_the_sum():
    assert replay(record(13, 13, 0, 0, rules={"adds_up_to": 26}))["over"]


PARTNERS = {"partners": True}


@pytest.mark.parametrize(
    ("given", "error"),
    [
        (record(1, 2, 3), "There is no score for Dot."),
        (record(1, 2, 3, 100_000), "A score must be from −99,999 to 99,999."),
        (record(1, 2, 3, 4.0), "“scores” holds the wrong sort of value for a “scores” entry."),
        (record(1, 2, 3, True), "“scores” holds the wrong sort of value for a “scores” entry."),
        (record(1, 2, 3, 4, counts={"Eli": 1}), "Eli is not in this game."),
        (record(1, 2, 3, 4, counts={"Ada": -1}), "A count must be from 0 to 99,999."),
        (
            record(8, 5, 7, 5, rules=PARTNERS),
            "Ada and Cy are partners, so must have the same score.",
        ),
        (
            record(8, 6, 8, 6, rules=PARTNERS | {"adds_up_to": 13}),
            "The scores add up to 14, but must add up to 13.",
        ),
        (
            record(1, 1, 1, 1, rules={"adds_up_to": 0}),
            "The scores add up to 4, but must add up to 0.",
        ),
        (
            record(8, 5, 8, 5, rules=PARTNERS, as_winners=2),
            "Side 2 lost, so can't move as winners.",
        ),
        (
            record(5, 5, 5, 5, rules=PARTNERS, as_winners=3),
            "“as_winners” must be side 1 or 2, in a game with partners.",
        ),
    ],
)
def test_faulty_scores_are_named(given, error):
    assert replay(given) == {"error": error, "entry": 1}


def test_partners_need_four_players():
    result = replay(record(1, 2, 1, rules=PARTNERS, players=FOUR[:3]))
    assert result == {"error": "A game for points is for 4 players, not 3.", "entry": None}


@pytest.mark.parametrize(
    "entry",
    [
        {"kind": "stop"},
        {"kind": "winner", "players": ["Ada"]},
        {"kind": "left", "player": "Ada"},
        {"kind": "dealer", "player": "Ada"},
    ],
)
def test_of_the_shared_entries_only_cancel_is_taken(entry):
    game = {"game": "points", "players": FOUR}
    assert replay(game | {"entries": [entry]})["entry"] == 1
    assert column(replay(game | {"entries": [{"kind": "cancel"}]}), "place") == [None] * 4
