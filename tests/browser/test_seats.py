import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import tap
from tests.browser.screens import PHONE, check_screen
from tournaments.actions.check_in import check_in
from tournaments.actions.games import start_game
from tournaments.actions.nights import open_night
from tournaments.actions.players import add_player, set_seating
from tournaments.models import Group
from tournaments.queries.final import final_table
from tournaments.queries.room import tile_of

pytestmark = pytest.mark.django_db(transaction=True)


def sees(page, words):
    expect(page.get_by_text(words).first).to_be_visible()


def test_a_swap_in_mid_game_is_told_to_the_table_when_the_game_ends(club, open_as):
    night = cast.playing_night(6, 6, 4, 4, 4)
    set_seating(cast.player(1), cast.group(), is_host=True, fixed=(1, 2))
    set_seating(add_player("Walt Sample"), cast.group(), fixed=(3, 8))
    cast.lose(night, "Ben")
    desk, tablet = open_as(path=f"/tonight/{night.pk}/seats/"), open_as("table", 1)
    check_screen(desk, "seats")
    assert len({each.bounding_box()["y"] for each in desk.locator(".laid").all()}) == 1
    tap(desk, "Ada Example")
    sees(desk, "Still in the game at table 1")
    check_screen(desk, "seat")
    tap(desk, "Table 2, seat 1: Swap with Gus")
    sees(desk, "Which game is table 2 on?")
    check_screen(desk, "which-game")
    tap(desk, "Make the change")
    sees(desk, "Gus Example moves to table 1, seat 1")
    cast.win(night, "Cy")
    sees(tablet, "Go to table 2, seat 1")
    desk.set_viewport_size(PHONE)
    check_screen(desk, "seats-phone")


def test_leavers_a_latecomer_and_the_wrong_person(club, open_as):
    night = cast.playing_night(5, 4)
    cast.player(9), cast.player(10)
    cast.lose(night, "Fay", at=2)
    cast.paired("table", 1), cast.paired("table", 2)
    desk = open_as(path=f"/tonight/{night.pk}/seats/")
    tap(desk, "Gus Example")
    tap(desk, "Going home")
    check_screen(desk, "seats-undo")
    tap(desk, "Undo")
    sees(desk, "everything is as it was")
    assert len(cast.game(night, 2).still_in) == 4
    tap(desk, "Gus Example")
    tap(desk, "Was never here")
    check_screen(desk, "take-back")
    tap(desk, "Leave it as it is")
    tap(desk, "Going home")
    tap(desk, "Ada Example")
    tap(desk, "Sitting out")
    sees(desk, "sits out from the next deal")
    tap(desk, "Back to play")
    sees(desk, "The tables are uneven")
    check_screen(desk, "play-uneven")
    tap(desk, "Even out tables")
    sees(desk, "Nobody moves until their game is over")
    check_screen(desk, "even-out")
    tap(desk, "Move them")
    sees(desk, "Eli Example moves to table 2")
    tap(desk, "Late arrival")
    tap(desk, "Joe Example")
    sees(desk, "Joe joins the next game there")
    tap(desk, "Move")
    tap(desk, "Wrong person checked in")
    desk.get_by_label("Who was it really?").select_option(label="Kay Example")
    check_screen(desk, "replace-player")
    tap(desk, "Put the right person in")
    sees(desk, "Kay Example is checked in, in place of Joe Example")
    tap(desk, "Gus Example")
    tap(desk, "Has come back")
    expect(desk.locator("#drawn h2")).to_have_text("Gus Example")


def test_walt_keeps_his_seat_when_the_tables_are_drawn_again(night, open_as):
    walt = cast.visit(night, "Ben")
    set_seating(walt.player, cast.group(), fixed=tile_of(walt))
    cast.lose(night, "Ada")
    desk = open_as(path=f"/tonight/{night.pk}/seats/")
    tap(desk, "Draw again")
    tap(desk, "Make the change")
    sees(desk, "The tiles are drawn again")
    assert tile_of(cast.visit(night, "Ben")) == (1, 2)
    assert cast.table(night).visits.filter(player__name__regex="Eli|Fay|Gus|Hal").count() == 2


