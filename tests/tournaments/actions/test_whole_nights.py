"""What must hold after anything that can happen on a night, in any order."""

import pytest
from hypothesis import settings
from hypothesis.stateful import invariant, run_state_machine_as_test

from tests import cast
from tests.tournaments.actions.whole_night import STEPS, WholeNight
from tournaments.actions.players import set_seating
from tournaments.models import Game, Presence, Sitting
from tournaments.queries.audit import audit_night


class CheckedNight(WholeNight):
    @invariant()
    def seats_are_sound(self):
        seated = list(self.night.visits.exclude(table=None).select_related("table"))
        assert len({(v.table_id, v.seat) for v in seated}) == len(seated)
        assert all(v.table.in_use and v.seat <= v.table.chairs for v in seated)
        assert all(v.presence != Presence.HOME for v in seated)

    @invariant()
    def only_a_tables_last_game_can_be_running(self):
        games = {}
        for table, number, status in Game.objects.values_list("table", "number", "status"):
            games.setdefault(table, {})[number] = status
        for statuses in games.values():
            assert list(statuses) == list(range(1, len(statuses) + 1))
            assert set(list(statuses.values())[:-1]) <= {"ended"}

    @invariant()
    def the_money_balances(self):
        night = self.night
        assert list(audit_night(night).faults()) == []
        over = Sitting.objects.counted().filter(visit__night=night)
        kept = sum(game.centre for game in Game.objects.filter(table__night=night))
        assert sum(each.buy_in - each.payout for each in over) == kept


@pytest.mark.usefixtures("club")
def test_seats_games_and_money_stay_sound():
    ada, ben, cy, dot, eli = map(cast.player, range(5))
    set_seating(ada, cast.group(), fixed=(1, 2), companion=ben)
    set_seating(cy, cast.group(), is_host=True, companion=dot)
    set_seating(eli, cast.group(), is_host=True, fixed=(3, 5))
    run_state_machine_as_test(
        CheckedNight, settings=settings(max_examples=16, stateful_step_count=40)
    )
    # Hypothesis takes hints from the source, so any change there may leave out a rare step.
    assert len(STEPS - set(WholeNight.happened)) <= 3
