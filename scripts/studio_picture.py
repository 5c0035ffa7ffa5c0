"""Redraws docs/images/studio.png by inventing a role in the Studio. Needs the `test` extra and Chromium."""

from __future__ import annotations

import io
import os
import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from mafiacfg.studio.server import Server

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "images" / "studio.png"


def invent(page: Page, url: str) -> None:
    page.goto(url)
    page.get_by_role("link", name="Invent a role").click()
    page.get_by_role("button", name="Names a Thief if accused").click()
    page.get_by_label("Name", exact=True).fill("Snitch")
    page.get_by_role("heading", name="Snitch").wait_for()
    page.locator("#heading").click()
    page.get_by_role("heading", name="Name and details").wait_for()
    page.get_by_label("Name", exact=True).fill("Friday Night")
    page.go_back()
    page.locator(".card-preview[aria-busy=false] img").wait_for()
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0); notices.replaceChildren()")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        threading.Thread(target=server.run, daemon=True).start()
        chromium = os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=2)
        page.set_default_timeout(120_000)
        page.emulate_media(reduced_motion="reduce")
        invent(page, server.url)
        page.mouse.move(0, 400)
        picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB").reduce(2)
    picture.save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
