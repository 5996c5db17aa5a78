"""Undo for corrections, a night's details, a drive's grids and Settings."""

from datetime import date

import pytest

from games.oh_hell import Bids, Tricks
from tests import cast, drives
from tests.pages import words_on
from tests.tournaments.views.desk.forms import answer, asked_about, at, faults, send
from tests.tournaments.views.desk.test_setup import as_shown
from tests.tournaments.views.desk.test_winners_grid import tap
from tests.tournaments.views.drives.desk import change, grid, save, scores
from tests.tournaments.views.test_undo import everything, undo
from tournaments.actions import nights
from tournaments.actions.games import start_game
from tournaments.actions.payments import tick_off
from tournaments.actions.rounds import add_entries
from tournaments.forms.paper import NOBODY
from tournaments.models import Game, Group, LogLine, Night, Payment, Season
from tournaments.queries.ledger import unsettled

ADA, BEN, CY, DOT = "1234"  # their slots
DOT_WINS = ["Ada"] * 4 + ["Ben"] * 4 + ["Cy"] * 4
UNDONE = "everything is as it was"


def check_undo(desk, act):
    before, games = everything(), list(Game.objects.all())
    page = act()
    lines = set(LogLine.objects.filter(game__in=games).values_list("pk"))
    assert everything() != before
    assert UNDONE in words_on(undo(desk, page))
    assert (everything(), faults()) == (before, [])
    assert lines <= set(LogLine.objects.values_list("pk"))


def correct(desk, game, path, **fields):
    page = desk.get(at(game.night, game=game) + path)
    return send(desk, send(desk, page, **fields) if fields else page, confirm=1)


def fill_in(desk, path, **changes):
    shown = desk.get(path).context
    forms = shown["forms"] if "forms" in shown else [shown["form"]]
    page = desk.post(path, as_shown(*forms) | changes | {"seen": 10**6}, follow=True)
    tables = asked_about(page)
    return answer(desk, page, dict.fromkeys(tables, (2, False))) if tables else page


def correct_details(desk, night, **changes):
    return fill_in(desk, f"/tonight/{night.pk}/details/", confirm=1, **changes)


def seated(*slots):
    return {f"seat-{seat}": slot for seat, slot in enumerate(slots, 1)} | {"dealer": ADA}


def coins(night):
    return list(cast.game(night).state.scores.values())


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("1/change/", {"players": DOT}),
        ("12/change/", {"players": DOT}),
        ("12/remove/", {}),
        ("1/insert/", {"players": CY}),
        ("cancel/", {}),
        ("seat-order/", seated(BEN, ADA, CY, DOT)),
        ("seat-order/", seated(ADA, BEN, CY, NOBODY)),
    ],
)
def test_a_correction_to_a_finished_game_is_undone(desk, night, path, fields):
    game = cast.lose(night, *DOT_WINS)
    start_game(cast.table(night))
    check_undo(desk, lambda: correct(desk, game, path, **fields))


def test_a_player_who_was_added_to_a_game_comes_out_again(desk, night):
    game = cast.lose(night, "Ada")
    check_undo(desk, lambda: correct(desk, game, "add-player/", visit=cast.visit(night, "Eli").pk))


def test_a_hand_that_was_removed_comes_back_with_its_bids(desk, club):
    night = cast.playing_night(3, game="oh-hell")
    hand = Bids({ADA: 0, BEN: 1, CY: 1}), Tricks({ADA: 0, BEN: 1, CY: 0})
    game = add_entries(cast.game(night).game, *hand)
    check_undo(desk, lambda: correct(desk, game, "1/remove/"))


def test_another_winner_and_other_players_are_undone_though_later_games_are_played(desk, night):
    game, before = cast.win(night, "Ada"), [120, 0, 0, 0]
    ben, cy = (cast.visit(night, name).pk for name in ("Ben", "Cy"))
    page = correct(desk, game, "winners/", winners=ben, played=[ben, cy])
    assert [each.payout for each in game.game.sittings.all()] == [60, 0]
    cast.win(night, "Dot")
    next_game = start_game(cast.table(night)).game
    assert UNDONE in undo(desk, page).text
    assert [each.payout for each in game.game.sittings.all()] == before
    assert (cast.game(night).game, faults()) == (next_game, [])


def test_a_winner_entered_at_the_desk_is_undone(desk, night):
    page = desk.get(at(night) + "winners/")
    check_undo(desk, lambda: send(desk, page, winners=cast.visit(night, "Ada").pk))


@pytest.mark.parametrize(
    ("name", "game", "mark"),
    [("Cy", 3, ""), ("Cy", 1, "won-alone"), ("Cy", 2, "absent"), ("Ben", 1, "played")],
)
def test_a_tap_in_the_grid_of_winners_is_undone(desk, night, name, game, mark):
    tap(desk, night, "Ben", 1), tap(desk, night, "Ada", 2)
    check_undo(desk, lambda: tap(desk, night, name, game, mark))


def test_rounds_played_since_a_correction_stay(desk, night):
    page = correct(desk, cast.lose(night, "Ada", "Ben"), "1/change/", players=CY)
    cast.lose(night, "Dot")
    undo(desk, page)
    assert coins(night) == [2, 2, 3, 2]


def test_two_corrections_of_one_round_are_undone_last_first(desk, night):
    game = cast.lose(night, "Ada")
    first = correct(desk, game, "1/insert/", players=BEN)
    second = correct(desk, game, "2/change/", players=CY)
    assert "game 1 has been corrected again since" in undo(desk, first).text
    undo(desk, second), undo(desk, first)
    assert coins(night) == [2, 3, 3, 3]


