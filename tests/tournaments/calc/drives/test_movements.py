"""Each clause of the movements, worked by hand. Side 1 is seats 1 and 3."""

import pytest

from tests.tournaments.calc.drives.nights import laid_out, seating
from tournaments.calc.drives.definition import Drive, Movement
from tournaments.calc.drives.fixed_seats import Snag, keep_seats
from tournaments.calc.drives.movements import how_to_move, move
from tournaments.calc.drives.places import UNKNOWN, Place

THREE = seating("ABCD", "EFGH", "IJKL")
WON = {1: 1, 2: 2, 3: 1}


@pytest.mark.parametrize(
    ("movement", "tables"),
    [
        ("winners-up", ["DBIK", "EACG", "LJFH"]),
        ("ladder", ["AFHC", "EIKG", "LJBD"]),
        ("losers-split", ["AGJC", "HFBL", "IDEK"]),
        ("pairs", ["AJCL", "EBGD", "IFKH"]),
    ],
)
def test_three_tables_move(movement, tables):
    assert laid_out(move(Movement(movement), THREE, WON)) == tables


def test_a_finished_table_knows_where_its_winners_go_but_not_their_chairs():
    places = move(Movement.WINNERS_UP, THREE, {1: 1})
    assert [places[each] for each in "ABCDE"] == [
        Place(2),
        Place(1, 2),
        Place(2),
        Place(1, 1),
        UNKNOWN,
    ]


@pytest.mark.parametrize(
    ("movement", "fixed", "tables"),
    [
        ("winners-up", "A", ["AIKD", "EBCG", "LJFH"]),  # B goes instead
        ("winners-up", "D", ["IKBD", "EACG", "LJFH"]),  # the other stayer moves on a chair
        ("winners-up", "AB", ["ABIK", "ECDG", "LJFH"]),
        ("losers-split", "D", ["GJCD", "HFBL", "IAEK"]),  # A goes down for D
        ("pairs", "B", ["JBLD", "EAGC", "IFKH"]),
    ],
)
def test_a_fixed_seat_never_changes_chair(movement, fixed, tables):
    assert laid_out(move(Movement(movement), THREE, WON, fixed)) == tables


@pytest.mark.parametrize("fixed", ["", "A", "B", "C", "D"])
@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("movement", ["winners-up", "ladder", "losers-split"])
def test_at_a_lone_table_partners_still_change(movement, side, fixed):
    (table,) = laid_out(move(Movement(movement), seating("ABCD"), {1: side}, fixed))
    assert abs(table.index("A") - table.index("C")) != 2
    assert table.find(fixed) == "ABCD".find(fixed)


def kept(movement, wishes, tables=(1, 2)):
    partners = {"A": "C", "C": "A", "B": "D", "D": "B"}
    drive = Drive(name="Test", movement=Movement(movement))
    return keep_seats(drive, {p: Place(*at) for p, at in wishes.items()}, tables, partners)


def test_two_pairs_cannot_both_stay_at_one_table():
    chairs, snags = kept("pairs", {"A": (1, 1), "B": (1, 2), "C": (1, 3)})
    assert chairs == {"A": Place(1, 1), "C": Place(1, 3), "B": Place(2, 1)}
    assert snags == {"B": Snag.CLASH}


def test_fixed_seats_that_cannot_be_had_are_named():
    assert kept("ladder", {"A": (9, 1)}) == ({"A": Place(1, 1)}, {"A": Snag.NO_CHAIR})
    assert kept("ladder", {"A": (1, 1), "B": (1, 3)}).snags == {"B": Snag.OPPOSITE}
    three = {"A": (1, 1), "B": (1, 2), "C": (1, 4)}
    assert kept("ladder", three, [1]).snags == {"C": Snag.NOT_KEPT}


def test_a_tables_sign_names_the_tables_to_go_to():
    assert how_to_move(Movement.WINNERS_UP, 5, 5)[0] == "Winners go to table 1."
    assert how_to_move(Movement.LADDER, 1, 5)[:2] == ["Winners stay.", "Losers go to table 5."]
    assert how_to_move(Movement.LOSERS_SPLIT, 1, 5)[1:3] == [
        "The loser in the lower seat goes to table 2.",
        "The other loser goes to table 5.",
    ]
