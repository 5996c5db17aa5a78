"""Everything that can happen on a night, as rules that Hypothesis puts in any order."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from functools import partial, wraps
from random import Random

from django.db import transaction
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from games.autoplay import next_entry
from games.entries import Cancel, Dealer, Left, Stop, Winner
from games.refusal import Refusal
from tests import cast
from tournaments.actions import check_in, final, games, nights, paper, rounds, seats, tables
from tournaments.actions.club import change_club
from tournaments.actions.corrections import Change, correct
from tournaments.actions.log import DESK, Post
from tournaments.actions.players import set_seating
from tournaments.actions.reseat import WhichGame, reseat
from tournaments.actions.table_games import choose_game
from tournaments.calc.seating.evening_out import Aim
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Night, Sitting, Verb
from tournaments.models.games import random_key
from tournaments.queries.audit import audit_night
from tournaments.queries.games import load_replay, unfinished_games
from tournaments.queries.positions import Position, likely_positions
from tournaments.queries.room import room_of

NAMES = cast.FIRST_NAMES.split()[:14]
CLUBS = (
    {},
    {"centre_share": 20, "house_rules": {"pass-the-trash": {"winners": 2}}},
    {"money": "desk", "door_fee": 100, "prize_shares": [50, 30], "seat_2_is_on": "right"},
)
SLUGS = ("pass-the-trash", "oh-hell", "rummy", "knock-rummy", "damn")
name, table, seat = st.sampled_from(NAMES), st.integers(1, 3), st.integers(1, 6)
seed, nth, yes_or_no = st.integers(0, 99), st.integers(0, 9), st.booleans()
# What the desk answers about any table: how many games it has moved on, and whether it has dealt.
told = st.tuples(st.integers(0, 2), yes_or_no)
STEPS = set()


def step(**arguments):
    """A rule that Cardnight may refuse. Those that it took are counted."""

    def decorate(act):
        STEPS.add(act.__name__)

        @wraps(act)
        def attempt(self, **given):
            with suppress(Refusal), transaction.atomic():
                act(self, **given)
                self.happened[act.__name__] += 1

        return rule(**arguments)(attempt)

    return decorate


def pick(things, nth):
    if not (things := list(things)):
        raise Refusal("There is nothing to do that to.")
    return things[nth % len(things)]


def post_for(replay):
    game, after = (replay.game.key, replay.last_key) if replay else (random_key(), "")
    return Post(game, random_key(), after, DESK)


def member(name):
    return cast.player(NAMES.index(name))


class WholeNight(RuleBasedStateMachine):
    happened = Counter()

    @initialize(seed=seed, club=st.sampled_from(CLUBS))
    def open(self, seed, club):
        """Eleven come. Table 1 has a tablet, and a round has been played there."""
        self.savepoint, random = transaction.savepoint(), Random(seed)
        change_club(cast.group(), **club)
        self.pk = nights.open_night(tables=3, chairs=5).pk
        for each in NAMES[:11]:
            check_in.check_in(self.night, member(each), random)
        nights.start_play(self.night)
        cast.paired("table", 1)
        self.play(table=1, entries=1, seed=seed)

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)

    @property
    def night(self):
        return Night.objects.get(pk=self.pk)

    def visit(self, name):
        return pick(self.night.visits.filter(player=member(name)), 0)

    def table_at(self, number):
        return cast.table(self.night, number)

    def game(self, table, nth):
        return load_replay(self.night, pick(self.table_at(table).games.all(), nth))

    def running(self, table):
        """Its first game with no outcome. If it has none, it starts one."""
        game = self.table_at(table).games.filter(ending="").first()
        return load_replay(self.night, game) if game else games.start_game(self.table_at(table))

    def at_desk(self, told, action, *arguments):
        """No change to the room alters who is in a game that has been played, or its rules."""
        played = Game.objects.filter(table__night=self.pk, log__verb=Verb.ADD).exclude(
            status="proposed"
        )
        played = [game.pk for game in played if load_replay(self.night, game).played]
        rows = Sitting.objects.filter(game__in=played).order_by("pk")
        rows = rows.values_list("visit", "seat", "buy_in", "game__rules", "game__slug")
        before, answers = list(rows.all()), {}
        while True:
            try:
                reseat(self.night, partial(action, *arguments), answers)
                break
            except WhichGame as question:
                likely = likely_positions(self.night)
                answers |= {
                    n: Position(likely[n].number + told[0], told[1]) for n in question.tables
                }
        assert list(rows.all()) == before

    def rearrange(self, told, action, *arguments):
        """Fixed seats stay, and nobody is left standing."""
        before = room_of(self.night)
        self.at_desk(told, action, self.night, *arguments)
        after = room_of(self.night)
        assert after.tiles.keys() == before.tiles.keys()
        assert all(map(after.in_fixed_seat, filter(before.in_fixed_seat, before.guests.values())))

    @step(name=name, told=told)
    def arrive_or_come_back(self, name, told):
        self.at_desk(told, lambda: check_in.check_in(self.night, member(name), Random(name)))
        assert self.visit(name).seat

    @step(name=name, told=told)
    def go_home(self, name, told):
        self.at_desk(told, check_in.go_home, self.visit(name))

    @step(name=name, out=yes_or_no, told=told)
    def sit_out(self, name, out, told):
        self.at_desk(told, check_in.sit_out, self.visit(name), out)

    @step(name=name, table=table, seat=seat, told=told)
    def take_seat(self, name, table, seat, told):
        holder = room_of(self.night).holder(tile := Tile(table, seat))
        self.at_desk(told, seats.take_seat, self.visit(name), tile, holder.id if holder else 0)

    @step(wrong=name, right=st.sampled_from(NAMES[11:]))
    def replace(self, wrong, right):
        check_in.replace_player(self.visit(wrong), member(right))

    @step(latest=nth)
    def undo_check_in(self, latest):
        check_in.undo_check_in(pick(self.night.visits.order_by("sittings", "-pk"), latest))

    @step(
        name=name, host=yes_or_no, fixed=st.none() | st.tuples(table, seat), beside=st.none() | name
    )
    def wish(self, name, host, fixed, beside):
        set_seating(
            member(name),
            cast.group(),
            is_host=host,
            fixed=fixed,
            companion=beside and member(beside),
        )
        self.at_desk((0, True), seats.honor_wishes, self.night, member(name))

    @step(told=told)
    def draw_real_tiles(self, told):
        self.at_desk(told, seats.collect_tiles, self.night)
        for table in self.night.tables.filter(in_use=True):
            standing = self.night.visits.filter(table=None).exclude(presence="home").order_by("pk")
            sitting = {visit.seat: visit.player for visit in table.visits.all()}
            free = [seat for seat in range(1, table.chairs + 1) if seat not in sitting]
            sitting |= dict(zip(free, (visit.player for visit in standing), strict=False))
            self.at_desk(told, check_in.fill_table, self.night, table.number, sitting)

    @step(table=table, slug=st.sampled_from(SLUGS), told=told)
    def change_game(self, table, slug, told):
        self.at_desk(told, choose_game, self.table_at(table), slug)

    @step(more=st.sampled_from([tables.add_chairs, tables.open_table]))
    def set_out(self, more):
        more(self.night)

    @step(aim=st.sampled_from(Aim), told=told)
    def even_out(self, aim, told):
        self.rearrange(told, seats.even_out, aim)

    @step(seed=seed, told=told)
    def draw_again(self, seed, told):
        self.rearrange(told, lambda night: seats.draw_again(night, Random(seed)))

    @step(size=st.integers(2, 4), told=told)
    def seat_final(self, size, told):
        self.at_desk(told, lambda: final.set_final(self.night, size, Random(size)))

    @step(told=told)
    def call_off_final(self, told):
        self.at_desk(told, final.call_off_final, self.night)

    @step(last=yes_or_no)
    def call_last_game(self, last):
        nights.call_last_game(self.night, last)

    @step(table=table, resting=st.sets(seat, max_size=1))
    def start(self, table, resting):
        visits = dict(self.table_at(table).visits.values_list("seat", "pk"))
        out = {visits[each] for each in resting if each in visits}
        was = self.table_at(table).games.count()
        replay = games.start_game(
            self.table_at(table), games.WhoPlays(out, set(visits.values()) - out)
        )
        assert replay.game.number == was or not any(map(replay.slot_of, out))

    @step(dealt=yes_or_no)
    def host_says(self, dealt):
        table, key = self.table_at(1), self.running(1).game.key
        games.say_dealt(table, key) if dealt else games.say_not_dealt(table)

    @step(table=table, entries=st.integers(1, 8), seed=seed)
    def play(self, table, entries, seed):
        replay, random = self.running(table), Random(seed)
        for _ in range(entries):
            if not replay.game.ending:
                replay = rounds.add_entries(replay.game, next_entry(replay.state, random))

    @step(table=table, kind=st.sampled_from([Winner, Left, Dealer, Stop, Cancel]), who=nth)
    def record(self, table, kind, who):
        replay = self.running(table)
        slot = pick(replay.state.still_in, who)
        named = {Winner: [(slot,)], Left: [slot], Dealer: [slot]}.get(kind, [])
        rounds.add_entries(replay.game, kind(*named))

    @step(table=table, game=nth)
    def undo(self, table, game):
        rounds.undo(self.table_at(table), post_for(self.game(table, game)))

    @step(table=table, winner=nth)
    def enter_winner(self, table, winner):
        game = self.table_at(table).games.filter(ending="").first()
        replay = game and load_replay(self.night, game)
        played = (
            game.sittings.values_list("visit")
            if game
            else self.table_at(table).visits.values_list("pk")
        )
        played = sorted(pk for (pk,) in played)
        sheet = paper.Sheet(played, [pick(played, winner)])
        paper.enter_winners(self.table_at(table), post_for(replay), sheet)

    @step(table=table, game=nth, some=st.lists(nth, min_size=2, max_size=4, unique=True))
    def change_who_played(self, table, game, some):
        seated = self.table_at(table).visits.order_by("seat")
        played = sorted({pick(seated, each).pk for each in some})
        post = post_for(self.game(table, game))
        paper.enter_winners(self.table_at(table), post, paper.Sheet(played, played[:1]))

    @step(table=table)
    def begin_on_paper(self, table):
        replay = self.running(table)
        sheet = paper.Sheet([each.visit_id for each in replay.sittings])
        paper.begin_game(self.table_at(table), post_for(replay), sheet)

    @step(keep=yes_or_no)
    def enter_last_week(self, keep):
        night = nights.open_night(tables=1, day=self.night.date - timedelta(days=7))
        check_in.fill_table(night, 1, {seat: cast.player(seat) for seat in (1, 2, 3)})
        played = [visit.pk for visit in nights.start_play(night).visits.order_by("pk")]
        paper.enter_winners(night.tables.get(), post_for(None), paper.Sheet(played, played[:2]))
        assert list(audit_night(nights.close_night(night)).faults()) == []
        if not keep:
            nights.remove_night(nights.reopen_night(night))

    @step(
        table=table,
        game=nth,
        line=nth,
        verb=st.sampled_from(["void", "replace", "insert", "cancel"]),
    )
    def mend_round(self, table, game, line, verb):
        replay = self.game(table, game)
        step = pick(replay.steps, line)
        entries = {"void": [], "cancel": [Cancel()]}.get(
            verb, [next_entry(step.before, Random(line))]
        )
        self.mend(replay, Change(Verb(verb.replace("cancel", "replace")), step.line, entries))

    @step(table=table, game=nth, seed=seed, one_fewer=yes_or_no)
    def mend_seat_order(self, table, game, seed, one_fewer):
        replay = self.game(table, game)
        order = Random(seed).sample(list(replay.by_slot), len(replay.by_slot))
        order[0] = "" if one_fewer else order[0]
        self.mend(replay, Change(Verb.RESEAT, order=order, first_dealer=order[-1]))

    def mend(self, replay, change):
        correct(replay.game.table, post_for(replay), change, [pick(replay.by_slot, -1)])

    @step()
    def close_and_reopen(self):
        for game in unfinished_games(self.night):
            rounds.add_entries(game, Stop())
        assert list(audit_night(nights.close_night(self.night)).faults()) == []
        nights.reopen_night(self.night)