def test_the_final_waits_for_its_players_and_names_the_champion(night, open_as):
    cast.win(night, "Ada", "Ben")
    cast.win(night, "Eli", at=2)
    start_game(cast.table(night, 2))
    cast.lose(night, "Fay", at=2)
    desk, tablet = open_as(path=f"/tonight/{night.pk}/seats/"), open_as("table", 1)
    tap(desk, "Final table")
    tap(desk, "4")
    tap(desk, "Table 1")
    sees(desk, "level for 1 seat, to be drawn by lot")
    check_screen(desk, "final")
    tap(desk, "Draw lots and seat the final")
    tap(desk, "Make the change")
    sees(desk, "after the game at table 2")
    check_screen(desk, "finalists")
    assert final_table(night).number == 1
    expect(tablet.locator(".ahead button")).to_have_text(["Start the final with them"])
    cast.win(night, "Gus", at=2)
    tap(tablet, "Start the final · 30")
    expect(tablet.locator(".seats label")).to_have_count(4)
    cast.win(night, "Eli")
    sees(desk, "is the night’s champion")


def test_companions_draw_chairs_side_by_side(club, open_as):
    night, ada = open_night(tables=3), cast.player(0)
    cast.player(1)
    desk = open_as(path=f"/players/{ada.pk}/seating/")
    desk.get_by_label("Always sits beside").select_option(label="Ben Example")
    tap(desk, "Save")
    tap(desk, "Tonight")
    for name in ("Ada Example", "Ben Example"):
        tap(desk, name)
        expect(desk.locator("#drawn h2")).to_have_text(name)
    one, other = (tile_of(cast.visit(night, name)) for name in ("Ada", "Ben"))
    assert (one.table, abs(one.seat - other.seat)) == (other.table, 1)


def test_the_host_says_whether_a_leaver_was_dealt_in(night, open_as):
    desk, tablet = open_as(path=f"/tonight/{night.pk}/seats/"), open_as("table", 1)
    tap(desk, "Dot Example")
    tap(desk, "Going home")
    sees(tablet, "Has game 1 been dealt?")
    check_screen(tablet, "table-dealt")
    tap(tablet, "Yes")
    sees(tablet, "Dot left the game")
    assert cast.game(night).state.dish == 3


def test_a_game_begun_on_paper_keeps_its_players_through_a_new_draw(night, open_as):
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    desk = open_as(path=f"/tonight/{night.pk}/seats/")
    tap(desk, "Draw again")
    first = desk.get_by_role("region", name="Table 1")
    first.get_by_role("button", name="More").click()
    first.get_by_label("Yes").check()
    check_screen(desk, "which-games")
    tap(desk, "Make the change")
    sees(desk, "The tiles are drawn again")
    assert [game.status for game in cast.table(night).games.all()] == ["ended", "ended", "dealt"]
    tap(desk, "2. Play")
    tap(desk, "Enter winner at Table 1")
    for name in ("Ada", "Ben", "Cy", "Dot"):
        expect(desk.get_by_label(f"{name} Example, game 3", exact=True)).to_be_visible()
    expect(desk.get_by_role("row", name="Played 4 4 4")).to_be_visible()
    check_screen(desk, "winners-after-draw")


def test_a_host_adds_an_unlisted_player_and_chooses_the_next_game(club, open_as):
    Group.objects.update(other_games=True)
    night = cast.playing_night(3, game="damn")
    check_in(night, cast.player(9))
    tablet = open_as("table", 1)
    tap(tablet, "More")
    tap(tablet, "Play another game")
    expect(tablet.get_by_label("Yes: finish it first")).to_be_checked()
    check_screen(tablet, "table-next-game")
    tap(tablet, "Oh Hell")
    sees(tablet, "Oh Hell is next")
    tap(tablet, "More")
    tap(tablet, "Someone isn't listed")
    check_screen(tablet, "table-unlisted")
    tap(tablet, "Joe Example")
    expect(tablet.locator(".seats label")).to_have_count(4)
    assert (cast.game(night).game.slug, cast.game(night).state.pot) == ("damn", 120)
