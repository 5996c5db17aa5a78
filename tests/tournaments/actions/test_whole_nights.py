"""Everything that can happen on a night, in any order."""

from collections import Counter
from contextlib import suppress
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

from games.entries import Cancel, Stop, Winner
from games.pass_the_trash import Low
from games.refusal import Refusal
from tests import cast
from tournaments.actions import check_in, final, games, moves, nights, rounds, seats, tables
from tournaments.actions.corrections import Change, correct
from tournaments.actions.log import DESK, Post
from tournaments.actions.paper import enter_winners
from tournaments.actions.players import set_seating
from tournaments.calc.seating.evening import Aim
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Night, Presence, Sitting, Verb
from tournaments.models.games import random_key
from tournaments.queries.audit import gather
from tournaments.queries.games import latest, replay, running
from tournaments.queries.room import room_of

MEMBERS = 18
STEPS = (  # one that is named twice happens twice as often
    "arrive arrive go_home sit_out take_seat replace undo_check_in set_out even_out draw_again "
    "seat_final call_off_final start start start lose lose lose lose win win end_early undo "
    "enter_paper mend last_game close_and_reopen"
)


class Evening(RuleBasedStateMachine):
    happened = Counter()

    @initialize(seed=st.integers(0, 9999))
    def open(self, seed):
        self.savepoint, self.random = transaction.savepoint(), Random(seed)
        self.pk = nights.open_night(tables=3, chairs=5).pk
        for number in self.random.sample(range(MEMBERS), 11):
            check_in.check_in(self.night, cast.player(number), self.random)
        nights.start_play(self.night)

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)

    @rule(seed=st.integers(0, 9999))
    def anything(self, seed):
        self.random.seed(f"{seed} {self.random.random()}")
        step = self.pick(STEPS.split())
        with suppress(Refusal):
            getattr(self, step)()
            self.happened[step] += 1

    @invariant()
    def seats_and_books_are_sound(self):
        night = self.night
        seated = list(night.visits.exclude(table=None).select_related("table"))
        assert len({(v.table_id, v.seat) for v in seated}) == len(seated)
        assert len({v.player_id for v in seated}) == len(seated)
        assert all(v.table.in_use and v.seat <= v.table.chairs for v in seated)
        assert all(v.presence != Presence.HOME for v in seated)
        assert list(gather(night).faults()) == []
        over = Sitting.objects.counted().filter(visit__night=night)
        assert sum(each.payout - each.buy_in for each in over) == 0

    @property
    def night(self):
        return Night.objects.get(pk=self.pk)

    def pick(self, things):
        if not (things := list(things)):
            raise Refusal("There is nothing to do that to.")
        return self.random.choice(things)

    def member(self):
        return cast.player(self.random.randrange(MEMBERS))

    def visit(self):
        return self.pick(self.night.visits.order_by("pk"))

    def table(self):
        return self.pick(self.night.tables.all())

    def post(self, now):
        game, after = (now.game.key, now.last_key) if now else (random_key(), "")
        return Post(game, random_key(), after, DESK)

    def played(self):
        games = Game.objects.filter(table__night=self.pk).order_by("pk")
        return replay(self.night, self.pick(games))

    def reseat(self, change):
        """Fixed seats stay, nobody is left standing, and games that have begun are untouched."""
        before = room_of(self.night)
        begun = [each.game for each in running(self.night) if not each.empty]
        sittings = Sitting.objects.filter(game__in=begun).order_by("pk")
        dealt = list(sittings.values())
        change()
        if self.random.random() < 0.7:
            moves.follow_seats(self.night)
        after = room_of(self.night)
        assert after.tiles.keys() == before.tiles.keys()
        assert all(map(after.in_fixed_seat, filter(before.in_fixed_seat, before.guests.values())))
        assert list(sittings.values()) == dealt

    def arrive(self):
        assert check_in.check_in(self.night, self.member(), self.random).seat

    def go_home(self):
        check_in.go_home(self.visit())

    def sit_out(self):
        check_in.sit_out(self.visit(), self.pick([True, False]))

    def take_seat(self):
        tile = Tile(self.table().number, self.random.randint(1, 6))
        holder = room_of(self.night).holder(tile)
        moves.take_seat(self.visit(), tile, holder.id if holder else 0)

    def replace(self):
        check_in.replace_player(self.visit(), self.member())

    def undo_check_in(self):
        check_in.undo_check_in(self.visit())

    def set_out(self):
        self.pick([tables.add_chairs, tables.open_table])(self.night)

    def even_out(self):
        self.reseat(lambda: seats.even_out(self.night, self.pick(Aim)))

    def draw_again(self):
        self.reseat(lambda: seats.draw_again(self.night, self.random))

    def seat_final(self):
        final.set_final(self.night, self.random.randint(2, 4), self.random)
        moves.follow_seats(self.night)

    def call_off_final(self):
        final.call_off_final(self.night)

    def start(self):
        table = self.pick(self.night.tables.exclude(games__ending=""))
        busy = {each.visit_id for now in running(self.night) for each in now.still_in}
        assert busy.isdisjoint(each.visit_id for each in games.start_game(table).sittings)

    def lose(self):
        now = self.pick(running(self.night))
        rounds.add_entries(now.game, Low((self.pick(now.state.still_in),)))

    def win(self):
        now = self.pick(running(self.night))
        rounds.add_entries(now.game, Winner((self.pick(now.state.still_in),)))

    def end_early(self):
        rounds.add_entries(self.pick(running(self.night)).game, self.pick([Stop, Cancel])())

    def undo(self):
        now = self.played()
        rounds.undo(now.game.table, self.post(now))

    def enter_paper(self):
        table = self.table()
        now, played = latest(table), [visit.pk for visit in table.visits.order_by("seat")]
        post = self.post(None if not now or now.game.over else now)
        enter_winners(table, post, played, [self.pick(played)])

    def mend(self):
        now = self.played()
        order = self.random.sample(list(now.by_slot), len(now.by_slot))
        removals = [Change(Verb.VOID, step.line) for step in now.steps]
        change = self.pick([Change(Verb.RESEAT, order=order), *removals])
        correct(now.game.table, self.post(now), change, order[:1])

    def last_game(self):
        nights.call_last_game(self.night, self.random.random() < 0.3)

    def close_and_reopen(self):
        for now in running(self.night):
            if not now.empty:
                rounds.add_entries(now.game, Stop())
        assert list(gather(nights.close_night(self.night)).faults()) == []
        nights.reopen_night(self.night)


@pytest.mark.usefixtures("club")
def test_nobody_holds_two_seats_no_seat_holds_two_people_and_the_money_balances():
    ada, ben, cy, dot, eli = map(cast.player, range(5))
    set_seating(ada, fixed=(1, 2), companion=ben)
    set_seating(cy, is_host=True, companion=dot)
    set_seating(eli, is_host=True, fixed=(3, 5))
    run_state_machine_as_test(Evening, settings=settings(max_examples=8, stateful_step_count=60))
    assert set(Evening.happened) == set(STEPS.split())
