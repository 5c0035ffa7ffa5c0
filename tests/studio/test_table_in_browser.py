"""Play and Test in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.studio.driving import PHONE
from tests.studio.test_trials import LOSER

pytestmark = pytest.mark.slow


def test_a_game_against_bots_by_keyboard_survives_a_reload(served):
    page = served.open("play", query="players=12")
    served.assert_usable()
    page.get_by_role("button", name="Start the game").press("Enter")
    expect(page.get_by_role("heading", name="How many diamonds do you stash?")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Whom do you accuse?")).to_be_focused()
    served.press("Question everybody")
    served.assert_usable()
    said = page.locator("#talk").inner_text()
    page.reload()
    served.settle()
    assert page.locator("#talk").inner_text() == said
    while page.get_by_role("button", name="Accuse").count():
        served.press("Accuse")
    expect(page.get_by_role("heading", name="Who won, and why")).to_be_visible()
    served.assert_usable()
    assert b'"winners"' in served.download(page.get_by_role("button", name="Download the result"))[1]


def test_the_phone_goes_round_with_nothing_else_on_the_screen(served):
    page = served.open("play", query="players=5")
    page.set_viewport_size(PHONE)
    page.get_by_text("Pass the phone", exact=True).click()
    page.get_by_role("textbox", name="Player 2").fill("Zoë")
    served.press("Start the game", "I am Player 1", "Stash 2", "Hide, and pass it on")
    expect(page.locator("#masthead")).to_be_hidden()
    served.assert_usable()
    served.press("I am Zoë", "Hide nothing")
    served.assert_usable()
    served.press("Take the Agent", "Hide, and pass it on")
    page.reload()
    expect(page.get_by_role("heading", name="Pass the box and the phone to Player 3")).to_be_visible()
    assert "Agent" not in page.locator("#screen").inner_html()


def test_a_job_runs_beside_editing_can_be_cancelled_and_its_hole_opens_in_play(studio):
    page = studio.open("test", LOSER)
    page.locator("#balance").get_by_label("Players").select_option("12")  # so that it lasts until the cancel
    studio.press("Compare who wins")
    expect(page.locator("#balance .running small")).to_have_text(re.compile(r"^(?!Starting)."))
    studio.go_to("Setups")
    studio.go_to("Test")
    studio.press("Cancel")
    expect(page.locator("#balance")).to_contain_text("Stopped early")
    page.locator("#prove").get_by_label("Players").select_option("5")
    page.get_by_label("Search for up to").select_option(label="3 minutes")
    studio.press("Look for holes")
    expect(page.locator("#prove")).to_contain_text("with no winner")
    studio.assert_usable()
    studio.press("Watch it happen", "Next move")
    studio.assert_usable()
    studio.press("To the end")
    expect(page.get_by_role("heading", name="Nobody wins")).to_be_visible()
    page.get_by_role("link", name="Go to the rule").click()
    expect(page.locator("#screen")).to_have_attribute("data-screen", "roles")
