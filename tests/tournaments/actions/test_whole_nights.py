"""Everything that can happen on a night, in any order."""

from collections import Counter
from random import Random

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.refusal import Refusal
from tests import cast
from tests.tournaments.actions.evening import Evening
from tournaments.actions.club import change_club
from tournaments.actions.players import set_seating
from tournaments.models import Game, Presence, Sitting
from tournaments.queries.audit import gather
from tournaments.queries.games import running

STEPS = (  # one that is named twice happens twice as often
    "arrive arrive go_home come_back come_back sit_out take_seat replace undo_check_in wish "
    "set_out even_out draw_again draw_real_tiles seat_final call_off_final change_game "
    "start start start start play play play play leave_or_deal win win end_early undo call "
    "enter_paper change_paper begin_on_paper begin_on_paper begin_on_paper enter_another_night "
    "mend_round mend_round mend_seat_order last_game close_and_reopen"
)
CLUBS = (
    {},
    {"centre_share": 20, "house_rules": {"pass-the-trash": {"winners": 2}}},
    {"money": "desk", "door_fee": 100, "prize_shares": [50, 30], "seat_2_is_on": "right"},
)


class WholeNight(RuleBasedStateMachine):
    happened = Counter()

    @initialize(seed=st.integers(0, 9999), club=st.sampled_from(CLUBS))
    def open(self, seed, club):
        self.savepoint, self.random = transaction.savepoint(), Random(seed)
        change_club(**club)
        self.evening = Evening(self.random)

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)

    @rule(seed=st.integers(0, 9999))
    def anything(self, seed):
        self.random.seed(f"{seed} {self.random.random()}")
        step = self.random.choice(STEPS.split())
        try:
            getattr(self.evening, step)()
        except Refusal:
            return
        self.happened[step] += 1

    @invariant()
    def seats_are_sound(self):
        seated = list(self.evening.night.visits.exclude(table=None).select_related("table"))
        assert len({(v.table_id, v.seat) for v in seated}) == len(seated)
        assert len({v.player_id for v in seated}) == len(seated)
        assert all(v.table.in_use and v.seat <= v.table.chairs for v in seated)
        assert all(v.presence != Presence.HOME for v in seated)

    @invariant()
    def nobody_is_in_two_games_at_once(self):
        playing = [each.visit_id for now in running(self.evening.night) for each in now.still_in]
        assert len(set(playing)) == len(playing)

    @invariant()
    def the_money_balances(self):
        night = self.evening.night
        assert list(gather(night).faults()) == []
        over = Sitting.objects.counted().filter(visit__night=night)
        kept = sum(game.centre for game in Game.objects.filter(table__night=night))
        assert sum(each.buy_in - each.payout for each in over) == kept


@pytest.mark.usefixtures("club")
def test_nobody_holds_two_seats_no_seat_holds_two_people_and_the_money_balances():
    ada, ben, cy, dot, eli = map(cast.player, range(5))
    set_seating(ada, fixed=(1, 2), companion=ben)
    set_seating(cy, is_host=True, companion=dot)
    set_seating(eli, is_host=True, fixed=(3, 5))
    run_state_machine_as_test(
        WholeNight, settings=settings(max_examples=10, stateful_step_count=70)
    )
    assert set(WholeNight.happened) == set(STEPS.split())
