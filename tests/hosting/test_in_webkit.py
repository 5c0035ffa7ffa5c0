"""Play's main paths in WebKit, with a finger that taps twice and a phone that discards its tabs."""

import pytest

from tests.studio.conftest import server  # noqa: F401
from tests.webkit import display, webkit  # noqa: F401

pytestmark = pytest.mark.slow

AT_REST = "document.querySelector('#screen').ariaBusy === 'false' && !document.querySelector('#shield')"


@pytest.fixture
def table(webkit, server):  # noqa: F811
    webkit.open(f"{server[0]}#play?from=classic&players=8")
    return webkit


def press(tab, *names, twice_within=None):
    for name in names:
        if twice_within is None:
            tab.press("#screen :is(button, label)", name)
        else:
            tab.press_twice("#screen button", name, twice_within)
        tab.until(AT_REST)


def shown(tab):
    return " ".join(tab.evaluate("document.querySelector('#screen').innerText").split())


def test_the_phone_goes_round_by_double_taps_and_comes_back_covered(table):
    press(table, "Pass the phone", "We play with the real box", "Start the game")
    press(table, "I am Player 1", "Stash 2", "Hide, and pass it on", "I am Player 2", twice_within=0.15)
    press(table, "Hide nothing", "Take the Agent", twice_within=0.5)
    assert "You take the Agent" in shown(table)
    table.discard()
    table.find("button", "I am Player 2")
    assert "Agent" not in table.evaluate("document.querySelector('#screen').innerHTML")
    press(table, "I am Player 2", twice_within=0.3)
    assert "You take the Agent" in shown(table)
    for seat, pause in zip(range(3, 9), (0, 0.1, 0.2, 0.3, 0.4, 0.5), strict=True):
        press(table, "Hide, and pass it on", f"I am Player {seat}", twice_within=pause)
        assert "What do you take" in table.said("#turn h2")
        press(table, "Take 1 diamond", twice_within=pause)
    table.evaluate("dispatchEvent(new Event('pagehide'))")  # the phone is locked
    assert "Thief" not in shown(table)
    press(table, "I am Player 8", "Hide, and pass it on", "I am Player 1", "Hide, and pass it on")
    press(table, "Accuse Player 3", twice_within=0.5)
    assert table.evaluate("document.querySelectorAll('.seat.out').length") == 1
    press(table, "Accuse Player 2")
    assert "Who won, and why" in table.said("#turn")


def test_a_game_against_bots_starts_in_sight_and_outlives_its_tab(table):
    is_in_sight = """((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height - 2)?.closest("button") === button;
    })(document.querySelector(".moves button"))"""
    table.driver.set_window_size(390, 660)
    press(table, "Start the game")
    table.until(is_in_sight)
    table.discard()
    table.until(is_in_sight)
    press(table, "Stash 2", "Question everybody", twice_within=0.2)
    said = table.said("#talk")
    table.discard()
    assert table.said("#talk") == said
    press(table, "Accuse", twice_within=0.3)
    assert table.evaluate("document.querySelector('#story').textContent.match(/accuses? /g).length") == 1
