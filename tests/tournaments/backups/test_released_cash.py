"""A club that the first release saved with payments, debts, a final and two currencies."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from cardnight.export import export_club
from tests import cast
from tests.tournaments.backups.test_released_clubs import CLUBS, as_far_as, saved
from tournaments.actions.groups import add_group
from tournaments.backups import rows, versions
from tournaments.backups.restoring import checked, restore
from tournaments.models import Group, Night, Payment, Season
from tournaments.queries.audit import audit_night, ledger_faults
from tournaments.queries.final import wrong_finalists
from tournaments.queries.ledger import unsettled
from tournaments.queries.payout import Payout
from tournaments.queries.seasons import season_standings, span_of

NAME = "format-1-cash"


def restored(file):
    with checked(file) as backup:
        restore(backup)


def upgraded_in_place(file):
    """The test's database is made as that release made it, and then migrated."""
    with connection.schema_editor() as editor:
        for model in versions.models(connection):
            editor.delete_model(model)
    MigrationRecorder(connection).migration_qs.filter(app=versions.APP).delete()
    with rows.opened(file) as released:
        versions.migrate(connection, like=released)
        rows.copy_rows(released, connection)
    versions.migrate(connection)


def money():
    def dues(night):
        listed = Payout(night).settling.dues
        return {d.account.totals.label: [d.tonight, d.carried, d.account.paid] for d in listed}

    season = season_standings(span_of(Season.objects.get()), True)
    return {
        "dues": {str(night.date): dues(night) for night in Night.objects.all()},
        "balances": {each.player.label: each.amount.cents for each in unsettled(cast.group())},
        "season": [[row.rank, row.totals.label, row.totals.wins] for row in season.rows],
    }


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("opened", [restored, upgraded_in_place])
def test_it_opens_with_the_same_standings_payouts_and_balances(opened, data_folder, capsys):
    opened(shutil.copy(CLUBS / f"{NAME}.sqlite3", data_folder / "released.sqlite3"))
    then = saved(NAME)
    assert money() == then["money"]
    export_club()
    export = json.loads(capsys.readouterr().out)
    assert as_far_as(then["export"], export) == then["export"]
    assert [each["currency"] for each in export["payments"]].count("pound") == 1
    assert len(export["payments"]) == Payment.objects.exclude(night=None).count() == 9
    assert [fault for night in Night.objects.all() for fault in audit_night(night).faults()] == []
    assert list(ledger_faults()) == []
    assert wrong_finalists(Night.objects.get(final_seated_at__isnull=False)) == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("opened", [restored, upgraded_in_place])
def test_it_becomes_the_first_group_with_its_settings_and_fixed_seats(opened, data_folder):
    file = shutil.copy(CLUBS / f"{NAME}.sqlite3", data_folder / "released.sqlite3")
    with closing(sqlite3.connect(file)) as released, released:
        released.execute("UPDATE tournaments_club SET seat_1_starts = 1, starts_at = '13:30:00'")
        released.execute(
            "UPDATE tournaments_player SET fixed_table = 2, fixed_seat = id WHERE id < 3"
        )
    opened(file)
    first, second = Group.objects.get(), add_group("Tuesday Rummy", "rummy")
    assert (first.name, first.seat_1_starts, first.starts_at.hour) == (first.club.name, True, 13)
    assert list(first.fixed_seats.values_list("player", "table", "seat")) == [(1, 2, 1), (2, 2, 2)]
    assert (first.has_history, second.has_history) == (True, False)
