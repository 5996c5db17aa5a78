"""Whatever is played, and however it is paid for, no cent is made or lost."""

from collections import Counter
from datetime import date
from random import Random

import pytest

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.entries import Cancel, Stop, Winner
from tests import cast
from tournaments.actions import games, nights, payments, rounds
from tournaments.actions.check_in import go_home
from tournaments.actions.club import set_stakes
from tournaments.actions.merging import merge_players
from tournaments.actions.players import erase_player
from tournaments.models import Group, Money, Payment, Visit
from tournaments.queries.audit import audit_night
from tournaments.queries.ledger import unsettled
from tournaments.queries.payout import Payout


def any_stakes(random, mode):
    coin = random.choice([1, 5, 10, 25, 100])
    amounts = random.choice([[], [], [500, 300, 200], [100]])
    return {
        "money": mode,
        "coin": coin,
        "coins": random.randint(1, 3),
        "centre_share": coin * random.choice([0, 1, 3, 50]),
        "door_fee": random.choice([0, 33, 100, 250]),
        "prize_shares": []
        if amounts
        else random.choice([[], [100], [50, 30, 20], [33, 33], [10] * 10]),
        "prize_amounts": amounts,
        "tie_break": random.random() < 0.5,
    }


def play_any_game(table, random):
    """Played out, or cut short in any of the ways there are. Returns those it should charge."""
    replay = games.start_game(table)
    state, entries = replay.state, []
    while not state.outcome and (not entries or random.random() < 0.93):
        entries.append(next_entry(state, random))
        state = state.take(entries[-1])
    if not state.outcome:
        winners = tuple(random.sample(state.still_in, random.randint(1, len(state.still_in))))
        entries.append(random.choice([Winner(winners), Stop(), Cancel()]))
    ended = rounds.add_entries(replay.game, *entries)
    counts = ended.game.ending != "cancelled"
    return [sitting.visit_id for sitting in replay.sittings] * counts


def play_any_night(random, day, mode):
    Group.objects.update(**any_stakes(random, mode))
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
                    payments.tick_off(Visit.objects.get(pk=due.account.visit), due.left)
    return (nights.close_night(night) if random.random() < 0.7 else night), played


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", [*Money.values, "a different one each night"])
def test_the_books_balance_in_every_money_mode(club, mode, seed):
    random, owed, centre = Random(f"{mode} {seed}"), Counter(), 0
    for day in (1, 8, 15):
        tonight = mode if mode in Money else random.choice(Money.values)
        night, played = play_any_night(random, date(2020, 1, day), tonight)
        books, fee = Payout(night).books, night.door_fee * night.for_money
        assert list(audit_night(night).faults()) == []
        fees = fee * night.visits.count()
        fixed = sum(night.prize_amounts[: len(played)]) * night.for_money
        assert books.money_in == played.total() * night.buy_in + max(fees, fixed)
        assert books.money_out == books.money_in
        assert books.centre >= 0
        for account in books.accounts:
            assert account.totals.buy_ins == played[account.visit] * night.buy_in
            assert account.totals.winnings % night.coin == account.prize % night.coin == 0
            owed[account.totals.player] += account.net * (tonight == Money.DESK) - account.paid
        centre += (books.centre - books.top_up) * (tonight == Money.DESK)
        if night.for_money:
            asked = {due.account.totals.player: due.left for due in Payout(night).waiting}
            here = (account.totals.player for account in books.accounts)
            assert asked == {player: owed[player] for player in here if owed[player]}
    assert Counter({each.player.pk: each.amount.cents for each in unsettled(cast.group())}) == owed
    cash_box = -sum(Payment.objects.values_list("cents", flat=True))
    assert cash_box - owed.total() == centre


def account(night, name):
    visit = cast.visit(night, name).pk
    return next(each for each in Payout(night).books.accounts if each.visit == visit)


def test_a_dollar_in_dimes_split_three_ways_is_40_30_and_30_cents(club):
    Group.objects.update(coins=2)
    night = cast.playing_night(5)
    cast.win(night, "Eli", "Ben", "Cy")
    assert [account(night, name).totals.winnings for name in ("Ben", "Cy", "Eli")] == [40, 30, 30]


def test_three_players_who_tie_share_a_dollar_of_prizes_as_40_30_and_30_cents(club):
    Group.objects.update(door_fee=25, prize_shares=[50, 30, 20])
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
    set_stakes(cast.group(), {"coin": 25, "door_fee": 100, "currency": "pound"})
    night.refresh_from_db()
    assert Payout(night).lines == before


def carried(night):
    return {due.account.totals.label[:3]: due.carried for due in Payout(night).settling.dues}


@pytest.fixture
def two_nights_on_chips(club):
    """Ada won the first, from Ben and Cy, and nobody settled. Cy misses the second."""
    Group.objects.update(money="desk")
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
