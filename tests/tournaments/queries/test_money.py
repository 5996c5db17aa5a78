"""Whatever is played, and however it is paid for, no cent is made or lost."""

from collections import Counter
from datetime import date
from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.entries import Cancel, Stop, Winner
from tests import cast
from tournaments.actions import games, money, nights, rounds
from tournaments.actions.check_in import go_home
from tournaments.actions.merging import merge_players
from tournaments.actions.players import erase_player
from tournaments.models import Club, Money, Payment, Visit
from tournaments.queries import dues
from tournaments.queries.audit import gather
from tournaments.queries.dues import balances
from tournaments.queries.payout import Payout


def any_stakes(random, mode):
    coin = random.choice([1, 5, 10, 25, 100])
    return {
        "money": mode,
        "coin": coin,
        "coins": random.randint(1, 3),
        "centre_share": coin * random.choice([0, 1, 3, 50]),
        "door_fee": random.choice([0, 33, 100, 250]),
        "prize_shares": random.choice([[], [100], [50, 30, 20], [33, 33], [10] * 10]),
        "tie_break": random.random() < 0.5,
    }


def play_any_game(table, random):
    """Played out, or cut short in any of the ways there are. Returns those it should charge."""
    now = games.start_game(table)
    state, entries = now.state, []
    while not state.outcome and (not entries or random.random() < 0.93):
        entries.append(next_entry(state, random))
        state = state.take(entries[-1])
    if not state.outcome:
        winners = tuple(random.sample(state.still_in, random.randint(1, len(state.still_in))))
        entries.append(random.choice([Winner(winners), Stop(), Cancel()]))
    ended = rounds.add_entries(now.game, *entries)
    counts = ended.game.ending != "cancelled"
    return [sitting.visit_id for sitting in now.sittings] * counts


def play_any_night(random, day, mode):
    Club.objects.update(**any_stakes(random, mode))
    slug = random.choice(list(GAMES))
    sizes = random.choices(GAMES[slug].table_sizes[1:5], k=2)  # so that one can go home
    night = cast.playing_night(*sizes, day=day, game=slug)
    played = Counter()
    for table in night.tables.all():
        for number in range(random.randint(0, 3)):
            played.update(play_any_game(table, random))
            if number == 0 and random.random() < 0.4:
                go_home(table.visits.order_by("seat").last())
            for due in Payout(night).waiting:  # some settle up too early, and some never
                if random.random() < 0.15:
                    money.tick_off(Visit.objects.get(pk=due.account.visit), due.left)
    return (nights.close_night(night) if random.random() < 0.7 else night), played


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", [*Money.values, "a different one each night"])
def test_the_books_balance_in_every_money_mode(club, mode, seed):
    random, owed, centre = Random(f"{mode} {seed}"), Counter(), 0
    for day in (1, 8, 15):
        tonight = mode if mode in Money else random.choice(Money.values)
        night, played = play_any_night(random, date(2020, 1, day), tonight)
        books, fee = Payout(night).books, night.door_fee * night.for_money
        assert list(gather(night).faults()) == []
        assert books.money_in == played.total() * night.buy_in + fee * night.visits.count()
        assert books.money_out == books.money_in
        assert books.centre >= 0
        for account in books.accounts:
            assert account.totals.buy_ins == played[account.visit] * night.buy_in
            assert account.totals.winnings % night.coin == account.prize % night.coin == 0
            owed[account.totals.player] += account.net * (tonight == Money.DESK) - account.paid
        centre += books.centre * (tonight == Money.DESK)
        if night.for_money:
            asked = {due.account.totals.player: due.left for due in Payout(night).waiting}
            here = (account.totals.player for account in books.accounts)
            assert asked == {player: owed[player] for player in here if owed[player]}
    assert balances(Visit.objects.all()) == owed
    cash_box = -sum(Payment.objects.values_list("cents", flat=True))
    assert cash_box - owed.total() == centre


def account(night, name):
    visit = cast.visit(night, name).pk
    return next(each for each in Payout(night).books.accounts if each.visit == visit)


def test_a_dollar_in_dimes_split_three_ways_is_40_30_and_30_cents(club):
    Club.objects.update(coins=2)
    night = cast.playing_night(5)
    cast.win(night, "Eli", "Ben", "Cy")
    assert [account(night, name).totals.winnings for name in ("Ben", "Cy", "Eli")] == [40, 30, 30]


