"""A club saved by any release opens whole. The files in fixtures/clubs/ are never edited."""

import json
import shutil

import pytest

from tests import cast
from tests.server import ROOT, Server, cardnight
from tournaments.backups.restoring import checked, restore
from tournaments.models import Night, Sitting
from tournaments.queries.games import latest_by_table
from tournaments.queries.money import night_books
from tournaments.queries.standings import totals_of

released = pytest.mark.parametrize("name", ["format-1"])
CLUBS = ROOT / "fixtures" / "clubs"


def saved(name):
    return json.loads((CLUBS / f"{name}.json").read_text(encoding="utf-8"))


def totals():
    books = {str(night.date): night_books(night) for night in Night.objects.all()}
    tonight = latest_by_table(Night.objects.get(live=True)).values()
    return {
        "nights": {day: [each.money_in, each.money_out] for day, each in books.items()},
        "players": {
            each.label: [each.games, each.wins, each.beaten, each.buy_ins, each.winnings]
            for each in totals_of(Sitting.objects.all())
        },
        "tonight": {
            now.game.key: [now.state.dealer, *(now.state.line(slot).coins for slot in now.by_slot)]
            for now in tonight
        },
    }


def as_far_as(old, new):
    """`new` without what later versions have added to the export."""
    if isinstance(old, dict):
        return {key: as_far_as(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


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
    with checked(CLUBS / f"{name}.sqlite3") as backup:
        restore(backup)
    assert totals() == saved(name)["totals"]

    desk = cast.paired()
    for night in Night.objects.all():
        assert desk.get(f"/print/{night.pk}/standings.pdf").status_code == 200
    tonight = Night.objects.get(live=True)
    winner = cast.game(tonight).still_in[0]
    assert cast.win(tonight, cast.game(tonight).state.words.name(str(winner.slot))).game.over