def test_a_game_that_a_correction_ended_stays_so_once_the_next_is_played(desk, night):
    page = correct(desk, cast.lose(night, *DOT_WINS[:-1]), "1/insert/", players=CY)
    cast.win(night, "Ada")
    before = everything()
    assert "table 1 has played on, in game 2." in undo(desk, page).text
    assert everything() == before


def test_prizes_that_were_handed_out_stay_on_the_ledger_and_nobody_owes(desk, club):
    Group.objects.update(prize_amounts=[500])
    night = cast.playing_night(4)
    game = cast.win(night, "Ada")
    preview = send(
        desk, desk.get(at(night, game=game) + "winners/"), winners=cast.visit(night, "Ben").pk
    )
    page = send(desk, preview, confirm=1, prizes="out")
    assert [each.amount.cents for each in unsettled(cast.group())] == [-500, 500]
    undo(desk, page)
    assert (unsettled(cast.group()), Payment.objects.get().cents) == ([], 500)


@pytest.mark.parametrize("closed", [False, True])
def test_a_nights_date_and_stakes_are_undone(desk, club, closed):
    Group.objects.update(door_fee=100, prize_shares=[100])
    night = cast.playing_night(4, day=date(2025, 3, 6))
    cast.win(night, "Ada")
    if closed:
        nights.close_night(night)
    new = {"day": "2025-03-13", "coin": "25c", "door_fee": "$2"}
    check_undo(desk, lambda: correct_details(desk, night, **new))


def test_a_currency_stays_once_cash_has_been_paid_in_it(desk, club):
    Group.objects.update(money="desk")
    night = cast.playing_night(4, day=date(2025, 3, 6))
    cast.win(night, "Ada")
    page = correct_details(desk, night, currency="euro", coin="0.10")
    tick_off(cast.visit(night, "Ada"), 90)
    assert "cash has changed hands in the new currency" in undo(desk, page).text
    assert Night.objects.get().currency == "euro"


def test_a_correction_is_not_undone_once_the_night_has_closed(desk, night):
    page = correct(desk, cast.win(night, "Ada"), "cancel/")
    nights.close_night(night)
    refused = undo(desk, page).text
    assert "the night has been closed since" in refused
    assert "Reopen the night" in refused


SETTINGS = {
    "/settings/club/": {"name": "Another", "tie_break": True, "starts_at": "19:00"},
    "/settings/rules/": {"pass-the-trash-winners": 2},
    "/settings/money/": {"coin": "25c"},
}


@pytest.mark.parametrize("opened", [cast.seated_night, cast.playing_night])
@pytest.mark.parametrize("path", SETTINGS)
def test_settings_are_undone_with_what_tonight_and_old_seasons_took(desk, path, opened):
    opened(4)
    day = date(2020, 1, 1)
    Season.objects.create(group=cast.group(), name="Winter", first_day=day, last_day=day)
    check_undo(desk, lambda: fill_in(desk, path, **SETTINGS[path]))


def test_stakes_stay_once_play_has_started_with_them(desk):
    night = cast.seated_night(4)
    page = fill_in(desk, "/settings/money/", coin="25c")
    nights.start_play(night)
    assert "because play has started since." in undo(desk, page).text


def test_a_house_rule_stays_once_a_game_has_started_with_it(desk, night):
    cast.win(night, "Ada")
    page = fill_in(desk, "/settings/rules/", **SETTINGS["/settings/rules/"])
    start_game(cast.table(night))
    refused = undo(desk, page).text
    assert "because table 1 has started game 2 since." in refused
    assert "Go back, and change it there" in refused


def test_a_drives_settings_are_undone(desk):
    drives.checked_in(8)
    check_undo(desk, lambda: fill_in(desk, "/settings/drive/", games=3))


@pytest.mark.parametrize(
    ("played", "typed"),
    [
        ((), scores(1, 8, 5) | scores(2, 3, 9)),
        ((), scores(1, 8, 5) | scores(2, "x", 9)),
        ((1,), scores(1, 5, 8)),
        ((1,), scores(1, "", "")),
    ],
)
def test_a_drives_scores_are_undone_with_the_moves_that_followed(desk, played, typed):
    night = drives.playing(8)
    drives.play(night, *played)
    check_undo(desk, lambda: save(desk, grid(desk, night, 1), typed))


def test_scores_stay_once_the_game_that_they_seated_has_been_played(desk):
    night = drives.playing(8)
    page = save(desk, grid(desk, night, 1), scores(1, 8, 5) | scores(2, 3, 9))
    drives.score(night, 2, 1, 7, 2)
    assert "table 1 has played on, in game 2." in undo(desk, page).text


@pytest.mark.parametrize("fields", [{}, {"dealt": 1}])
def test_the_answer_about_moving_as_corrected_is_undone(desk, fields):
    night = drives.playing(8)
    drives.play(night, 1)
    drives.score(night, 1, 1, 5, 8)
    check_undo(desk, lambda: change(desk, f"/tonight/{night.pk}/drive/1/move/1/", fields))


def test_totals_from_the_cards_are_undone(desk):
    night = drives.playing(8, scoring="totals")
    page = desk.get(f"/tonight/{night.pk}/drive/totals/")
    box = page.context["rows"][0].total.html_name
    check_undo(desk, lambda: save(desk, page, {box: 40}))
