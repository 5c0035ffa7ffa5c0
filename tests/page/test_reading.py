"""The page reads the script aloud. The browser's voice, clock and hold on the screen are stand-ins."""

import pytest

from tests.hosting.test_procedures import STRANGERS
from tests.page.browsing import follow, said
from tests.page.conftest import SCREEN
from tests.support import shipped

NEIGHBOUR = "#p=6&mix=neighbour:1,agent:1,driver:1"
DEVICE = """
window.heard = [];
window.locks = 0;
window.voices = [{ lang: "en-GB" }, { lang: "de-DE" }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const speak = (it) => {
  heard.push(`${it.voice.lang} ${it.text}`);
  it.onstart();
  setTimeout(() => it.onend?.(), 1000);
};
Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
const request = async () => (locks++, { release: () => locks-- });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


@pytest.fixture
def device(browser):
    def make(locale="en-US"):
        tab = browser.new_page(viewport=SCREEN, offline=True, locale=locale)
        tab.set_default_timeout(20_000)
        tab.on("pageerror", errors.append)
        tab.add_init_script(DEVICE)
        tab.clock.install(time=0)
        tabs.append(tab)
        return tab

    tabs, errors = [], []
    yield make
    for tab in tabs:
        tab.close()
    assert errors == []


def start(page):
    page.clock.pause_at(3600)
    page.get_by_role("button", name="Read aloud").first.click()


def after(page, seconds):
    page.clock.run_for(int(seconds * 1000))
    return page.evaluate("heard")


def test_it_speaks_with_the_pause_that_is_set_and_repeats_and_stops(opened, device):
    page = opened(shipped("neighbour"), NEIGHBOUR, tab=device())
    start(page)
    page.locator("#pause").fill("75")
    (first,) = after(page, 12)
    assert first.startswith("en-GB Everybody: behind your hand") and page.evaluate("locks") == 1
    assert after(page, 1)[-1].startswith("en-GB Stop. Fold your slip")
    assert after(page, 12)[-1].startswith("en-GB Everybody, close your eyes")
    page.get_by_role("button", name="Repeat").click()
    assert after(page, 0.1)[-1] == page.evaluate("heard")[-2]
    assert after(page, 60)[-1] == "en-GB Everybody, sit still and open your eyes."
    page.get_by_role("button", name="Repeat").click()
    page.get_by_role("button", name="Stop").click()
    page.wait_for_function("() => locks === 0")  # the page's policy forbids polling a bare expression
    assert after(page, 60)[-1] == first
    page.reload()
    assert page.locator("#pause").input_value() == "75"


def test_without_a_voice_the_words_go_by_on_screen(opened, device):
    page = opened(shipped("neighbour"), NEIGHBOUR, tab=device())
    page.evaluate("voices = [{ lang: 'ja-JP' }]")
    start(page)
    assert "draw a cross" in said(page, "#line") and page.locator("#no-voice").is_visible()
    page.get_by_role("button", name="Next").click()
    assert "Fold your slip" in said(page, "#line")
    assert after(page, 120) == [] and said(page, "#line") == "Everybody, sit still and open your eyes."


def test_two_holders_are_woken_seat_by_seat(opened, device):
    page = opened(shipped(STRANGERS), "#p=5&mix=twin_seer:2", tab=device())
    start(page)
    heard = after(page, 300)
    assert [line[30] for line in heard if "only for player" in line] == ["1", "2", "3", "4"]
    assert sum("Twin Seer: open your eyes" in line for line in heard) == 5
    assert "en-GB This is only for the Godfather." in heard


def test_the_script_follows_the_mix(opened, house):
    page = opened(house(extends=["neighbour", "poisoner"]), NEIGHBOUR)
    assert page.locator(".read-aloud").count() == 1 and "one phone." not in said(page, "#sections")
    follow(page, "p=6&mix=neighbour:1,agent:1,poisoner:1")
    assert page.locator(".read-aloud").count() == 0 and "This needs one phone." in said(page, "#sections")
    follow(page, "p=6&mix=cleaner:1,agent:1,driver:1")
    assert "Script" not in said(page, "#sections h2")


@pytest.mark.parametrize(
    ("locale", "built", "link", "shown"),
    [
        ("de-AT", (), "", "de"),
        ("de-AT", (), "#lang=fr", "fr"),
        ("ja", (), "", "en"),
        ("de", ("es", "fr"), "", "es"),
    ],
)
def test_it_starts_in_the_browsers_language(opened, device, locale, built, link, shown):
    page = opened(shipped("classic"), link, tab=device(locale), languages=built)
    assert page.locator("html").get_attribute("lang") == shown
