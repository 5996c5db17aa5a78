"""A club saved by any release opens whole. The files in fixtures/clubs/ are never edited."""

import hashlib
import json
import shutil

import pytest

from tests import cast
from tests.server import ROOT, Server, cardnight
from tournaments.actions.merging import undo_merge
from tournaments.backups.restoring import checked, restore
from tournaments.models import Group, Merge, Night, Sitting
from tournaments.queries.games import latest_replays
from tournaments.queries.money import night_books
from tournaments.queries.standings import totals_of

released = pytest.mark.parametrize("name", ["format-1", "format-2"])
CLUBS = ROOT / "fixtures" / "clubs"


def saved(name):
    return json.loads((CLUBS / f"{name}.json").read_text(encoding="utf-8"))


def put_back(name):
    with checked(CLUBS / f"{name}.sqlite3") as backup:
        restore(backup)


def totals():
    books = {str(night.date): night_books(night) for night in Night.objects.all()}
    tonight = latest_replays(Night.objects.get(live=True)).values()
    return {
        "nights": {day: [each.money_in, each.money_out] for day, each in books.items()},
        "players": {
            each.label: [each.games, each.wins, each.beaten, each.buy_ins, each.winnings]
            for each in totals_of(Sitting.objects.all())
        },
        "tonight": {
            replay.game.key: [
                replay.state.dealer,
                *(replay.state.line(slot).coins for slot in replay.by_slot),
            ]
            for replay in tonight
        },
    }


def as_far_as(old, new):
    """`new` without what later versions have added to the export."""
    if isinstance(old, dict):
        return {key: as_far_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize(
    ("path", "sha256"),
    [
        ("tournaments/migrations/0001_initial.py", "005026a15a0edb2d"),
        ("fixtures/clubs/format-1.json", "7289babd1e6095ec"),
        ("fixtures/clubs/format-1.sqlite3", "6dd54d976bb6282b"),
    ],
)
def test_what_was_released_has_not_been_edited(path, sha256):
    assert hashlib.sha256((ROOT / path).read_bytes()).hexdigest().startswith(sha256)


@released
def test_it_opens_as_a_data_folder_with_nothing_lost(name, tmp_path):
    shutil.copy(CLUBS / f"{name}.sqlite3", tmp_path / "club.sqlite3")
    with Server(tmp_path):
        assert cardnight("audit", "--data", tmp_path).returncode == 0
        export = json.loads(cardnight("export", "--data", tmp_path).stdout)
    then = saved(name)["export"]
    assert as_far_as(then, export) == then


@released
@pytest.mark.django_db(transaction=True)
def test_it_restores_with_the_same_totals_and_plays_on(name, data_folder):
    put_back(name)
    assert totals() == saved(name)["totals"]

    desk = cast.paired()
    for night in Night.objects.all():
        assert desk.get(f"/print/{night.pk}/standings.pdf").status_code == 200
    tonight = Night.objects.get(live=True)
    winner = cast.game(tonight).still_in[0]
    assert cast.win(tonight, cast.game(tonight).state.words.name(str(winner.slot))).game.over


@pytest.mark.django_db(transaction=True)
def test_format_1_ranks_as_it_did(data_folder):
    put_back("format-1")
    assert Group.objects.get().tie_break
    assert set(Night.objects.values_list("tie_break", "old_ranking")) == {(True, True)}


@pytest.mark.django_db(transaction=True)
def test_a_merge_stored_in_format_2_can_be_undone(data_folder):
    put_back("format-2")
    kept, parted = undo_merge(Merge.objects.get())
    assert (kept.name, kept.visits.count(), kept.payments.count()) == ("Joe Example", 2, 0)
    assert (parted.name, parted.visits.count()) == ("Joseph Example", 1)
    assert [each.cents for each in parted.payments.all()] == [20]
