"""Chromium has no voice under test, so these give it one that writes down what it is told."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import host
from tests.browser.screens import TABLET_SIDEWAYS, check_screen, fits

pytestmark = pytest.mark.django_db(transaction=True)

OWN_VOICE = {"lang": "en-US", "localService": True}
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => VOICES, cancel() {}, speak: (said) => said.text && spoken.push(said.text) } });
"""


@pytest.fixture
def tablet_with(night, open_as):
    def tablet_with(*voices):
        page = open_as("table", 1, size=TABLET_SIDEWAYS)
        page.add_init_script(VOICE.replace("VOICES", json.dumps(voices)))
        page.reload()
        return page

    return tablet_with


def record(page, name, news):
    host.record(page, name)
    expect(page.locator("#say")).to_contain_text(news)


def switch(page, on):
    page.get_by_role("link", name="More").click()
    page.get_by_label("Spoken calls").set_checked(on)
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("button", name="Record round")).to_be_visible()


def test_calls_are_off_until_asked_for_and_then_say_each_round_once(tablet_with):
    page = tablet_with(OWN_VOICE)
    record(page, "Ben", "Round 1")
    switch(page, True)
    record(page, "Cy", "Round 2")
    host.tap(page, "Undo round 2")
    expect(page.locator("#say")).to_contain_text("Undone")
    switch(page, False)
    record(page, "Dot", "Round 2")
    assert page.evaluate("spoken") == [
        "Spoken calls are on.",
        "Round 2: Cy paid one dime. The dealer is Ben.",
        "Undone: Cy had the low card. The dealer is Ada.",
    ]


def test_calls_go_on_without_the_wifi_and_are_not_repeated_when_it_is_back(tablet_with):
    page = tablet_with(OWN_VOICE)
    switch(page, True)
    record(page, "Ben", "Round 1")
    page.context.set_offline(True)
    record(page, "Cy", "Round 2")
    page.context.set_offline(False)
    host.saved(page)
    assert page.evaluate("spoken")[-2:] == [
        "Round 1: Ben paid one dime. The dealer is Ada.",
        "Round 2: Cy paid one dime. The dealer is Ben.",
    ]


def test_the_device_remembers_the_switch_and_narrates_practice_too(tablet_with):
    page = tablet_with(OWN_VOICE)
    page.get_by_role("link", name="More").click()
    page.get_by_label("Spoken calls").check()
    check_screen(page, "more-with-calls", targets=64)
    assert fits(page)
    page.get_by_role("link", name="Practice").click()
    expect(page.get_by_label("Spoken calls")).to_be_checked()
    page.get_by_role("button", name="Learn Pass the Trash").click()
    page.get_by_role("button", name="Deal").click()
    expect(page.get_by_role("status")).to_contain_text("East deals one card each.")
    assert page.evaluate("spoken")[-1] == page.get_by_role("status").inner_text().strip()


@pytest.mark.parametrize("voices", [[], [{**OWN_VOICE, "localService": False}]])
def test_the_switch_is_hidden_unless_the_device_has_a_voice_of_its_own(tablet_with, voices):
    page = tablet_with(*voices)
    page.get_by_role("link", name="More").click()
    expect(page.get_by_role("link", name="Practice")).to_be_visible()
    expect(page.get_by_label("Spoken calls")).to_be_hidden()
