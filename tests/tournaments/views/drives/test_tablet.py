import pytest

from tests import cast, drives
from tests.tournaments.views.drives.desk import words
from tournaments.forms.posts import blank_post
from tournaments.models import LogLine
from tournaments.queries.games import load_replay


@pytest.fixture
def night(club):
    return drives.playing(8, scoring="tablets")


def record(tablet, night, *points, **more):
    sent = blank_post(cast.game(night)) | {
        "kind": "scores",
        "score-1": points[0],
        "score-2": points[1],
    }
    return sent, tablet.post("/table/1/record/", sent | more, follow=True)


def undo(tablet, night, number):
    replay = load_replay(night, drives.room(night).games[number, 1])
    return tablet.post("/table/1/undo/", blank_post(replay), follow=True)


def test_a_host_starts_a_game_records_it_once_and_reads_out_the_moves(tablet, night):
    a, b, c, d = drives.names_at(night, 1, 1)
    assert "Start game 1" in words(tablet.get("/table/1/"))
    page = tablet.post("/table/1/dealt/", {"game": cast.game(night).game.key}, follow=True)
    assert "What did each side score?" in words(page)
    sent, page = record(tablet, night, 9, 4, **{"count-3": 2})
    tablet.post("/table/1/record/", sent | {"count-3": 2})
    assert LogLine.objects.get().entry["counts"] == {"3": 2}
    assert f"{a} and {c} go to table 2. {b} and {d} stay." in words(page)
    assert "Waiting for table 2." in words(page)
    drives.score(night, 1, 2, 1, 2)
    assert "Start game 2" in words(tablet.get("/table/1/"))


def test_undo_takes_the_move_back_and_the_same_winners_restore_the_same_game(tablet, night):
    drives.score(night, 1, 2, 1, 2)
    record(tablet, night, 9, 4)
    elsewhere = drives.room(night).games[2, 2].key
    assert 'value="9"' in undo(tablet, night, 1).text
    assert (2, 2) not in drives.room(night).games
    record(tablet, night, 10, 4)
    assert drives.room(night).games[2, 2].key == elsewhere


def test_once_the_winners_are_dealt_in_elsewhere_an_undo_changes_only_the_scores(tablet, night):
    drives.play(night, 1)
    seats = drives.room(night).seatings[2]
    cast.paired("table", 2).post("/table/2/dealt/", {"game": cast.game(night, 2).game.key})
    undo(tablet, night, 1)
    record(tablet, night, 2, 11)
    assert drives.room(night).seatings[2] == seats
