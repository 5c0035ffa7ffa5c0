"""Redraws the pictures of the two guides by clicking through their examples in the Studio.

It needs the `test` extra and Chromium. If it fails, the guide no longer says what is on the screen.
"""

from __future__ import annotations

import io
import os
import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from mafiacfg.studio.server import Server

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def press(page: Page, *names: str) -> None:
    for name in names:
        menu = page.locator("dialog[open]")
        (menu if menu.count() else page).get_by_role("button", name=name).first.click()
        page.wait_for_timeout(600)  # or the Studio takes the next click for half of a double one
        expect(page.locator("#screen")).to_have_attribute("aria-busy", "false")


def save(page: Page, name: str, top: str = "body") -> None:
    expect(page.locator("[aria-busy=true]:visible")).to_have_count(0)
    page.evaluate("document.activeElement.blur(); notices.replaceChildren()")
    page.locator(top).first.evaluate("part => scrollBy(0, part.getBoundingClientRect().top - 90)")
    page.mouse.move(0, 400)
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB").reduce(2)
    picture.quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)
    print(f"Wrote {IMAGES / name}")


def design_a_role(page: Page) -> None:
    page.get_by_role("link", name="Invent a role").click()
    page.get_by_label("What is it called?").fill("Barber")
    press(page, "Something else")
    page.get_by_label("Wins with the team").select_option(label="The Family")
    press(page, "Add a rule", "is accused, instead")
    press(page, "The Barber is revealed", "Add a step", "Reveal a player")
    page.locator(".steps .chip").last.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    page.wait_for_timeout(600)
    press(page, "the player on the left of the Barber")
    expect(page.locator("#problems-button")).to_contain_text("hole")
    save(page, "hole.png", ".rule")
    press(page, "Give his loot back")
    page.get_by_label("On the card").fill(
        "If you are accused, the player on your left shows his pockets too."
    )
    page.get_by_label("On the card").blur()
    expect(page.locator("#problems-button")).to_contain_text("warning")
    save(page, "studio.png")
    page.locator("[data-tab=test]").click()
    expect(page.get_by_label("Write a ruling on Cleaner and Barber")).to_be_visible()


def host_an_evening(page: Page) -> None:
    page.get_by_role("link", name="Revolución").first.click()
    page.locator("[data-tab=setups]").click()
    press(page, "New mix")
    page.get_by_label("Name", exact=True).fill("Friday")
    press(page, "Revolutionaries in this mix: one more")
    save(page, "setups.png", "li:has(#mix-players)")
    press(page, "Take out 1 Agent")
    page.locator("[data-tab=print]").click()
    page.get_by_text("Rules sheet", exact=True).click()
    page.get_by_label("Setups").select_option(label="Friday")
    expect(page.locator(".print-pages img")).to_have_count(1)


def main() -> None:
    chromium = os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium")
    expect.set_options(timeout=120_000)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        threading.Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        for example in (design_a_role, host_an_evening):
            page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=2)
            page.emulate_media(reduced_motion="reduce")
            page.goto(server.url)
            example(page)


if __name__ == "__main__":
    main()
