import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.print.fixtures import house, kit  # noqa: F401

SCREEN = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No browser: install `chromium`, or give its path in MAFIACFG_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def phone(browser):
    """One tab for all tests, since a new one costs more than most of them."""
    tab = browser.new_page(viewport=SCREEN, is_mobile=True, has_touch=True, offline=True)
    tab.set_default_timeout(20_000)
    return tab


@pytest.fixture
def troubles(phone, tmp_path):
    """Any request beyond the page itself, script error or breach of its policy fails the test."""
    seen = []
    own = ((tmp_path / "table.html").as_uri(), "data:")
    listeners = {
        "request": lambda request: request.url.startswith(own) or seen.append(request.url),
        "pageerror": lambda error: seen.append(error.stack),
        "console": lambda message: seen.append(message.text),
    }
    for event, listener in listeners.items():
        phone.on(event, listener)
    yield seen
    phone.set_viewport_size(SCREEN)
    for event, listener in listeners.items():
        phone.remove_listener(event, listener)
    assert seen == []


@pytest.fixture
def opened(phone, troubles, kit, tmp_path):  # noqa: F811
    """Builds a variant's page and opens it from the file."""

    def open_page(variant, fragment="", tab=phone, **options):
        file = tmp_path / "table.html"
        file.write_bytes(kit(variant, "page", **options).files["table.html"])
        tab.goto(file.as_uri() + fragment)
        return tab

    return open_page
