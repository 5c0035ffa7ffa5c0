"""Redraws the pictures in docs/images from the built-in variants. Needs the `test` extra and Chromium."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from mafiacfg.compiler import load_variant
from mafiacfg.model.variant import Variant
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.print.options import PrintOptions

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
MIX = "chart_8c"
LACKING = "cleaner"
CARDS = (f"mix-{MIX}", "role-godfather", "role-diamond_lover", "role-revolutionary")
TABLE = "#d9cfba"
GAP = 20


def first_page(variant: Variant, part: str, mix: str | None) -> Image.Image:
    pdf = make_kit(variant, KitOptions(parts=(part,), mix=mix)).files[f"{part}.pdf"]
    page: Image.Image = pypdfium2.PdfDocument(pdf)[0].render(scale=2.2).to_pil()
    return page.reduce(2)


def cards(variant: Variant) -> list[Image.Image]:
    files = make_kit(variant, KitOptions(parts=("png",), mix=MIX, printing=PrintOptions(dpi=128))).files
    return [Image.open(io.BytesIO(files[f"png/{name}.png"])) for name in CARDS]


def phone(variant: Variant) -> list[Image.Image]:
    """Three screens of the page: a mix and its packing list, a piece that is lacking, and the roles."""
    html = make_kit(variant, KitOptions(parts=("page",), mix=MIX)).files["table.html"].decode()
    with sync_playwright() as playwright:
        chromium = os.environ.get("MAFIACFG_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 390, "height": 938}, device_scale_factor=2, is_mobile=True)

        def screen(top: str) -> Image.Image:
            page.locator(top).evaluate("part => scrollBy(0, part.getBoundingClientRect().top - 12)")
            return Image.open(io.BytesIO(page.screenshot())).reduce(2)

        page.set_content(html)
        setup, roles = screen("header"), screen("#sections")
        page.locator("#lacking summary").dispatch_event("click")
        page.locator("#tokens").get_by_role("checkbox", name=variant.name_of(LACKING)).dispatch_event("click")
        return [setup, screen("#mixing"), roles]


def save_in_a_row(name: str, pictures: Sequence[Image.Image], corner: int) -> None:
    width, height = pictures[0].size
    row = Image.new("RGB", (GAP + len(pictures) * (width + GAP), height + 2 * GAP), TABLE)
    outline = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), corner * 4, fill=255)
    for number, picture in enumerate(pictures):
        row.paste(picture, (GAP + number * (width + GAP), GAP), outline.reduce(4))
    row.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(IMAGES / name, optimize=True)
    print(f"Wrote {IMAGES / name}")


def main() -> None:
    variant = load_variant("revolucion")
    IMAGES.mkdir(exist_ok=True)
    save_in_a_row(
        "sheet.png", [first_page(variant, "aid", None), first_page(variant, "sheet", MIX)], corner=0
    )
    save_in_a_row("cards.png", cards(variant), corner=14)
    save_in_a_row("page.png", phone(variant), corner=22)


if __name__ == "__main__":
    main()
