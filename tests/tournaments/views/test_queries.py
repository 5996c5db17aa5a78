"""No screen asks the database more for a bigger room or a longer history."""

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests import cast
from tests.routes import routes
from tournaments.actions.demo import invent_club
from tournaments.models import Device, Night, Season

SHEETS = ["standings", "payout-sheet", "sign-in-sheet", "seats-by-table", "table-cards"]


def queries_by_screen(players, past_nights):
    with transaction.atomic():
        size = {"players": players, "past_nights": past_nights}
        invent_club(**size, seed=1, game="pass-the-trash", progress=lambda *_: None)
        counts = dict(visit_every_screen(Night.objects.get(live=True)))
        transaction.set_rollback(True)
    return counts


def visit_every_screen(night):
    desk, visit = cast.paired(), night.visits.get(table__number=1, seat=1)
    ids = {"night_id": night.pk, "visit_id": visit.pk, "player_id": visit.player_id}
    ids |= {"season_id": Season.objects.first().pk, "device_id": Device.objects.first().pk}
    for route in routes():
        for sheet in SHEETS if "sheet>" in route.pattern else [""]:
            path = route.path(**ids, sheet=sheet)
            if (
                not route.name.startswith(("download", "pair"))
                and desk.get(path).status_code == 200
            ):
                with CaptureQueriesContext(connection) as asked:
                    desk.get(path)
                yield f"{route.name} {sheet}".strip(), len(asked)


def test_queries_do_not_grow_with_players_tables_or_history(db, data_folder):
    small, large = queries_by_screen(16, 1), queries_by_screen(40, 3)
    assert {"check-in", "play", "pay-out", "board", "seasons", "print-night standings"} < set(small)
    assert large == small
    assert max(large.values()) <= 25
