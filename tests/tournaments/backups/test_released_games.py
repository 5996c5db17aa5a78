"""A club that the first release saved in mid-evening, with rounds waiting on its tablets.

Last week was closed with three games set aside, and the third was then replaced from paper.
Tonight, table 1 is in game 2, table 2 has sent nothing, table 3's one round was undone, and
table 4 has entered a winner from paper.
"""

import json
import shutil

import pytest

from cardnight.export import export_club
from tests import cast
from tests.tournaments.backups.test_released_cash import restored, upgraded_in_place
from tests.tournaments.backups.test_released_clubs import CLUBS, as_far_as, saved
from tests.tournaments.views.desk.forms import faults
from tournaments.actions.nights import close_night, reopen_night
from tournaments.models import Night
from tournaments.queries.standings import night_standings

NAME = "format-1-waiting"


def standings(night):
    return [[rank, t.label, t.games, t.wins, t.net] for rank, t in night_standings(night)]


def statuses(night):
    return [[game.status for game in table.games.all()] for table in night.tables.all()]


def deliver(night, number, posts):
    """As the tablet's outbox would, twice over. Returns everyone's dimes."""
    tablet = cast.paired("table", number)
    for fields in posts * 2:
        reply = tablet.post(f"/table/{number}/record/", fields, headers={"HX-Request": "true"})
        assert reply["Cardnight-Saved"] == "yes"
    return list(cast.game(night, number).state.scores.values())


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("opened", [restored, upgraded_in_place])
def test_it_opens_as_it_was_and_the_waiting_rounds_arrive(opened, data_folder, capsys):
    opened(shutil.copy(CLUBS / f"{NAME}.sqlite3", data_folder / "released.sqlite3"))
    then, (tonight, last_week) = saved(NAME), Night.objects.all()
    assert {str(each.date): standings(each) for each in (tonight, last_week)} == then["standings"]
    export_club()
    assert as_far_as(then["export"], json.loads(capsys.readouterr().out)) == then["export"]
    assert statuses(tonight) == [["ended", "dealt"], ["proposed"], ["proposed"], ["ended"]]
    assert statuses(last_week) == [["ended", "proposed"], ["proposed"], ["ended"]]
    assert faults() == []

    assert deliver(tonight, 1, then["waiting"]["1"]) == [3, 3, 1, 2]
    assert deliver(tonight, 2, then["waiting"]["2"]) == [2, 2, 3, 3]
    cast.win(tonight, "Ada"), cast.win(tonight, "Gus", at=2)
    close_night(tonight)
    reopen_night(last_week, for_tablets=True)
    assert deliver(last_week, 1, then["waiting_since_last_week"]) == [3, 1, 3]
    assert faults() == []
