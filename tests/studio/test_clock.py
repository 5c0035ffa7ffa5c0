"""The timer of Play, for a variant that has a clock."""

import pytest
from playwright.sync_api import expect

from mafiacfg.editing.menus.arguments import events_for
from mafiacfg.editing.menus.page import EditorPage
from mafiacfg.editing.menus.scene import EditorScene
from tests.hosting.test_real_box import after_the_theft
from tests.studio.playing import Table, draft_of

CLOCK = "clock: {minutes: 2, seconds: players}\nrules: {late: {when: time_up, do: [cause: boss_falls]}}\n"


def test_the_studio_has_a_form_for_it_and_then_offers_its_moment():
    assert "time_up" not in events_for(EditorScene(draft_of()))
    draft = draft_of("clock: {minutes: 5}")
    (form,) = EditorPage(draft, "clock").forms
    assert [field.path[-1] for field in form.groups[""]] == ["minutes", "seconds", "each_turn"]
    assert "time_up" in events_for(EditorScene(draft))


def test_it_runs_from_the_return_of_the_box_to_the_end():
    table = Table(CLOCK, mode="all", players=5)
    table.play("stash 0", "pass", "take loyal", "take agent", "take 3")
    assert 'id="clock"' not in table.html
    table.play("take 2")
    assert 'data-seconds="125"' in table.html
    table.play("time_up")
    assert 'id="clock"' not in table.html and "The Thieves get away" in table.words


def test_beside_the_real_box_time_is_not_called_in_the_middle_of_an_accusation():
    table = after_the_theft(body=CLOCK)
    table.play("accuse 2")
    assert 'id="clock"' in table.html and 'id="time-up"' not in table.html
    table.play("pass")
    table.play("time_up")
    table.tap_on()
    assert "The Thieves get away" in table.words


@pytest.mark.slow
def test_it_pauses_outlasts_a_reload_and_calls_time_by_itself(served):
    served.page.clock.install()
    page = served.open("play", CLOCK, query="players=12")
    served.press("Start the game", "Stash 2")
    page.clock.fast_forward("01:00")
    served.press("Pause")
    left = page.get_by_role("timer").inner_text()
    page.clock.fast_forward("10:00")
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(left)
    served.assert_usable()
    served.press("Pause")
    page.clock.fast_forward("01:15")
    expect(page.get_by_role("heading", name="The Thieves get away")).to_be_visible()
