import pytest
from playwright.sync_api import expect

from tests import cast
from tests.browser.screens import PHONE, TABLET, check_screen, fits
from tournaments.actions.nights import open_night
from tournaments.actions.players import add_player, set_seating
from tournaments.models import Player

pytestmark = pytest.mark.django_db(transaction=True)


def press(page, name):
    page.get_by_role("button", name=name).click()


@pytest.fixture
def door(club, open_as):
    def door(night, **options):
        return open_as(path=f"/tonight/{night.pk}/check-in/", **options)

    for number in range(24):
        cast.player(number)
    return door


def test_a_finger_at_the_edge_of_marys_button_checks_in_only_mary_with_undo(door):
    night = open_night(tables=4)
    for name in ("Mary Sample", "Alvin Madeup", "Bea Invented", "Cecil Pretend", "Dolores Fiction"):
        add_player(name)
    page = door(night)
    check_screen(page, "check-in-empty")
    page.get_by_role("link", name="to Z").click()
    page.get_by_role("button", name="Mary Sample").click(position={"x": 1, "y": 30})
    expect(page.locator("#drawn h2")).to_have_text("Mary Sample")
    visit = night.visits.get()
    tiles = [f"Table {visit.table.number}", f"Seat {visit.seat}"]
    expect(page.locator("#drawn .tile")).to_have_text(tiles)
    check_screen(page, "check-in-drawn")
    assert fits(page)
    for name, size in (("tablet", TABLET), ("phone", PHONE)):
        page.set_viewport_size(size)
        check_screen(page, f"check-in-{name}")
    press(page, "Undo this check-in")
    expect(page.get_by_text("Mary Sample is no longer checked in.")).to_be_visible()
    assert not night.visits.exists()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_few_letters_and_the_keyboard_are_enough(door, scripts):
    add_player("José Muñoz")
    page = door(open_night(tables=2), java_script_enabled=scripts)
    page.get_by_label("Who has arrived?").press_sequentially("MUNO")
    if scripts:
        expect(page.locator(".regulars button")).to_have_text(["José Muñoz"])
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="José Muñoz")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#drawn h2")).to_have_text("José Muñoz")


def test_enter_offers_to_add_a_new_name_and_enter_again_adds_it(door):
    page = door(open_night(tables=2))
    page.get_by_label("Who has arrived?").fill("Walter OBrien")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Add Walter OBrien")).to_be_focused()
    check_screen(page, "check-in-new-name")
    page.keyboard.press("Enter")
    expect(page.locator("#drawn h2")).to_have_text("Walter OBrien")


def test_a_namesake_is_pointed_out_and_then_told_apart(door):
    page = door(open_night(tables=2))
    page.get_by_label("Who has arrived?").fill("Ada Example")
    press(page, "Add a new player")
    page.get_by_label("what do they go by?").fill("Red")
    check_screen(page, "check-in-namesake")
    press(page, "Add as a new player")
    expect(page.locator("#drawn h2")).to_have_text("Ada Example (Red)")
    assert Player.objects.filter(name="Ada Example").count() == 2


def test_when_the_tiles_run_out_a_table_is_opened_and_the_tables_evened(door):
    night = cast.seated_night(8)
    page = door(night)
    press(page, "Ida Example")
    expect(page.locator("#drawn .tile").first).to_have_text("Table 2")
    check_screen(page, "check-in-new-table")
    page.get_by_role("link", name="Fixed seat or companion").click()
    check_screen(page, "check-in-wishes")
    press(page, "Start play")
    expect(page.get_by_text("moves to table 2")).to_be_visible()
    assert [len(cast.game(night, number).sittings) for number in (1, 2)] == [5, 4]


def test_real_tiles_are_tapped_in_or_filled_in_by_table(door):
    set_seating(cast.player(22), cast.group(), fixed=(1, 1))
    night = open_night(tables=5, real_tiles=True)
    page = door(night)
    expect(page.locator("#drawn")).to_contain_text("Table 1: seats 2 to 8")
    expect(page.locator("#drawn")).to_contain_text("Table 1, seat 1, for Win Example")
    check_screen(page, "check-in-bag")
    assert fits(page)
    press(page, "Ada Example")
    expect(page.get_by_text("Tap Ada’s seat")).to_be_visible()
    check_screen(page, "check-in-which-seat")
    assert fits(page)
    press(page, "Table 3, seat 5")
    expect(page.locator("#drawn .tile")).to_have_text(["Table 3", "Seat 5"])
    check_screen(page, "check-in-real-tile")
    assert fits(page)
    page.get_by_role("link", name="Fill in table 2").click()
    page.get_by_label("Seat 4").select_option(label="Ben Example")
    check_screen(page, "fill-table")
    press(page, "Save table 2")
    expect(page.get_by_role("button", name="Ben Example")).to_contain_text("Table 2, seat 4")


def test_back_and_send_again_does_not_repeat_an_action(club, open_as):
    night = cast.seated_night(4)
    page = open_as(path=f"/tonight/{night.pk}/seats/")
    press(page, "Open another table")
    expect(page.get_by_text("Table 2 is set out.")).to_be_visible()
    page.go_back()
    press(page, "Open another table")
    expect(page.get_by_text("counts only once")).to_be_visible()
    assert night.tables.count() == 2
    press(page, "Open another table")
    expect(page.get_by_text("Table 3 is set out.")).to_be_visible()


def test_a_scanner_checks_people_in_wherever_the_focus_is(club, open_as):
    add_player("Opal Brandvold", member_number="0042")
    add_player("Homer Tasker")
    night = cast.seated_night(2)
    page = open_as(path=f"/tonight/{night.pk}/check-in/")

    def scan(number):
        with page.expect_navigation():
            page.keyboard.type(f"{number}\n")

    page.get_by_role("button", name="Homer Tasker").focus()
    scan("0042")
    expect(page.locator("#drawn")).to_contain_text("The tile for Opal Brandvold")
    assert not night.visits.filter(player__name="Homer Tasker").exists()
    scan("0777")
    page.get_by_label("Their name").press_sequentially("hom")
    expect(page.get_by_role("button", name="Add hom", exact=True)).to_be_visible()
    check_screen(page, "whose-card")
    page.get_by_role("button", name="Homer Tasker").click()
    expect(page.locator("#drawn")).to_contain_text("The tile for Homer Tasker")
    assert night.visits.get(player__member_number="0777").player.name == "Homer Tasker"
