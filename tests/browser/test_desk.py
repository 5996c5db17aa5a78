"""The organizer's desk, in a real browser."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.oh_hell import Bids, Tricks
from tests import cast
from tests.browser import keys
from tests.browser.screens import check_screen, fits
from tournaments.actions.check_in import check_in
from tournaments.actions.nights import call_organizer
from tournaments.actions.rounds import add_entries
from tournaments.models import Device, Group, Night, Player

pytestmark = pytest.mark.usefixtures("data_folder")
LONG_NAME = "Wolfeschlegelsteinhausen Example-Featherstone"


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def says(page, words):
    expect(page.locator("main")).to_contain_text(words)


def test_a_new_club_is_set_up_and_opens_its_first_night(open_as):
    page = open_as()
    page.get_by_label("The club's name").fill("Example & <b>Sons")
    page.get_by_text("More choices").click()
    page.get_by_label("Seat 2 is on seat 1's right").check()
    press(page, "Set up the club")
    says(page, "Example & <b>Sons is ready")
    page.get_by_text("Something is different tonight").click()
    press(page, "More")
    check_screen(page, "open-night")
    press(page, "Open check-in")
    page.wait_for_url("**/check-in/")
    assert (Night.objects.get().tables.count(), Group.objects.get().seat_2_is_on) == (5, "right")


def test_settings_and_help(club, open_as):
    page = open_as(path="/settings/club/")
    check_screen(page, "club-settings")
    page.get_by_label("We play other games too").check()
    press(page, "Save changes")
    says(page, "Saved.")
    press(page, "House rules")
    says(page, "Knock Rummy")
    check_screen(page, "house-rules")
    press(page, "Help")
    page.get_by_text("someone comes late?").click()
    check_screen(page, "help")


def test_the_room_keeps_itself_up_to_date(club, open_as):
    night = cast.playing_night(8, 8, 7, 7)
    for number in (1, 2, 4):
        cast.paired("table", number)
    Device.objects.update(heard_at=timezone.now() + timedelta(hours=1))
    Device.objects.filter(table=2).update(heard_at=timezone.now() - timedelta(minutes=9))
    cast.lose(night, "Ben", "Cy", "Cy", "Cy")
    cast.lose(night, *["Joe"] * 4, at=2)
    page = open_as()
    cast.win(night, "Zed", at=4)
    says(page, "takes $2.10")
    check_screen(page, "play")
    assert fits(page)
    call_organizer(cast.table(night))
    says(page, "Table 1 is calling you")
    press(page, "Call the last game")
    says(page, "The last game is called")
    check_screen(page, "play-calling")
    press(page, "I'm on my way")
    says(page, "call is answered")


def test_a_call_reaches_the_desk_while_it_checks_someone_in(night, open_as):
    page = open_as(path=f"/tonight/{night.pk}/check-in/")
    call_organizer(cast.table(night, 2))
    expect(page.get_by_text("Table 2 is calling you")).to_be_visible()
    check_screen(page, "check-in-calling")
    press(page, "I'm on my way")
    says(page, "call is answered")
    assert page.url.endswith("/check-in/")


def test_one_tables_own_form_takes_its_winners_or_its_rounds(club, open_as):
    night = cast.playing_night(7, 8)
    check_in(night, cast.player(20))
    page = open_as(path=f"/tonight/{night.pk}/play/1/")
    press(page, "Enter a winner from paper")
    says(page, "The pot is $2.10")
    page.get_by_label("Ben Example won").check()
    press(page, "Record the winner")
    says(page, "Game 1 is saved. Ben won $2.10.")
    says(page, "The pot is $2.40")
    page.get_by_label("Una Example played").uncheck()
    says(page, "The pot is $2.10")
    page.get_by_label("Una Example won").check()
    says(page, "The pot is $2.40")
    check_screen(page, "winners")
    press(page, "Record the winner")
    says(page, "Una won $2.40.")
    press(page, "Enter every round instead")
    page.get_by_role("checkbox", name="Cy").check()
    press(page, "Record round")
    says(page, "Cy paid one dime")
    check_screen(page, "paper-rounds")


def test_an_early_round_is_corrected_after_seeing_the_effect(night, open_as):
    cast.lose(night, "Ada", "Ben", "Ada", "Ada", "Ada", "Cy")
    page = open_as(path=f"/tonight/{night.pk}/play/1/")
    check_screen(page, "desk-table")
    press(page, "See or fix game 1")
    press(page, "Change round 2")
    check_screen(page, "change-round")
    page.get_by_role("checkbox", name="Ada").check()
    press(page, "See what would change")
    says(page, "Round 5: “Ada had the low card.” Ada is already out.")
    check_screen(page, "preview")
    press(page, "Make this change")
    says(page, "Changed “Ben had the low card.” to “Ada had the low card.”")
    check_screen(page, "history")
    press(page, "Fix the seat order")
    page.get_by_label("Seat 2").select_option(label="Cy Example")
    page.get_by_label("Seat 3").select_option(label="Ben Example")
    check_screen(page, "seat-order")
    press(page, "See what would change")
    press(page, "Make this change")
    says(page, "in seat order, became Ada, Cy, Ben, Dot")


def test_rounds_are_put_in_and_removed_a_dead_tablets_game_finished_and_canceled(night, open_as):
    game = cast.lose(night, "Ada", "Ben").game
    page = open_as(path=f"/tonight/{night.pk}/play/1/games/{game.key}/2/change/")
    press(page, "Put one in before it")
    page.get_by_role("checkbox", name="Cy").check()
    for button in ("See what would change", "Make this change", "Change round 1", "Remove it"):
        press(page, button)
    press(page, "Make this change")
    says(page, "Round 1. Cy paid one dime.")
    press(page, "Back to table 1")
    press(page, "Enter a winner from paper")
    page.get_by_label("Dot Example won").check()
    for button in ("Record the winner", "See or fix game 1", "Cancel this game"):
        press(page, button)
    says(page, "1st place, takes $1.20")
    press(page, "Make this change")
    says(page, "Game 1 is corrected. Canceled.")


def test_a_hand_of_another_game_is_copied_in_and_corrected(club, open_as):
    night = cast.playing_night(4, game="rummy")
    page = open_as(path=f"/tonight/{night.pk}/play/1/winners/")

    def count(name, digit):
        page.locator(f"[data-name={name}] button").click()
        page.locator(f'[data-digit="{digit}"]').click()

    press(page, "Enter every hand instead")
    page.locator("[data-name=Ada] button").click()
    for name, digit in (("Ben", 5), ("Cy", 6), ("Dot", 7)):
        count(name, digit)
    check_screen(page, "paper-hands")
    page.locator(".onward .go").click()
    says(page, "Undo hand 1")
    press(page, "Back to the game")
    press(page, "Change hand 1")
    count("Dot", 9)
    check_screen(page, "change-hand")
    press(page, "See what would change")
    says(page, "20 points")
    press(page, "Make this change")
    says(page, "is corrected")
    assert cast.game(night).state.scores["1"] == 20


def test_a_missed_hand_of_oh_hell_is_put_in(club, open_as):
    night = cast.playing_night(3, game="oh-hell")
    numbers = {"1": 1, "2": 0, "3": 0}
    game = add_entries(cast.game(night).game, Bids(numbers), Tricks(numbers)).game
    page = open_as(path=f"/tonight/{night.pk}/play/1/games/{game.key}/")
    press(page, "Change hand 1")
    press(page, "Put one in before it")
    keys.tap(page, 1, 0, 0)
    check_screen(page, "insert-bids")
    press(page, "Go on")
    says(page, "Adds up")
    check_screen(page, "insert-tricks")
    press(page, "See what would change")
    check_screen(page, "insert-preview")
    press(page, "Make this change")
    says(page, "is corrected")
    assert cast.game(night).state.scores == {"1": 10, "2": 11, "3": 10}


def test_a_paper_games_winner_is_changed_after_seeing_the_effect(night, open_as):
    game = cast.win(night, "Ada").game
    page = open_as(path=f"/tonight/{night.pk}/play/1/games/{game.key}/")
    press(page, "Change who played or won")
    check_screen(page, "winners-change")
    page.get_by_label("Ben Example won").check()
    page.get_by_label("Dot Example played").uncheck()
    press(page, "See what would change")
    says(page, "1st place, takes $0.90")
    check_screen(page, "winners-preview")
    press(page, "Make this change")
    says(page, "Ben won $0.90")


def test_the_desk_holds_together_at_double_size(club, open_as):
    night = cast.playing_night(12, 3)
    Player.objects.filter(name="Ada Example").update(label=LONG_NAME, name=LONG_NAME)
    game = cast.lose(night, "Ben").game
    page = open_as(size={"width": 683, "height": 384})
    play = page.url
    for path in ("", "1/", "2/winners/", f"1/games/{game.key}/", f"1/games/{game.key}/1/remove/"):
        page.goto(play + path)
        check_screen(page, f"zoomed-{len(path)}")


def test_a_night_left_open_is_closed_reopened_and_removed(night, open_as):
    cast.lose(night, "Ada")
    week = timedelta(days=7)
    Night.objects.update(date=night.date - week, opened_at=night.opened_at - week)
    page = open_as()
    check_screen(page, "left-open")
    press(page, "Close that night")
    check_screen(page, "close-night")
    press(page, "Stop it early")
    check_screen(page, "stop-game")
    press(page, "Stop the game")
    page.get_by_role("region", name="Table 2").get_by_label("Not yet").check()
    check_screen(page, "close-which-game")
    press(page, "Close the night")
    says(page, "The night is closed.")
    press(page, "2. Play")
    press(page, "Reopen to make a change")
    check_screen(page, "reopen-night")
    press(page, "Reopen the night")
    says(page, "open again")
    press(page, "Reports")
    check_screen(page, "past-nights")
    press(page, "Remove")
    page.get_by_label("Yes, throw away 1 game").check()
    check_screen(page, "remove-night")
    press(page, "Remove the night")
    says(page, "is removed")


def test_a_whole_night_is_entered_from_paper_under_its_own_date(night, open_as):
    page = open_as(path="/past-nights/")
    press(page, "Enter a night from paper")
    page.get_by_label("Which day was it played?").fill("2020-01-02")
    check_screen(page, "paper-night")
    press(page, "Say who played")
    for button in ("Dot Example", "Eli Example", "Next table", "Ada Example", "Cy Example"):
        press(page, button)
    expect(page.get_by_label("Who played", exact=True)).to_have_text("Ada Example Cy Example")
    check_screen(page, "check-in-from-paper")
    press(page, "Enter the games")
    for name in ("Dot", "Cy"):
        press(page, f"{name} Example, game 1")
        says(page, f"{name} won $0.60")
    press(page, "Finish and pay out")
    page.get_by_role("link", name="Close the night").click()
    says(page, "All is in order: 2 games")
    press(page, "Close the night")
    says(page, "The night is closed.")
    press(page, "Reports")
    expect(page.get_by_role("row", name="January 2, 2020")).to_contain_text("Cy Example")
    assert Night.objects.get(live=True) == night


def test_five_tables_are_side_by_side_and_namesakes_are_told_apart(club, open_as):
    night = cast.playing_night(5, 5, 4, 4, 4)
    for number, label in ((0, "Mary Smith"), (5, "Mary Smith (2)")):
        Player.objects.filter(pk=cast.player(number).pk).update(name="Mary Smith", label=label)
    cast.lose(night, "Ben")
    page = open_as(path=f"/tonight/{night.pk}/play/")
    expect(page.get_by_text("Mary Smith (2)")).to_be_visible()
    check_screen(page, "play-five-tables")
    assert len({card.bounding_box()["y"] for card in page.locator(".table-overview").all()}) == 1
