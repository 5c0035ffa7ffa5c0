"""Finding a browser, and reading the page in it."""

import os
import shutil

import pytest


def find_browser(variable, *names):
    if path := os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None):
        return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"No browser: install `{names[0]}`, or give its path in {variable}.")


def said(page, selector):
    return " ".join(" ".join(page.locator(selector).all_text_contents()).split())


def packed(page):
    return [" ".join(row.split()) for row in page.locator("#packing li").all_text_contents()]


def fragment(page):
    return page.evaluate("location.hash")


def follow(page, address):
    """Follows a link within the page. Gives what the page shows of the setup, and its number of ticks."""
    return page.evaluate(
        """(address) => new Promise((done) => {
          const text = (part) => document.querySelector(part).textContent;
          const shown = () => ["#finding", "#named", "#packing", "#sections"].map(text).join();
          const ticks = () => document.querySelectorAll("input:checked").length;
          addEventListener("hashchange", () => done([shown(), ticks()]), { once: true });
          history.replaceState(null, "", "#elsewhere");
          location.hash = address;
        })""",
        address,
    )
