from random import Random

from playwright.sync_api import expect

from tests import cast
from tests.browser.host import stop_the_clock
from tests.browser.screens import HOST, check_screen, fits
from tests.server import Server
from tournaments.actions import check_in, nights
from tournaments.actions.players import add_player

TV = {"width": 1920, "height": 1080}
SMALL_TV = {"width": 1024, "height": 768}
WHOLE = """() => [...document.querySelectorAll("[data-room]")].every(
  (room) => room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth)"""


def check_board(page, name):
    check_screen(page, name)
    assert fits(page)
    assert page.evaluate(WHOLE)


def test_the_board_follows_a_night_from_the_door_to_the_winners(club, open_as):
    night = nights.open_night(tables=4)
    page = open_as("board", size=TV)
    expect(page.get_by_text("Check in at the desk")).to_be_visible()
    check_board(page, "board-welcome")

    for number in range(20):
        check_in.check_in(night, cast.player(number), Random(number))
    expect(page.get_by_role("listitem").first).to_contain_text("Tom")
    check_board(page, "board-check-in")

    nights.start_play(night)
    ada, tom = cast.visit(night, "Ada"), cast.visit(night, "Tom")
    cast.win(night, "Ada", at=ada.table.number)
    cast.win(night, "Ada", at=ada.table.number)
    cast.win(night, "Tom", at=tom.table.number)
    expect(page.get_by_role("row").filter(has_text="Tom")).to_contain_text("2nd")
    check_board(page, "board-play")

    nights.close_night(night)
    expect(page.get_by_role("listitem").first).to_contain_text("First place Ada Example")
    check_board(page, "board-winners")


def test_the_winners_and_their_prize_fit_a_small_tv(club, open_as):
    club.door_fee, club.prize_shares = 100, [50]
    club.save()
    night = cast.playing_night(7)
    cast.win(night, "Ada")
    page = open_as("board", size=SMALL_TV)
    nights.close_night(night)
    expect(page.get_by_role("listitem").first).to_contain_text("a prize of $3.50")
    check_board(page, "board-small-winners")


def test_the_board_pages_through_every_name_whole_even_while_news_comes_in(club, open_as):
    night = cast.seated_night(*[4] * 7)
    check_in.check_in(night, add_player("Wolfeschlegelsteinhausenbergerdorff-Montgomery"))
    nights.start_play(night)
    page = open_as("board", size=SMALL_TV)
    page.clock.install()
    page.reload()
    check_board(page, "board-small")
    stop_the_clock(page)
    names, tables = set(), set()
    for turn in range(6):
        names.update(page.get_by_role("rowheader").all_inner_texts())
        tables.update(page.locator(".tile b:visible").all_inner_texts())
        assert page.evaluate(WHOLE)
        stamp = page.locator("main").get_attribute("hx-get")
        cast.lose(night, "Ada" if turn % 2 else "Ben")
        page.clock.run_for(10_000)
        expect(page.locator("main")).not_to_have_attribute("hx-get", stamp)
    assert (len(names), len(tables)) == (29, 7)


def test_the_demos_board_comes_back_by_itself_after_a_restart(tmp_path, open_link):
    with Server(tmp_path / "club", "demo", "--past-nights", 0, name=HOST) as server:
        page = open_link(server.links["Board"], TV)
        expect(page.get_by_role("heading", name="At the tables")).to_be_visible()
        check_board(page, "board-demo")
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("Still trying")
        server.start()
        expect(page.locator("#trouble")).to_be_hidden()
        tablet = open_link(server.links["Table 1"])
        tablet.get_by_role("checkbox").first.check()
        tablet.get_by_role("button", name="Record round").click()
        expect(page.get_by_role("listitem").first).to_contain_text("round 2")
