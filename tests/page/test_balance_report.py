"""The report of `balance`, on a phone and on a laptop."""

import pytest

from tests.support import run_command

pytestmark = pytest.mark.slow

CUT_OFF = """() => [...document.querySelectorAll('body *')]
    .filter(part => part.getBoundingClientRect().right > innerWidth + 0.5
        || (part instanceof HTMLElement && part.clientWidth && part.scrollWidth > part.clientWidth + 1))
    .map(part => part.outerHTML.slice(0, 80))"""


def test_nothing_is_cut_off_and_the_details_start_folded(browser, tmp_path):
    report = tmp_path / "report.html"
    arguments = "revolucion", "-p", 5, "--with", "traitor", "--games", 5, "-j", 1, "--html", report
    assert run_command("balance", *arguments).exit_code == 0
    tab = browser.new_page()
    tab.goto(report.as_uri())
    assert "Godfather" in tab.locator("main > p").first.inner_text()
    assert not tab.get_by_role("rowheader", name="Seat 1").first.is_visible()
    for fold in tab.locator("summary").all():
        fold.click()
    for width in (320, 1280):
        tab.set_viewport_size({"width": width, "height": 800})
        assert tab.evaluate(CUT_OFF) == []
