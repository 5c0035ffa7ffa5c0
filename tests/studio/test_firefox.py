"""The static site in a second browser engine."""

import time

import pytest

from tests.page.test_firefox import firefox  # noqa: F401
from tests.studio.driving import PATIENCE_MS

pytestmark = pytest.mark.slow


def test_an_edit_reaches_the_card_and_is_kept(firefox, site):  # noqa: F811
    def wait_for(condition):
        deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
        while not firefox.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, (condition, firefox.said("#notices"))
            time.sleep(0.3)

    firefox.open(f"{site}#roles?from=classic&at=roles.driver.name")
    wait_for("document.activeElement.value === 'Driver'")
    firefox.evaluate("document.activeElement.select() ?? 0")
    keys = [{"type": kind, "value": key} for key in "Cabbie" for kind in ("keyDown", "keyUp")]
    firefox.send(
        "input.performActions", context=firefox.context, actions=[{"type": "key", "id": "k", "actions": keys}]
    )
    wait_for("document.querySelector('img[alt=\"The card of Cabbie\"]')?.naturalWidth")
    wait_for("saved.textContent.startsWith('Saved')")
    firefox.open(site)
    wait_for("designs.textContent.includes('my_classic.yaml')")
