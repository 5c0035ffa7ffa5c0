import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.render.fixtures import builtin, house, kit  # noqa: F401

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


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
    return browser.new_context(**PHONE, offline=True)


@pytest.fixture
def opened(phone, kit, tmp_path):  # noqa: F811
    """Opens a variant's page from a file. Any request, error or breach of its policy fails the test."""
    pages, troubles = [], []

    def open_page(variant, fragment="", context=phone, **options):
        file = tmp_path / f"table-{len(pages)}.html"
        file.write_bytes(kit(variant, "page", **options).files["table.html"])
        page = context.new_page()
        page.set_default_timeout(10_000)
        page.on("request", lambda it: it.url.startswith((file.as_uri(), "data:")) or troubles.append(it.url))
        page.on("pageerror", lambda error: troubles.append(error.stack))
        page.on("console", lambda message: troubles.append(message.text))
        page.troubles = troubles
        pages.append(page)
        page.goto(file.as_uri() + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert troubles == []
