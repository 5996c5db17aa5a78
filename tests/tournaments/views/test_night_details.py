"""A night owns its date, stakes and ranking."""

from datetime import date, timedelta

import pytest
from django.urls import reverse

from tests import cast
from tests.pages import rows, words_on
from tests.tournaments.views.desk.forms import at, faults, send
from tournaments.actions import games, nights, payments
from tournaments.actions.club import change_club, set_stakes
from tournaments.actions.reseat import catch_up
from tournaments.actions.seasons import save_season
from tournaments.models import Game, Group, Night, Season, Sitting
from tournaments.queries.ledger import unsettled
from tournaments.queries.money import night_books
from tournaments.queries.positions import Position

MARCH_6 = date(2025, 3, 6)


@pytest.fixture(autouse=True)
def _no_fault_afterward(club):
    Group.objects.update(tie_break=True)  # so that there is a ranking to change
    yield
    assert faults() == []


def fill_in(desk, link, **changes):
    shown = {field.name: field.value() for field in desk.get(link).context["form"]}
    return desk.post(link, shown | changes, follow=True)


def propose(desk, night, like="", **changes):
    return fill_in(desk, reverse("night-details", args=[night.pk]) + like, **changes)


def correct(desk, night, **changes):
    return send(desk, propose(desk, night, **changes), confirm=1)


def pots(night):
    games = cast.table(night).games.exclude(ending="")
    return [sum(each.payout for each in game.sittings.all()) for game in games]


def past_night(*winners, day=MARCH_6):
    night = cast.playing_night(4, day=day)
    for winner in winners:
        cast.win(night, winner)
    return nights.close_night(night)


def test_a_quarter_for_next_week_leaves_tonights_pot_at_1_20(desk, night):
    saved = fill_in(desk, reverse("money-settings"), coin="25c")
    assert "apply from the next night. Tonight keeps its own. A game costs each player 30" in (
        words_on(saved)
    )
    cast.win(night, "Ada")
    cast.win(night, "Ada")
    assert pots(night) == [120, 120]
    nights.close_night(night)
    assert cast.playing_night(4).buy_in == 75


def test_before_play_starts_tonight_takes_the_settings(desk):
    night = cast.seated_night(4)
    assert "Change tonight too" not in fill_in(desk, reverse("money-settings"), coin="25c").text
    change_club(cast.group(), tie_break=False)
    cast.win(nights.start_play(night), "Ada")
    assert (pots(night), Night.objects.get().tie_break) == ([300], False)


def test_tonight_keeps_the_currency_that_has_been_paid_in(desk):
    Group.objects.update(money="desk", door_fee=100)
    night = cast.seated_night(4)
    payments.tick_off(cast.visit(night, "Ada"), -100)
    set_stakes(cast.group(), {"currency": "euro"})
    assert Night.objects.get().currency == "dollar"
    assert "first undo those payments" in words_on(propose(desk, night, "?like=money"))


def test_the_organizer_changes_all_of_tonight_and_sees_what_it_does_first(desk, night):
    cast.win(night, "Ada")
    set_stakes(cast.group(), {"coin": 25})
    preview = propose(desk, night, "?like=money", every_game=True)
    assert ["Pot at table 1, game 1", "$1.20", "$3.00"] in rows(preview)
    assert pots(night) == [120]
    send(desk, preview, confirm=1)
    cast.win(night, "Ben")
    assert pots(night) == [300, 300]
    assert "Change tonight too" not in desk.get(reverse("money-settings")).text


def test_a_paper_table_is_asked_which_games_were_dealt_at_the_old_stakes(desk):
    night = cast.playing_night(4)
    asked = correct(desk, night, coin="25c")
    assert "Which game is table 1 on?" in words_on(asked)
    send(desk, asked, **{"asked-game-1": 3, "asked-dealt-1": False})
    for _ in range(3):
        send(desk, desk.get(at(night) + "winners/"), winners=cast.visit(night, "Ada").pk)
    assert pots(night) == [120, 120, 300]


def test_new_stakes_from_the_next_deal_leave_a_game_in_play_alone(desk):
    night = cast.playing_night(4)
    cast.paired("table", 1)
    cast.lose(night, "Ben")
    correct(desk, night, coin="25c")
    cast.win(night, "Ada")
    cast.win(night, "Ada")
    assert pots(night) == [120, 300]
    nights.close_night(night)
    correct(desk, night, day=MARCH_6)
    assert pots(night) == [120, 300]


@pytest.mark.parametrize("change", [{"currency": "euro"}, {"money": "desk"}])
def test_half_a_night_is_not_played_for_other_money(desk, night, change):
    assert "so choose all its games" in words_on(propose(desk, night, **change))


