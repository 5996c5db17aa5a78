import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, TABLET, TABLET_SIDEWAYS, check_screen, fits
from tournaments.actions import practice
from tournaments.models import Group

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def learn(night, open_as, monkeypatch):
    def learn(title, seed, role="practice", **options):
        monkeypatch.setattr(practice, "_seed", lambda: seed)
        page = open_as(role, path="/practice/", size=TABLET_SIDEWAYS, **options)
        page.get_by_role("button", name=f"Learn {title}").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Practice ·")
        return page

    return learn


def tap(page, button):
    step = page.locator("[name=step]")
    before = int(step.input_value())
    button.click()
    expect(step).to_have_value(str(before + 1))
    page.wait_for_load_state()


def check_every_size(page, name):
    for shape, size in {"phone": PHONE, "upright": TABLET, "sideways": TABLET_SIDEWAYS}.items():
        page.set_viewport_size(size)
        check_screen(page, f"practice-{name}-{shape}", targets=64)
        assert size is PHONE or fits(page)
        expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)
        expect(page.locator(".moves .btn").last).to_be_in_viewport(ratio=1)


def test_pass_the_trash_is_played_to_its_end(learn):
    Group.objects.update(coins=1)
    page = learn("Pass the Trash", seed=3)
    told = page.get_by_role("status")
    tap(page, page.get_by_role("button", name="Deal"))
    expect(page.get_by_role("img", name="1 card face down")).to_have_count(2)
    page.get_by_role("link", name="What should I do?").click()
    expect(told).to_contain_text("Keep. The King on your left would block a swap.")
    check_every_size(page, "trash")
    tap(page, page.get_by_role("button", name="Swap with West"))
    expect(told).to_contain_text("a King blocks it")
    while "the game." not in told.inner_text():
        tap(page, page.locator("#first-move"))
    expect(page.get_by_text("Winner", exact=True)).to_be_visible()
    check_every_size(page, "trash-end")
    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 1")


def test_damn_is_played_to_its_end_with_no_script_by_following_the_advice(learn):
    page = learn("Damn", seed=1537, java_script_enabled=False)
    told, ask = page.get_by_role("status"), page.get_by_role("link", name="What should I do?")
    while "You have no cards left" not in told.inner_text():
        label = "Next"
        if ask.count():
            ask.click()
            expect(told).to_contain_text("Advice:")
            label = told.inner_text().removeprefix("Advice: ").split(".")[0]
        tap(page, page.get_by_role("button", name=label, exact=True))
    tap(page, page.get_by_role("button", name="Skip to the end"))
    expect(told).to_contain_text("left holding cards. You win the game.")


def test_damn_can_be_seen_through_by_skipping_ahead(learn):
    page = learn("Damn", seed=16)
    told, skip = page.get_by_role("status"), page.get_by_role("button", name="Skip ahead")
    tap(page, skip)
    expect(told).to_contain_text("The deck is gone")
    tap(page, skip)
    tap(page, skip)
    for _ in range(2):
        tap(page, page.get_by_role("button", name="Turn up a random card"))
    expect(told).to_contain_text("North takes 1 card. East plays a 4. It's your turn.")
    check_every_size(page, "damn-together")
    while "the game." not in told.inner_text():
        tap(page, skip if skip.count() else page.locator(".tap-card, .moves button").first)
    expect(page.get_by_text("Winner", exact=True)).to_be_visible()


def test_damn_is_played_by_tapping_cards_and_can_be_ended(learn):
    page = learn("Damn", seed=8, role="table", table=1)
    check_every_size(page, "damn")
    page.set_viewport_size({"width": 375, "height": 667})
    card, moves = (page.locator(each).last.bounding_box() for each in (".tap-card", ".moves"))
    assert card["y"] + card["height"] <= moves["y"]
    expect(page.get_by_role("link", name="Rules")).to_be_in_viewport(ratio=1)
    tap(page, page.get_by_role("button", name="Play the").first)
    page.get_by_role("link", name="Rules").click()
    check_screen(page, "practice-rules", targets=64)
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("status")).to_contain_text("You play")
    tap(page, page.get_by_role("button", name="End this game"))
    page.get_by_role("button", name="Choose another game").click()
    expect(page.get_by_role("heading", name="The practice table")).to_be_visible()
    check_screen(page, "practice-choose", targets=64)


def test_the_keyboard_stays_on_the_next_move(learn):
    page = learn("Pass the Trash", seed=3)
    page.get_by_role("button", name="Deal").press("Enter")
    expect(page.get_by_role("button", name="Keep my 10")).to_be_focused()


def test_the_desk_shows_a_code_for_a_phone_and_can_practice_itself(night, open_as):
    page = open_as("desk", path="/practice/invite/")
    expect(page.get_by_role("img", name="Opens the practice table")).to_be_visible()
    check_screen(page, "practice-invite")
    assert fits(page)
    page.get_by_role("link", name="Practice on this screen").click()
    expect(page.get_by_role("link", name="Back to the desk")).to_be_visible()
