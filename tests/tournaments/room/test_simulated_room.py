"""A room with its own truth. At closing, everyone's games, wins and money must equal the books'."""

import sys
from collections import Counter

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests import cast
from tests.tournaments.room.people import Host, HostWithoutWifi, Organizer
from tests.tournaments.room.truth import Truth
from tests.tournaments.views.desk.forms import faults
from tournaments.queries.standings import night_standings

NAMES = cast.FIRST_NAMES.split()[:11]  # the first eight are there at the start
TABLES = (1, 2)
nth = st.integers(0, 9)
# What a table gets on with between two of the desk's actions, which it may not hear of.
TURNS = ("nothing", "deal", "round", "finish", "play a game", "set up", "hand in", "wifi")
meanwhile = st.lists(st.tuples(st.sampled_from(TABLES), st.sampled_from(TURNS), nth), max_size=4)


def pick(things, nth):
    return sorted(things)[nth % len(things)]


class Room(RuleBasedStateMachine):
    @initialize(tablets=st.sampled_from([(1,), (), (1, 2)]))
    def open(self, tablets):
        self.savepoint, self.truth = transaction.savepoint(), Truth(TABLES)
        self.night, self.happened = cast.playing_night(4, 4), Counter()
        self.organizer = Organizer(self.night, self.truth)
        self.hosts = {n: Host(self.night, self.truth.tables[n]) for n in tablets}
        for number in tablets:
            self.truth.tables[number].in_touch = True
        self.take_seats()

    def take_seats(self):
        """People sit where the desk tells them to."""
        seated = self.night.visits.exclude(table=None).values_list("player__name", "table__number")
        self.truth.seats = {name.split()[0]: table for name, table in seated}

    @rule(turns=meanwhile)
    def play(self, turns):
        for table, turn, who in turns:
            if turn == "set up" and table in self.hosts and self.truth.ready(table):
                self.set_up(table)
            if turn in ("deal", "round", "play a game"):
                self.deal(table)
            if turn == "round":
                self.round(table, who)
            if turn in ("finish", "play a game"):
                self.finish(table, who)
            if turn == "hand in":
                self.hand_in(table, who + 1)
            if turn == "wifi" and table in self.hosts:
                (self.reconnect if self.is_cut_off(table) else self.cut_off)(table)

    def is_cut_off(self, table):
        return table in self.hosts and not self.truth.tables[table].in_touch

    def cut_off(self, table):
        if self.hosts[table].look() or cast.game(self.night, table):
            self.hosts[table] = HostWithoutWifi(self.hosts[table])
            self.truth.tables[table].in_touch = False

    def reconnect(self, table):
        if self.is_cut_off(table):
            self.happened["rounds that waited"] += bool(self.hosts[table].outbox.sent["taps"])
            self.hosts[table] = self.hosts[table].get_back_in_touch()
            self.truth.tables[table].in_touch = True
            self.organizer.compare()

    def set_up(self, table):
        """A tablet that has yet to hear of new players or stakes is carried to the Wi-Fi."""
        players = self.truth.ready(table)
        if self.is_cut_off(table) and not self.hosts[table].knows(players, self.truth.buy_in):
            self.reconnect(table)
        self.hosts[table].start()
        assert self.hosts[table].look()

    def deal(self, table):
        if players := self.truth.ready(table):
            if table in self.hosts:
                self.set_up(table)
            self.truth.deal(table, players)

    def round(self, table, loser):
        deal, host = self.truth.tables[table].in_hand, self.hosts.get(table)
        if deal and host and deal.rounds < 2 and host.look():  # too few to put anyone out
            host.record("low", pick(deal.present, loser))
            deal.rounds += 1

    def finish(self, table, winner):
        if deal := self.truth.tables[table].in_hand:
            name, host = pick(deal.present, winner), self.hosts.get(table)
            if host and host.look():
                host.record("winner", name)
            self.truth.win(table, name)
            self.truth.tables[table].handed_in += bool(host)

    def hand_in(self, table, most):
        if deals := self.truth.tables[table].on_the_sheet[:most]:
            self.organizer.enter(table, [deal.winner for deal in deals])
            self.truth.tables[table].handed_in += len(deals)
            self.happened["a late sheet"] += len(deals) > 1

    @rule(turns=meanwhile, who=nth)
    def arrive(self, turns, who):
        self.play(turns)
        if away := set(NAMES) - set(self.truth.seats):
            self.organizer.press("check-in/", player=cast.player(NAMES.index(pick(away, who))).pk)
            self.take_seats()

    @rule(turns=meanwhile, who=nth)
    def go_home(self, turns, who):
        self.play(turns)
        if len(self.truth.seats) > 3:
            self.organizer.tap(name := pick(self.truth.seats, who), do="home")
            self.truth.go_home(name)
            for number, table in self.truth.tables.items():
                self.happened["a leaver"] += bool(table.in_hand and name in table.in_hand.players)
                if table.in_hand and len(table.in_hand.present) == 1:
                    self.finish(number, 0)

    @rule(turns=meanwhile, who=nth)
    def sit_out_or_play_again(self, turns, who):
        self.play(turns)
        name = pick(self.truth.seats, who)
        self.organizer.tap(name, do="play" if name in self.truth.resting else "sit-out")
        self.truth.resting ^= {name}

    @rule(turns=meanwhile, who=nth, table=st.sampled_from(TABLES), seat=st.integers(1, 6))
    def move_or_swap(self, turns, who, table, seat):
        self.play(turns)
        holder = self.night.visits.filter(table__number=table, seat=seat).first()
        to = f"{table}-{seat}:{holder.player_id if holder else ''}"
        self.organizer.tap(pick(self.truth.seats, who), to=to)
        self.take_seats()

    @rule(turns=meanwhile)
    def draw_again(self, turns):
        self.play(turns)
        self.organizer.press("draw-again/")
        self.take_seats()

    @rule(turns=meanwhile, who=nth)
    def send_the_wrong_person_home_and_undo(self, turns, who):
        self.play(turns)
        self.organizer.undo(self.organizer.tap(pick(self.truth.seats, who), do="home"))

    @rule(turns=meanwhile, coin=st.sampled_from([5, 25]))
    def change_the_stakes(self, turns, coin):
        self.play(turns)
        self.organizer.set_coin(coin)
        self.truth.buy_in = 3 * coin

    @rule(turns=meanwhile, table=st.sampled_from(TABLES))
    def seat_the_final(self, turns, table):
        self.play(turns)
        self.organizer.press("final/", size=3, table=table)
        self.take_seats()
        resting = self.night.visits.filter(presence="sitting-out").values_list("player__name")
        self.truth.resting = {name.split()[0] for (name,) in resting}
        self.happened["a final"] += self.night.tables.filter(final=True).exists()

    def close(self):
        """The night won't close over a game that is in hand, or a sheet that is still out."""
        for table in TABLES:
            self.reconnect(table)
        if any(table.in_hand or table.on_the_sheet for table in self.truth.tables.values()):
            assert not self.organizer.close()
            self.happened["a game at closing"] += 1
        for table in TABLES:
            self.finish(table, 0)
            self.hand_in(table, 99)
        assert self.organizer.close()
        books = {
            t.label.split()[0]: (t.games, t.wins, t.net) for _, t in night_standings(self.night)
        }
        assert (books, faults()) == (self.truth.totals(), [])

    def teardown(self):
        if hasattr(self, "savepoint"):
            try:
                if sys.exception() is None:
                    self.close()
            finally:
                transaction.savepoint_rollback(self.savepoint)