def test_a_paper_nights_date_and_stakes_are_corrected_and_its_games_stay(desk):
    Season.objects.create(
        group=cast.group(),
        name="Spring",
        first_day=MARCH_6,
        last_day=date(2025, 5, 31),
    )
    Group.objects.update(money="desk")
    night = past_night("Ada", "Ben", "Ada")
    preview = propose(
        desk, night, day="2025-02-27", coin="5c", coins=2, door_fee="$1", prize_shares="100"
    )
    assert ["Date", "Thursday, March 6, 2025", "Thursday, February 27, 2025"] in rows(preview)
    assert ["Season", "Spring", "None"] in rows(preview)
    assert ["Ada Example, at the desk", "Collects $1.50", "Collects $3.50"] in rows(preview)
    assert Night.objects.get().stakes() == night.stakes()
    assert "Corrected on" in words_on(send(desk, preview, confirm=1))
    night.refresh_from_db()
    assert (night.date, night.closed, pots(night)) == (date(2025, 2, 27), True, [40, 40, 40])
    assert [each.amount.cents for each in unsettled(cast.group())] == [350, -90, -130, -130]
    assert (cast.player(0).last_came, Group.objects.get().coin) == (night.date, 10)


def test_a_game_played_round_by_round_keeps_the_coins_that_its_rounds_need(desk):
    night = cast.playing_night(2, day=MARCH_6)
    games.start_game(cast.table(night))
    cast.lose(night, *["Ben"] * 4)
    cast.win(night, "Ben")
    preview = propose(desk, night, coin="25c", coins=4)
    assert "The rounds of 1 game don't fit a start with 4 quarters" in words_on(preview)
    send(desk, preview, confirm=1)
    assert (pots(night), Sitting.objects.filter(won=True).count()) == ([150, 200], 2)


def test_a_night_can_turn_out_to_have_been_for_chips_only_or_for_money(desk):
    night = past_night("Ada")
    correct(desk, night, money="none")
    assert pots(night) == [0]
    correct(desk, night, money="table")
    assert pots(night) == [120]


def test_a_nights_ranking_is_corrected_and_the_prizes_handed_out_follow(desk):
    Group.objects.update(door_fee=100, prize_shares=[100])
    night = cast.playing_night(2, 3, day=MARCH_6)
    cast.win(night, "Ada")
    cast.win(night, "Cy", at=2)
    cast.win(night, "Dot", at=2)
    preview = propose(desk, nights.close_night(night), tie_break=False)
    assert ["Place of Cy Example", "2nd", "1st"] in rows(preview)
    send(desk, preview, confirm=1)
    assert [each.prize for each in night_books(Night.objects.get()).accounts] == [
        170,
        0,
        170,
        160,
        0,
    ]
    assert [each.amount.cents for each in unsettled(cast.group())] == [-330, 170, 160]


@pytest.mark.parametrize(
    ("day", "sentence"),
    [
        ("2999-01-01", "hasn't come yet"),
        ("1980-01-01", "1990 or later"),
        ("", "Give a month"),
        (MARCH_6, "stands already"),
    ],
)
def test_a_day_that_is_impossible_or_no_change_is_refused(desk, day, sentence):
    page = propose(desk, past_night("Ada"), day=day)
    assert sentence in words_on(page)
    assert "Make this change" not in page.text


def test_switching_the_tie_break_leaves_tonight_and_seasons_that_have_ended(desk, club, night):
    ended = Season.objects.create(
        group=cast.group(), name="Spring", first_day=MARCH_6, last_day=MARCH_6
    )
    running = Season.objects.create(
        group=cast.group(),
        name="Long",
        first_day=MARCH_6,
        last_day=club.today(),
    )
    past = cast.playing_night(2, 3, day=MARCH_6)
    for table, winner in ((1, "Ada"), (2, "Cy"), (2, "Dot")):
        cast.win(past, winner, at=table)

    def places(season):
        return [row[0] for row in rows(desk.get("/seasons/", {"season": season.pk}))[1:4]]

    change_club(cast.group(), tie_break=False)
    assert (places(ended), places(running)) == (["1", "2", "2"], ["1", "1", "1"])
    assert "Tonight keeps its own." in desk.get(reverse("club-settings")).text
    assert Night.objects.get(live=True).tie_break
    send(desk, propose(desk, night, "?like=ranking"), confirm=1)
    assert not Night.objects.get(live=True).tie_break
    change_club(cast.group(), tie_break=True)
    change_club(cast.group(), tie_break=False)
    assert places(ended) == ["1", "2", "2"]
    ended.refresh_from_db()
    save_season(ended, name="Spring", first_day=MARCH_6, last_day=club.today() + timedelta(1))
    assert places(ended) == ["1", "1", "1"]


def test_repricing_every_game_leaves_each_ones_status(desk, night):
    catch_up(night, {1: Position(3, dealt=True)})
    games = Game.objects.order_by("table__number", "number")
    before = list(games.values_list("status", flat=True))
    assert before == ["ended", "ended", "dealt", "proposed"]
    correct(desk, night, coin="25c", every_game=True)
    assert list(games.values_list("status", flat=True)) == before
    assert set(Sitting.objects.values_list("buy_in", flat=True)) == {75}