def test_three_players_who_tie_share_a_dollar_of_prizes_as_40_30_and_30_cents(club):
    Club.objects.update(door_fee=25, prize_shares=[50, 30, 20])
    night = cast.playing_night(4)
    cast.win(night, "Dot", "Ben", "Cy")
    assert [account(night, name).prize for name in ("Ben", "Cy", "Dot", "Ada")] == [40, 30, 30, 0]
    assert "odd dimes go one each to those who checked in first" in Payout(night).prize_rule


def test_joe_arrives_during_game_2_and_pays_from_game_3(club):
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    games.start_game(cast.table(night))
    cast.lose(night, "Ben")
    Visit.objects.create(night=night, player=cast.player(9), table=cast.table(night), seat=5)
    cast.win(night, "Ada")
    assert account(night, "Joe").net == 0
    cast.win(night, "Ada")
    assert (account(night, "Joe").net, account(night, "Ben").net) == (-30, -90)


def test_someone_who_goes_home_after_game_1_keeps_her_results_and_money(night):
    cast.win(night, "Dot")
    go_home(cast.visit(night, "Dot"))
    cast.win(night, "Ada")
    totals = account(night, "Dot").totals
    assert (totals.games, totals.wins, totals.net) == (1, 1, 90)


def test_new_stakes_leave_a_past_night_as_it_was(night):
    cast.win(night, "Ada")
    before = Payout(nights.close_night(night)).lines
    money.set_stakes({"coin": 25, "door_fee": 100, "currency": "pound"})
    night.refresh_from_db()
    assert Payout(night).lines == before


def carried(night):
    return {due.account.totals.label[:3]: due.carried for due in Payout(night).dues}


@pytest.fixture
def two_nights_on_chips(club):
    """Ada won the first, from Ben and Cy, and nobody settled. Cy misses the second."""
    Club.objects.update(money="desk")
    first = cast.playing_night(3, day=date(2020, 1, 1))
    cast.win(first, "Ada")
    first, second = nights.close_night(first), cast.playing_night(2)
    assert carried(second) == {"Ada": 60, "Ben": -30}
    return first, second


def test_what_is_carried_follows_a_correction_to_an_earlier_night(two_nights_on_chips):
    first, second = two_nights_on_chips
    cast.win(nights.reopen_night(first), "Ben")
    assert carried(second) == {"Ada": 30, "Ben": 30}
    nights.close_night(first)
    assert carried(second) == {"Ada": 30, "Ben": 30}
    nights.remove_night(nights.reopen_night(first))
    assert carried(second) == {}


def test_what_is_carried_follows_a_merge(two_nights_on_chips):
    _, second = two_nights_on_chips
    dot = Visit.objects.create(night=second, player=cast.player(3)).player
    assert "Dot" not in carried(second)
    merge_players(dot, cast.player(2))
    assert carried(second)["Dot"] == -30


def test_what_is_carried_is_unchanged_by_erasing_someone_else(two_nights_on_chips):
    _, second = two_nights_on_chips
    erase_player(cast.player(2))
    assert carried(second) == {"Ada": 60, "Ben": -30}


def test_what_is_carried_follows_another_merge_once_the_club_is_put_back(two_nights_on_chips):
    _, second = two_nights_on_chips
    for number in (3, 4):
        Visit.objects.create(night=second, player=cast.player(number))
    for number, name in ((3, "Dot"), (4, "Eli")):
        with transaction.atomic():
            merge_players(cast.player(number), cast.player(2))
            assert carried(second) == {"Ada": 60, "Ben": -30, name: -30}
            transaction.set_rollback(True)  # every row as it was, as after a restore


def test_a_sum_overtaken_by_a_correction_is_not_kept(two_nights_on_chips, monkeypatch):
    first, second = two_nights_on_chips
    nights.close_night(nights.reopen_night(first))

    def after_another_desk(visits):
        monkeypatch.undo()
        cast.win(nights.reopen_night(first), "Ben")
        return balances(visits)

    monkeypatch.setattr(dues, "balances", after_another_desk)
    with transaction.atomic():
        assert carried(second) == {"Ada": 30, "Ben": 30}
        transaction.set_rollback(True)
    assert carried(second) == {"Ada": 60, "Ben": -30}


def test_earlier_nights_are_not_added_up_again_for_every_redraw(two_nights_on_chips):
    _, second = two_nights_on_chips
    cast.win(second, "Ben")
    with CaptureQueriesContext(connection) as queries:
        carried(second)
    assert sum("tournaments_sitting" in query["sql"] for query in queries) == 1  # tonight's own