@pytest.mark.usefixtures("club")
def test_the_books_equal_the_room():
    run_state_machine_as_test(Room, settings=settings(max_examples=10, stateful_step_count=10))


@pytest.mark.usefixtures("club")
def test_they_do_on_a_night_that_has_everything():
    """Hypothesis takes hints from the source, so any change there may leave a rare step out."""
    room = Room()
    room.open(tablets=(1,))
    room.play([(2, "play a game", 0), (2, "play a game", 1), (2, "hand in", 1)])
    room.play([(1, "wifi", 0), (1, "round", 0), (1, "wifi", 0)])
    room.go_home([], who=1)
    room.seat_the_final([(1, "finish", 0)], table=1)
    room.play([(1, "deal", 0), (2, "deal", 0)])
    room.teardown()
    met = {"a late sheet", "a leaver", "a final", "rounds that waited", "a game at closing"}
    assert set(+room.happened) == met


@pytest.mark.usefixtures("club")
@pytest.mark.parametrize("tablets", [(1,), (1, 2)])
def test_someone_moved_from_a_table_with_no_wifi_plays_at_their_new_one(tablets):
    room = Room()
    room.open(tablets)
    room.play([(1, "round", 0), (1, "wifi", 0)])
    room.move_or_swap([], who=1, table=2, seat=5)
    room.play([(1, "finish", 0), (2, "play a game", 0), (2, "play a game", 0), (2, "hand in", 1)])
    room.teardown()
    assert room.truth.totals()["Ben"] == (3, 2, 210)


@pytest.mark.usefixtures("club")
def test_coins_in_the_dish_keep_their_worth_though_no_round_is_recorded_yet():
    room = Room()
    room.open(tablets=(1,))
    room.change_the_stakes([(1, "deal", 0)], coin=25)
    room.play([(1, "finish", 0), (1, "play a game", 0)])
    room.teardown()
    assert room.truth.totals()["Ada"] == (2, 2, 90 + 225)
