"""Everything that can happen on a night, each done to someone or something at random."""

from datetime import timedelta

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.entries import Cancel, Dealer, Left, Stop, Winner
from games.refusal import Refusal
from tests import cast
from tournaments.actions import check_in, final, games, moves, nights, paper, rounds, seats, tables
from tournaments.actions.corrections import Change, correct
from tournaments.actions.log import DESK, Post
from tournaments.actions.players import set_seating
from tournaments.actions.table_games import choose_game
from tournaments.calc.seating.evening import Aim
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Night, Sitting, Verb
from tournaments.models.games import random_key
from tournaments.queries.audit import gather
from tournaments.queries.games import latest, replay, running
from tournaments.queries.room import room_of

MEMBERS = 18


class Evening:
    def __init__(self, random):
        self.random, self.pk = random, nights.open_night(tables=3, chairs=5).pk
        for number in random.sample(range(MEMBERS), 11):
            check_in.check_in(self.night, cast.player(number), random)
        nights.start_play(self.night)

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
        visit = self.visit()
        touched = [tile.table, visit.table.number] if visit.table else [tile.table]
        moves.take_seat(visit, tile, holder.id if holder else 0)
        moves.follow_seats(self.night, touched)

    def replace(self):
        check_in.replace_player(self.visit(), self.member())

    def undo_check_in(self):
        check_in.undo_check_in(self.visit())

    def come_back(self):
        visit = self.pick(self.night.visits.filter(table=None).order_by("pk"))
        assert check_in.check_in(self.night, visit.player, self.random).pk == visit.pk

    def wish(self):
        fixed = self.pick([None, (self.random.randint(1, 4), self.random.randint(1, 6))])
        companion, is_host = self.pick([None, self.member()]), self.pick([True, False])
        set_seating(self.member(), is_host=is_host, fixed=fixed, companion=companion)

    def draw_real_tiles(self):
        seats.collect_tiles(self.night)
        for table in self.night.tables.filter(in_use=True):
            standing = self.night.visits.filter(table=None).exclude(presence="home").order_by("pk")
            sitting = {visit.seat: visit.player for visit in table.visits.all()}
            free = [seat for seat in range(1, table.chairs + 1) if seat not in sitting]
            sitting |= dict(zip(free, (visit.player for visit in standing), strict=False))
            check_in.fill_table(self.night, table.number, sitting)

    def change_game(self):
        choose_game(self.table(), self.pick(GAMES))

    def call(self):
        nights.call_organizer(self.table(), self.pick([True, False]))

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
        resting = [visit.pk for visit in table.visits.order_by("pk") if self.random.random() < 0.1]
        back = [visit.pk for visit in table.visits.exclude(pk__in=resting)]
        dealt = {each.visit_id for each in games.start_game(table, resting, None, back).sittings}
        assert dealt.isdisjoint([*busy, *resting])

    def play(self):
        now = self.pick(running(self.night))
        for _ in range(self.random.randint(1, 6)):
            if not now.game.over:
                now = rounds.add_entries(now.game, next_entry(now.state, self.random))

    def leave_or_deal(self):
        now = self.pick(running(self.night))
        rounds.add_entries(now.game, self.pick([Left, Dealer])(self.pick(now.state.still_in)))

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
        paper.enter_winners(table, post, played, [self.pick(played)])

    def change_paper(self):
        now, played = self.played(), sorted({self.visit().pk for _ in range(5)})
        paper.enter_winners(now.game.table, self.post(now), played, [self.pick(played)])

    def begin_on_paper(self):
        played = sorted({self.visit().pk for _ in range(3)})
        now = paper.begin_game(self.table(), self.post(None), played)
        rounds.add_entries(now.game, next_entry(now.state, self.random))

    def enter_another_night(self):
        """Last week's is entered from paper meanwhile, and kept or removed."""
        night = nights.open_night(tables=1, day=self.night.date - timedelta(days=7))
        check_in.fill_table(night, 1, {seat: cast.player(seat) for seat in (1, 2, 3)})
        played = [visit.pk for visit in nights.start_play(night).visits.order_by("pk")]
        paper.enter_winners(night.tables.get(), self.post(None), played, played[:2])
        assert list(gather(nights.close_night(night)).faults()) == []
        if self.pick([True, False]):
            nights.remove_night(nights.reopen_night(night))

    def mend_round(self):
        now, verb = self.played(), self.pick([Verb.VOID, Verb.REPLACE, Verb.INSERT])
        step = self.pick(now.steps)
        entry = Cancel() if self.random.random() < 0.2 else next_entry(step.before, self.random)
        self.mend(now, Change(verb, step.line, [] if verb == Verb.VOID else [entry]))

    def mend_seat_order(self):
        now = self.played()
        order = self.random.sample(list(now.by_slot), len(now.by_slot))
        order[0] = self.pick([order[0], ""])
        self.mend(now, Change(Verb.RESEAT, order=order, first_dealer=self.pick(order)))

    def mend(self, now, change):
        correct(now.game.table, self.post(now), change, [self.pick(now.by_slot)])

    def last_game(self):
        nights.call_last_game(self.night, self.random.random() < 0.3)

    def close_and_reopen(self):
        for now in running(self.night):
            if not now.empty:
                rounds.add_entries(now.game, Stop())
        assert list(gather(nights.close_night(self.night)).faults()) == []
        nights.reopen_night(self.night)
