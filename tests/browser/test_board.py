from random import Random

import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.host import stop_the_clock
from tests.browser.screens import HOST, check_screen, fits
from tests.server import Server
from tournaments.actions import check_in, final, nights, seats
from tournaments.actions.players import add_player
from tournaments.calc.invented import invented_names
from tournaments.models import Award, Group, Player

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
    Group.objects.update(door_fee=100, prize_shares=[50])
    night = cast.playing_night(7)
    cast.win(night, "Ada")
    page = open_as("board", size=SMALL_TV)
    nights.close_night(night)
    expect(page.get_by_role("listitem").first).to_contain_text("a prize of $3.50")
    check_board(page, "board-small-winners")


@pytest.mark.real_timers("poll")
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
        stamp = page.locator("main").get_attribute("data-news-at")
        cast.lose(night, "Ada" if turn % 2 else "Ben")
        page.clock.run_for(10_000)
        expect(page.locator("main")).not_to_have_attribute("data-news-at", stamp)
    assert (len(names), len(tables)) == (29, 7)


def test_a_full_room_finds_its_new_seats_on_one_screen_and_then_the_finalists(club, open_as):
    night = cast.playing_night(*[8] * 10)
    for table, name in enumerate(("Ada", "Ida", "Quin", "Ada1"), 1):
        cast.win(night, name, at=table)
    for player, name in zip(Player.objects.all(), invented_names(80, Random(1)), strict=True):
        Player.objects.filter(pk=player.pk).update(name=name, label=name)
    page = open_as("board", size=TV)
    seats.draw_again(night, Random(1))
    expect(page.get_by_role("heading")).to_have_text(["New seats"])
    for size, least in ((TV, 34), (SMALL_TV, 18)):
        page.set_viewport_size(size)
        page.reload()
        expect(page.get_by_role("rowheader")).to_have_count(80)
        check_board(page, f"board-new-seats-{size['width']}")
        assert page.locator(".seats").evaluate("(list) => parseInt(list.style.fontSize)") >= least
    page.clock.install()
    page.set_viewport_size({"width": 800, "height": 600})  # too small for them all at once
    page.reload()
    stop_the_clock(page)
    names = set()
    for _ in range(3):
        names.update(page.get_by_role("rowheader").all_inner_texts())
        assert page.evaluate(WHOLE)
        page.clock.run_for(10_000)
    assert len(names) == 80
    page.clock.resume()
    page.set_viewport_size(TV)
    final.set_final(night, 6, Random(1))
    expect(page.get_by_role("heading", name="The final is at table")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_count(6)
    check_board(page, "board-finalists")


def test_a_door_prize_is_drawn_at_the_desk_and_drawn_again_with_the_tv_following(night, open_as):
    tv, desk = open_as("board", size=TV), open_as(path=f"/tonight/{night.pk}/pay-out/")
    desk.get_by_role("link", name="Door prize").click()
    desk.get_by_label("What is the prize?").fill("fruit basket")
    check_screen(desk, "door-prize")
    desk.get_by_role("button", name="Draw a name").dblclick(delay=120)
    expect(desk.get_by_role("heading")).to_have_text("Door prize: fruit basket")
    first = Award.objects.get().visit.player.label
    expect(tv.get_by_text(first)).to_be_visible()
    desk.get_by_text(f"Has {first} left?").click()
    desk.get_by_role("button", name="Draw again").click()
    expect(desk.get_by_text(f"{first} was drawn, but had left")).to_be_visible()
    check_screen(desk, "door-prize-winner")
    expect(tv.get_by_text(Award.objects.get().visit.player.label)).to_be_visible()
    check_board(tv, "board-door-prize")


def test_the_demos_board_comes_back_by_itself_after_a_restart(tmp_path, open_link):
    with Server(tmp_path / "club", "demo", "--past-nights", 0, name=HOST) as server:
        page = open_link(server.links["Board"], TV)
        expect(page.get_by_role("heading", name="At the tables")).to_be_visible()
        check_board(page, "board-demo")
        server.kill()
        expect(page.locator("#connection-notice")).to_contain_text("Still trying")
        server.start()
        expect(page.locator("#connection-notice")).to_be_hidden()
        tablet = open_link(server.links["Table 1"])
        tablet.get_by_role("checkbox").first.check()
        tablet.get_by_role("button", name="Record round").click()
        expect(page.get_by_role("listitem").first).to_contain_text("round 2")
